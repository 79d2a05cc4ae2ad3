"""One inventor's question in one company: its ranking, and what is stored about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from graphrec.arrays import Ints, Mask, sigmoid
from graphrec.catalog import find
from graphrec.errors import InputError
from graphrec.partners.filters import Filters, most_promising
from graphrec.partners.models import Model
from graphrec.partners.search import Ranking, Search, collect, measure
from graphrec.partners.topics import Topic
from graphrec.partners.workplace import Workplace, Workplaces
from graphrec.rankfg.online import answer_gradient
from graphrec.text.words import stems

LONGEST_LIST = 2000


@dataclass(frozen=True)
class Shortlist:
    """A ranking, and which of its candidates may be listed, best first."""

    ranking: Ranking
    listed: Ints
    notes: list[str]


@dataclass(frozen=True)
class Inquiry:
    """People are columns of the workplace's history."""

    workplace: Workplace
    inventor: find.Found
    asker: int
    topic: Topic

    @classmethod
    def about(
        cls, workplaces: Workplaces, inventor: str, topic: str, company: str | None
    ) -> "Inquiry":
        workplace, found = workplaces.of_inventor(inventor, company)
        return cls(workplace, found, workplace.column(found), Topic.of(topic))

    def candidate(self, name: str) -> int:
        """A colleague, by id or name."""
        return self.colleague(self.workplace.find(name))

    def colleague(self, found: find.Found) -> int:
        person = self.workplace.column(found)
        if person == self.asker:
            raise InputError(f"{self.inventor.name} cannot be their own partner.")
        return person

    @cached_property
    def answers(self) -> dict[int, bool]:
        """The asker's answers in this search."""
        verdicts = self.workplace.served.verdicts
        return self.workplace.history.by_column(verdicts.answers(self.inventor.key, self.topic.key))

    def search(self, model: Model, also: Sequence[int] = (), subtopic: str = "") -> Search:
        place, terms = self.workplace, self.topic.terms + stems(subtopic)
        evidence = collect(place.graph, place.company.key, place.history, self.asker, terms, also)
        return measure(evidence, model.configuration, model.team_size, also)

    def rank(
        self, on_board: Sequence[int] = (), also: Sequence[int] = (), subtopic: str = ""
    ) -> Ranking:
        answers = self.answers | dict.fromkeys(on_board, True)
        served, by_column = self.workplace.served, self.workplace.history.by_column
        search = self.search(served.model, [*answers, *also], subtopic)
        leanings = served.verdicts.leanings(self.inventor.key, self.topic.key)
        standings = served.verdicts.standings(self.inventor.key, search.evidence.keys)
        return Ranking(search, served.weights, answers, by_column(leanings), by_column(standings))

    def shortlist(
        self, wanted: int, filters: Filters, on_board: Sequence[int] = (), *, new: bool = False
    ) -> Shortlist:
        """At least `wanted` people to list, if the company has that many who pass."""
        if not 1 <= wanted <= LONGEST_LIST:
            raise InputError(f"Ask for between 1 and {LONGEST_LIST:,} people.")
        history = self.workplace.history
        eligible, notes = filters.eligible(self.workplace)
        rejected = [person for person, relevant in self.answers.items() if not relevant]
        eligible[[self.asker, *on_board, *rejected]] = False
        if new:
            eligible[history.partners_of(self.asker)] = False

        ranking = self.rank(on_board, subtopic=filters.subtopic)
        if len(_listed(ranking, eligible)) < min(wanted, int(eligible.sum())):
            more = most_promising(history, eligible, ranking.search.evidence.terms, wanted)
            ranking = self.rank(on_board, more, filters.subtopic)
        listed = _listed(ranking, eligible)
        if not len(listed):
            notes.append("Nobody is left to recommend. Loosen the filters, or load more patents.")
        return Shortlist(ranking, listed, [*self.notes, *notes])

    @property
    def notes(self) -> list[str]:
        place = self.workplace
        model = place.served.describe(place.company)
        if place.history.text.knows(self.topic.terms):
            return [model]
        cause = "No patent matches this topic" if self.topic.text else "No topic was given"
        return [f"{cause}, so the ranking follows your own recent work.", model]

    def save(self, ranking: Ranking, listed: Ints) -> None:
        """Write scores back, in place of this search's earlier ones."""
        keys, people = self.workplace.history.keys, ranking.search.people[listed].tolist()
        self.workplace.graph.write(
            "partners/save_ranking",
            ranking=[
                [keys[p], s] for p, s in zip(people, ranking.scores[listed].tolist(), strict=True)
            ],
            model=self.workplace.served.model.id,
            topic=self.topic.text,
            **self.identity,
        )

    def answer(self, candidate: int, relevant: bool) -> None:
        """Store an answer together with what the weights learn from it."""
        model = self.workplace.trained
        search = self.search(model, [candidate])
        variable = search.people.tolist().index(candidate)
        trained = model.trained.weights
        [row] = self.workplace.graph.write(
            "feedback/answer",
            candidate=self.workplace.history.keys[candidate],
            relevant=relevant,
            chance=float(sigmoid(Ranking(search, trained).scores[variable])),
            gradient=answer_gradient(search.queries, trained, variable, relevant).tolist(),
            topic=self.topic.text,
            **self.identity,
        )
        if not row["stored"]:
            raise InputError("These people or their company were just corrected. Answer again.")

    def withdraw(self, key: str) -> None:
        [row] = self.workplace.graph.write("feedback/withdraw", candidate=key, **self.identity)
        if not row["withdrawn"]:
            raise InputError(
                "There is no answer on this pair for this topic. `graphrec feedback --list` "
                "shows the stored ones."
            )

    @property
    def identity(self) -> dict[str, str]:
        """The keys that name this search in Neo4j."""
        company = self.workplace.company.key
        return {"asker": self.inventor.key, "company": company, "search": self.topic.key}


def _listed(ranking: Ranking, eligible: Mask) -> Ints:
    return ranking.order[eligible[ranking.search.people[ranking.order]]]
