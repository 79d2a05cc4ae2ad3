"""Rankings as rows that people can act on."""

import itertools
from collections.abc import Iterable, Sequence

import numpy as np

from graphrec.arrays import Ints, sigmoid
from graphrec.days import year_of
from graphrec.partners.feature import Theme
from graphrec.partners.inquiry import Inquiry
from graphrec.partners.naming import Names
from graphrec.partners.reasons import BASELINE, Reasons
from graphrec.partners.referrals import Chain, Step, link_costs
from graphrec.partners.results import BatchRow, Explanation, Reason, Recommendation, Referral
from graphrec.partners.search import Ranking

PATENTS_IN_A_ROW = 2
PATENTS_IN_A_REASON = 3
REASONS_IN_A_ROW = 3
CHAINS_EXPLAINED = 3
LONG_CHAINS_COMPARED = 200


def recommendations(inquiry: Inquiry, ranking: Ranking, listed: Ints) -> list[Recommendation]:
    search = ranking.search
    people, places = search.people[listed].tolist(), search.chosen[listed].tolist()
    chains = [search.evidence.chain(place) for place in places]
    reasons = Reasons(ranking, inquiry.workplace.served.model.configuration, listed)
    nearest = [reasons.nearest[person].inventions[:PATENTS_IN_A_ROW] for person in people]
    names = _names(inquiry, people, chains, itertools.chain(*nearest))
    scores = ranking.scores[listed]
    chances, rows = sigmoid(scores).tolist(), []
    for n, main_reasons in enumerate(reasons.main(REASONS_IN_A_ROW)):
        person = names.person(people[n])
        rows.append(
            Recommendation(
                rank=n + 1,
                inventor_id=person.id,
                name=person.name,
                score=float(scores[n]),
                new=not search.evidence.is_past[places[n]],
                last_patent=person.activity,
                nearest_patents=tuple(map(names.patent, nearest[n])),
                referral=_referral(names, chains[n]),
                answer="yes" if ranking.answers.get(people[n]) else "",
                chance=round(chances[n], 4),
                country=person.country,
                reasons=main_reasons,
            )
        )
    return rows


def batch_rows(query_id: str, inquiry: Inquiry, ranking: Ranking, listed: Ints) -> list[BatchRow]:
    search = ranking.search
    people, places = search.people[listed].tolist(), search.chosen[listed].tolist()
    chains = [search.evidence.chain(place) for place in places]
    names = _names(inquiry, people, chains, ())
    return [
        BatchRow(
            query_id,
            rank=n + 1,
            inventor_id=person.id,
            name=person.name,
            score=float(ranking.scores[listed[n]]),
            new=not search.evidence.is_past[places[n]],
            last_patent=person.activity,
            referral=_referral(names, chains[n]),
        )
        for n, person in enumerate(map(names.person, people))
    ]


def explanation(inquiry: Inquiry, person: int) -> Explanation:
    ranking = inquiry.rank(also=[person])
    search = ranking.search
    candidate = search.people.tolist().index(person)
    reasons = Reasons(ranking, inquiry.workplace.served.model.configuration, np.array([candidate]))
    behind: dict[str, list[int]] = {
        Theme.TOPIC: reasons.nearest[person].near[:PATENTS_IN_A_REASON],
        Theme.JOINT_WORK: reasons.joint(candidate)[:PATENTS_IN_A_REASON],
    }
    key = inquiry.workplace.history.keys[person]
    chains = search.evidence.pool.referrals.alternatives(key) or _long_chains(inquiry, key)
    chains = chains[:CHAINS_EXPLAINED]
    names = _names(inquiry, [inquiry.asker, person], chains, itertools.chain(*behind.values()))
    totals = reasons.contributions(candidate)
    return Explanation(
        inventor=names.person(inquiry.asker),
        candidate=names.person(person),
        company=inquiry.workplace.company.name,
        rank=ranking.order.tolist().index(candidate) + 1,
        candidates=len(search.people),
        score=float(ranking.scores[candidate]),
        reasons=tuple(
            Reason(
                theme,
                totals[theme],
                reasons.why(candidate, theme, totals[theme]),
                tuple(map(names.patent, behind.get(theme, ()))),
                reasons.parts(candidate, theme),
            )
            for theme in sorted(totals, key=lambda theme: (theme != BASELINE, -totals[theme]))
        ),
        referrals=tuple(_referral(names, chain) for chain in chains),
        notes=tuple(inquiry.notes),
    )


def _long_chains(inquiry: Inquiry, candidate: str) -> list[Chain]:
    """Chains longer than those that the features consider, cheapest first."""
    place, history = inquiry.workplace, inquiry.workplace.history
    rows = place.graph.read(
        "partners/long_chains",
        asker=inquiry.inventor.key,
        candidate=candidate,
        company=place.company.key,
        as_of=history.as_of,
        paths=LONG_CHAINS_COMPARED,
    )
    return sorted(
        Chain(sum(link_costs(dates, history.as_of)), tuple(map(Step, people, people[1:], dates)))
        for people, dates in map(dict.values, rows)
    )


def _names(
    inquiry: Inquiry,
    people: Sequence[int],
    chains: Sequence[Chain | None],
    inventions: Iterable[int],
) -> Names:
    history = inquiry.workplace.history
    between = history.positions(step.source for c in chains if c for step in c.steps[1:])
    return Names(inquiry.workplace.graph, history, [*people, *between.tolist()], inventions)


def _referral(names: Names, chain: Chain | None) -> Referral:
    steps = chain.steps if chain else ()
    via = (names.by_key[step.source] for step in steps[1:] if step.source in names.by_key)
    return Referral(tuple(via), tuple(year_of(step.dates[-1]) for step in steps))
