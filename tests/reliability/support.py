"""A small portfolio, answers on it, and what tests compare afterwards."""

from collections import Counter
from typing import NamedTuple

from graphrec.demo.portfolio import COMPANY, generate
from graphrec.sources import write_csv
from tests.catalog.support import snapshot

RECORDS = generate(240)
TOPIC = RECORDS[-1].title
PEOPLE = [id for id, _ in Counter(m.id for r in RECORDS for m in r.inventors).most_common()]
ASKER = PEOPLE[0]


class Answer(NamedTuple):
    inventor: str
    candidate: str
    relevant: bool
    topic: str

    @property
    def command(self):
        verdict = "--yes" if self.relevant else "--no"
        return ["feedback", self.inventor, self.candidate, verdict, "--topic", self.topic]


def answers(count, topic=TOPIC):
    """Different answers by three people."""
    return [Answer(PEOPLE[n % 3], PEOPLE[3 + n], n % 4 == 0, topic) for n in range(count)]


def stored_answers(store):
    rows = store.partners.feedback.answers()
    return sorted(Answer(a.inventor, a.candidate, a.relevant, a.topic) for a in rows)


def served(store):
    return store.partners.workplaces.of_company(COMPANY).served


def ranking(store):
    rows = store.partners.recommend(ASKER, TOPIC, save=False)
    return {row.inventor_id: row.score for row in rows}


def catalogue(cypher):
    """The graph that the loaded files give, without searches and answers."""
    asked = ("['FEEDBACK'", "['SEARCHED'", "['RECOMMENDED'")
    return [row for row in snapshot(cypher) if not row.startswith(asked)]


def export(records, path):
    with path.open("w", encoding="utf-8", newline="") as file:
        write_csv(records, file)
    return path
