"""Interactive against complete learning: the paper's Table 4 and Figure 6, and what each costs.

Half of the askers answer on the top three of each of their searches. The others never answer.
An asker's leanings are left out: taken from other later patents, they would give partners away.
"""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median

import numpy as np
from matplotlib.figure import Figure

from benchmarks.laboratory import Case, Laboratory, mean
from graphrec import Store
from graphrec.arrays import Floats
from graphrec.evaluation import plots
from graphrec.evaluation.measures import MAP, measures
from graphrec.evaluation.results import Interval
from graphrec.evaluation.trial import JUDGED, gradients, ranked, without
from graphrec.partners import training
from graphrec.partners.models import voices
from graphrec.rankfg.online import updated_weights
from graphrec.table import Table

SEARCHES_ANSWERED = (10, 33, 100)  # and then all of them
ANSWERED, SILENT = "Askers who answer", "Askers who never answer"
NO_UPDATE, CLAMPING, INTERACTIVE, COMPLETE = "No update", "Clamping only", "Interactive", "Complete"
TIMED_ANSWERS = 60


@dataclass(frozen=True)
class Learning:
    """For askers who answer, the three people first shown are left out of every figure."""

    askers: str
    answers: int
    method: str
    p5: float
    p10: float
    p20: float
    map: float
    r100: float
    map_gain: Interval  # over no update, query by query


@dataclass(frozen=True)
class Cost:
    """Wall-clock time through the Python API, with the database's part."""

    update_ms: float  # the median of storing an answer and having the new weights ready
    retrain_s: float
    updates_per_retrain: int


def learning(lab: Laboratory) -> Table[Learning]:
    return Table(Learning, list(_learning(lab)), "Interactive against complete learning")


def _learning(lab: Laboratory) -> Iterator[Learning]:
    model, askers = lab.default, sorted({case.asker for case in lab.everyone})
    willing = set(random.Random(0).sample(askers, len(askers) // 2))
    answering = [case for case in lab.everyone if case.asker in willing]
    silent = [case for case in lab.everyone if case.asker not in willing]
    answers = {case: case.question.answers(ranked(case.ranking(model))) for case in answering}
    learnt = [gradients(case.ranking(model).search, model, answers[case]) for case in answering]

    def marks(cases: Sequence[Case], weights: Floats, clamped: Sequence[Case]) -> Floats:
        rows = []
        for case in cases:
            judged = answers.get(case, {})
            ranking = replace(
                case.ranking(model, weights), answers=judged if case in clamped else {}
            )
            rest = without(case.question.listed(ranked(ranking)), judged)
            partners = case.question.partners.difference(judged)
            rows.append(measures(rest, partners) if partners else np.full(6, np.nan))
        return np.array(rows)

    for count in [*(n for n in SEARCHES_ANSWERED if n < len(answering)), len(answering)]:
        given = answering[:count]
        importances = voices([case.asker for case in given for _ in answers[case]])
        judged = [training.Judged(c.asker, c.trial.replay.terms, answers[c]) for c in given]
        examples = lab.examples[model.configuration]
        retrained = training.train(*lab.where, model.configuration, judged, examples)
        weights = {
            CLAMPING: model.trained.weights,
            INTERACTIVE: updated_weights(model.trained, np.vstack(learnt[:count]), importances),
            COMPLETE: retrained.trained.weights,
        }
        for group, cases in (ANSWERED, answering), (SILENT, silent):
            tables = {NO_UPDATE: marks(cases, model.trained.weights, [])} | {
                method: marks(cases, weights[method], given)
                for method in weights
                if (group, method) != (SILENT, CLAMPING)
            }
            for method, table in tables.items():
                p5, p10, _, p20, average, r100 = np.nanmean(table, axis=0).tolist()
                gain = mean(table[:, MAP] - tables[NO_UPDATE][:, MAP], cases)
                yield Learning(group, len(importances), method, p5, p10, p20, average, r100, gain)


def learning_figure(rows: Table[Learning]) -> Figure:
    figure, panels = plots.panels()
    colours = {CLAMPING: plots.GREY, INTERACTIVE: plots.BLUE, COMPLETE: plots.ORANGE}
    for axes, group in zip(panels, (ANSWERED, SILENT), strict=True):
        axes.axhline(0, color="#222", linewidth=0.8)
        for method, colour in colours.items():
            if line := [row for row in rows if (row.askers, row.method) == (group, method)]:
                answers = [0, *(row.answers for row in line)]
                gains = [Interval(0, 0, 0), *(row.map_gain for row in line)]
                axes.plot(answers, [g.mean for g in gains], ".-", color=colour, label=method)
                bounds = [g.low for g in gains], [g.high for g in gains]
                if method == INTERACTIVE:
                    axes.fill_between(answers, *bounds, color=colour, alpha=0.12, linewidth=0)
        axes.set(title=group, xlabel="Answers given", ylabel="MAP gained over no update")
    panels[1].sharey(panels[0])
    panels[0].autoscale()
    panels[0].legend(frameon=False, loc="upper left")
    return figure


def cost(store: Store, lab: Laboratory) -> Table[Cost]:
    """This trains the store's own model, and stores answers."""
    partners, updates = store.partners, []
    started = time.perf_counter()
    partners.train(partners.workplaces.of_company(None).company.name)
    retrain = time.perf_counter() - started
    for case in lab.everyone[: TIMED_ANSWERS // JUDGED]:
        asker, topic = lab.split.past.keys[case.asker], " ".join(case.trial.replay.terms)
        for number, row in enumerate(partners.recommend(asker, topic, top=JUDGED)):
            started = time.perf_counter()
            partners.feedback.give(asker, row.inventor_id, number == 0, topic)
            _ = partners.workplaces.of_inventor(asker, None)[0].served  # updates the weights
            updates.append(time.perf_counter() - started)
    update = median(updates)
    return Table(Cost, [Cost(1000 * update, retrain, round(retrain / update))], "Cost")
