"""Who knows a topic, what its subtopics are, and what one inventor has worked on."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from graphrec.arrays import Mask, best
from graphrec.days import year_of
from graphrec.partners.evidence import Evidence
from graphrec.partners.filters import most_promising
from graphrec.partners.history import History, fade
from graphrec.partners.naming import Names
from graphrec.partners.presentation import PATENTS_IN_A_ROW
from graphrec.partners.reasons import NEAR_TOPIC, nearest_to_topic
from graphrec.partners.results import CoInventor, Expert, Patent, Period, Profile, Subtopic
from graphrec.partners.retrieval import gather_experts
from graphrec.partners.topics import phrases
from graphrec.partners.workplace import Workplace

TITLES_FOR_SUBTOPICS = 150
CLOSEST = 12
LATEST_PATENTS = 5
YEARS_IN_A_PERIOD = 4
TOPICS_IN_A_PERIOD = 4


def experts(place: Workplace, terms: Sequence[str], eligible: Mask, top: int) -> list[Expert]:
    """People by their output near the topic: the nearer and the more recent, the more it counts."""
    history = place.history
    also = most_promising(history, eligible, terms, top)
    pool = gather_experts(place.graph, place.company.key, history, terms, also)
    evidence = Evidence(history, pool, terms)
    output = evidence.total(evidence.match**2 * evidence.faded(4)) * eligible[pool.people]
    order = best(output, min(top, int(np.count_nonzero(output))))
    people = pool.people[order].tolist()
    nearest = [n.inventions[:PATENTS_IN_A_ROW] for n in nearest_to_topic(evidence, people).values()]
    names = Names(place.graph, history, people, (i for inventions in nearest for i in inventions))
    return [
        Expert(
            rank=n + 1,
            inventor_id=person.id,
            name=person.name,
            score=round(float(output[order[n]] / output.max()), 4),
            patents=int(history.patent_counts[people[n]]),
            last_patent=person.activity,
            nearest_patents=tuple(map(names.patent, nearest[n])),
            country=person.country,
        )
        for n, person in enumerate(map(names.person, people))
    ]


def subtopics(place: Workplace, terms: Sequence[str], count: int) -> list[Subtopic]:
    """Phrases that recur in the titles of the patents nearest a topic."""
    history = place.history
    match = history.text.vectors @ history.text.vector(terms)
    near = np.flatnonzero(match > min(NEAR_TOPIC, match.max(initial=0) / 2))
    near = near[best(match[near], TITLES_FOR_SUBTOPICS)].tolist()
    names = Names(place.graph, history, (), near)
    found = phrases(history, [names.patent(i).title for i in near], count, without=terms)
    return [Subtopic(phrase, patents) for phrase, patents in found.items() if patents > 1]


def profile(place: Workplace, person: int) -> Profile:
    history = place.history
    inventions = history.inventions_of(person)
    partners = np.array(sorted(history.partners_of(person), key=history.keys.__getitem__), int)
    together = history.teams[inventions][:, partners]
    closest = best(fade(history.ages[inventions], 4) @ together, CLOSEST)
    circle = partners[closest].tolist()
    names = Names(place.graph, history, [person, *circle], inventions.tolist())
    me, patents = names.person(person), list(map(names.patent, inventions.tolist()))
    joint = [inventions[np.flatnonzero(column)] for column in together[:, closest].toarray().T]
    ids = [names.person(partner).id for partner in circle]
    among = (history.works[circle] @ history.works[circle].T).toarray()
    return Profile(
        id=me.id,
        name=me.name,
        company=place.company.name,
        country=me.country,
        patents=len(patents),
        first_patent=patents[-1].year,
        last_patent=me.activity,
        co_inventors=len(partners),
        topics=_periods(history, patents),
        closest=tuple(
            CoInventor(names.person(partner), len(shared), year_of(int(history.dates[shared[0]])))
            for partner, shared in zip(circle, joint, strict=True)
        ),
        latest_patents=tuple(patents[:LATEST_PATENTS]),
        ties=tuple((ids[i], ids[j], int(among[i, j])) for i, j in np.argwhere(np.triu(among, 1))),
    )


def _periods(history: History, patents: Sequence[Patent]) -> tuple[Period, ...]:
    """`patents` come newest first, and the periods oldest first."""
    groups: dict[int, list[Patent]] = defaultdict(list)
    for patent in reversed(patents):
        groups[(patents[0].year - patent.year) // YEARS_IN_A_PERIOD].append(patent)
    return tuple(
        Period(
            group[0].year,
            group[-1].year,
            len(group),
            tuple(phrases(history, [patent.title for patent in group], TOPICS_IN_A_PERIOD)),
        )
        for group in groups.values()
    )
