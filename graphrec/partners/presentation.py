"""Rankings as rows that people can act on."""

import itertools
from collections.abc import Iterable, Sequence

from graphrec.arrays import Ints, sigmoid
from graphrec.days import year_of
from graphrec.partners.feature import Theme
from graphrec.partners.inquiry import Inquiry
from graphrec.partners.naming import Names
from graphrec.partners.reasons import BASELINE, Reasons, near_topic
from graphrec.partners.referrals import Chain, Step, step_costs
from graphrec.partners.results import BatchRow, Explanation, Reason, Recommendation, Referral
from graphrec.partners.search import Ranking

PATENTS_IN_A_ROW = 2
PATENTS_IN_A_REASON = 3
REASONS_IN_A_ROW = 3
WORTH_SAYING = 0.1  # in log-odds
CHAINS_EXPLAINED = 3
LONG_CHAINS_COMPARED = 200


def recommendations(inquiry: Inquiry, ranking: Ranking, listed: Ints) -> list[Recommendation]:
    search = ranking.search
    people, places = search.people[listed].tolist(), search.chosen[listed].tolist()
    chains = [search.evidence.chains[place] for place in places]
    nearest = [near_topic(search.evidence, p, 0)[:PATENTS_IN_A_ROW].tolist() for p in people]
    names = _names(inquiry, people, chains, (i for inventions in nearest for i in inventions))
    reasons = Reasons(ranking, inquiry.workplace.served.model.configuration)
    rows = []
    for n, candidate in enumerate(listed.tolist()):
        person = names.person(people[n])
        rows.append(
            Recommendation(
                rank=n + 1,
                inventor_id=person.id,
                name=person.name,
                score=float(ranking.scores[candidate]),
                new=not search.evidence.is_past[places[n]],
                last_patent=person.activity,
                nearest_patents=tuple(map(names.patent, nearest[n])),
                referral=_referral(names, chains[n]),
                answer="yes" if ranking.answers.get(people[n]) else "",
                chance=round(float(sigmoid(ranking.scores[candidate])), 4),
                country=person.country,
                reasons=_main_reasons(reasons, candidate),
            )
        )
    return rows


def batch_rows(query_id: str, inquiry: Inquiry, ranking: Ranking, listed: Ints) -> list[BatchRow]:
    search = ranking.search
    people, places = search.people[listed].tolist(), search.chosen[listed].tolist()
    chains = [search.evidence.chains[place] for place in places]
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
    reasons = Reasons(ranking, inquiry.workplace.served.model.configuration)
    behind: dict[str, list[int]] = {
        Theme.TOPIC: near_topic(search.evidence, person)[:PATENTS_IN_A_REASON].tolist(),
        Theme.JOINT_WORK: reasons.joint(candidate)[:PATENTS_IN_A_REASON].tolist(),
    }
    key = inquiry.workplace.history.keys[person]
    chains = search.evidence.pool.referrals.alternatives(key) or _long_chains(inquiry, key)
    chains = chains[:CHAINS_EXPLAINED]
    names = _names(inquiry, [inquiry.asker, person], chains, itertools.chain(*behind.values()))
    parts = reasons.parts(candidate)
    totals = {theme: sum(labels.values()) for theme, labels in parts.items()}
    return Explanation(
        inventor=names.person(inquiry.asker),
        candidate=names.person(person),
        company=inquiry.workplace.company.name,
        rank=ranking.order.tolist().index(candidate) + 1,
        candidates=len(search.people),
        score=float(ranking.scores[candidate]),
        reasons=tuple(
            Reason(
                str(theme),
                totals[theme],
                reasons.why(candidate, theme, totals[theme]),
                tuple(map(names.patent, behind.get(theme, ()))),
                parts[theme],
            )
            for theme in sorted(totals, key=lambda theme: (theme != BASELINE, -totals[theme]))
        ),
        referrals=tuple(_referral(names, chain) for chain in chains),
        notes=tuple(inquiry.notes),
    )


def _main_reasons(reasons: Reasons, candidate: int) -> tuple[str, ...]:
    totals = {theme: sum(labels.values()) for theme, labels in reasons.parts(candidate).items()}
    helping = [t for t in totals if t != BASELINE and totals[t] > WORTH_SAYING]
    main = sorted(helping, key=lambda theme: -totals[theme])[:REASONS_IN_A_ROW]
    return tuple(reasons.why(candidate, theme, totals[theme]) for theme in main)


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
    paths = [tuple(map(Step, row["people"], row["people"][1:], row["dates"])) for row in rows]
    return sorted(Chain(sum(step_costs(steps, history.as_of)), steps) for steps in paths)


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
    via = names.history.positions(step.source for step in steps[1:]).tolist()
    years = tuple(year_of(step.dates[-1]) for step in steps)
    return Referral(tuple(map(names.person, via)), years)
