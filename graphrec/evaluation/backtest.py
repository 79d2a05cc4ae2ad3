"""A time-split backtest: from each query's marks to means, intervals and a verdict."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from graphrec.days import iso, now
from graphrec.evaluation.contest import DEFAULT_RANKFG, SVM, WITH_FEEDBACK, Contest, Marks
from graphrec.evaluation.measures import MAP, P10, enough, interval
from graphrec.evaluation.results import Backtest, FeedbackGain, Outcome, Score
from graphrec.evaluation.split import Split
from graphrec.evaluation.trial import EVERYONE, FIRST_TIME
from graphrec.evaluation.verdict import verdict
from graphrec.partners.workplace import Workplace
from graphrec.progress import log


def backtest(place: Workplace, years: int | None, queries: int) -> Backtest:
    split = Split.of(place, years, queries)
    log.info(
        f"Learning from {place.company.name} up to {iso(split.past.as_of)}, then testing on "
        f"{len(split.queries):,} later patents. The model in use is not changed."
    )
    contest = Contest(split)
    marks = contest.run()
    by_kind = [[m for m in marks if m.kind == kind] for kind in (EVERYONE, FIRST_TIME)]
    outcomes = [
        _outcome(group, contest.baselines.methods)
        for group in by_kind
        if enough([m.asker for m in group])
    ]
    return Backtest(
        company=place.company.name,
        revision=place.company.revision or 0,
        at=now(),
        split=iso(split.past.as_of),
        until=iso(split.later.as_of),
        trained_on=contest.default.queries,
        outcomes=outcomes,
        verdict=verdict(outcomes),
        notes=list(_notes(contest)),
    )


def _outcome(marks: Sequence[Marks], simple: Collection[str]) -> Outcome:
    askers = [m.asker for m in marks]
    values = {name: np.array([m.measures[name] for m in marks]) for name in marks[0].measures}
    rival = max(simple, key=lambda name: float(values[name][:, MAP].mean()))
    return Outcome(
        partners=marks[0].kind,
        queries=len(marks),
        scores=[
            Score(name, *(interval(column, askers) for column in table.T))
            for name, table in values.items()
        ],
        candidate_recall=interval([m.candidate_recall for m in marks], askers),
        found_in_ten=interval(100.0 * (values[DEFAULT_RANKFG][:, P10] > 0), askers),
        rival=rival,
        lead=interval(values[DEFAULT_RANKFG][:, MAP] - values[rival][:, MAP], askers),
        feedback=_feedback([m for m in marks if not np.isnan(m.rest_before)]),
    )


def _feedback(marks: Sequence[Marks]) -> FeedbackGain | None:
    if not enough(askers := [m.asker for m in marks]):
        return None
    before, after = np.array([(m.rest_before, m.rest_after) for m in marks]).T
    return FeedbackGain(len(marks), *(interval(v, askers) for v in (before, after, after - before)))


def _notes(contest: Contest) -> Iterator[str]:
    yield (
        "Figures are in percent, with 95% confidence intervals. Everyone with an earlier patent at "
        "the company could be an answer, so a partner who was never a candidate counts as missed."
    )
    yield (
        f"In '{WITH_FEEDBACK}' the asker says a true yes or no to the first three people. Those "
        "three keep their places and the rest are ranked again. No other method gets this help."
    )
    if not contest.default.queries:
        yield (
            "There was too little history before the split to train on, so both RankFG models "
            f"used their general weights, and '{SVM}' is left out."
        )
