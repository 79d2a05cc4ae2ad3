"""What each factor adds (Figure 7), convergence (Figure 8), and the number of candidates."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from benchmarks.laboratory import Laboratory, mean
from graphrec.arrays import Floats
from graphrec.evaluation import plots
from graphrec.evaluation.results import Interval
from graphrec.evaluation.trial import answered, ranked
from graphrec.partners import models
from graphrec.partners.configuration import CANDIDATES
from graphrec.partners.feature import Theme
from graphrec.partners.models import Model
from graphrec.partners.search import Ranking
from graphrec.progress import track
from graphrec.rankfg.learning import Estimate, fit
from graphrec.rankfg.propagation import ROUNDS, sum_product
from graphrec.table import Table

PINNED = 1e12  # a prior this sure of zero takes a factor out, in training and in updates alike
CORRELATION = {"correlation"}
CHAIN, RECENCY = {"referral_length"}, {"referral_recency"}
HOMOPHILY = {"common_neighbours", "two_step_neighbours", Theme.INTERESTS, Theme.PLACE}
CANDIDATE_COUNTS = sorted({25, 50, 100, 200, 400, CANDIDATES, 1000})


@dataclass(frozen=True)
class Ablation:
    """MAP. Each change is from the same model with all its factors, query by query."""

    model: str
    factors: str
    everyone: float
    change: Interval
    first_time: float
    first_time_change: Interval
    rest_before: float  # without the three people that the model with all factors shows first
    rest_after: float  # the same, once those three have been answered on
    gain_from_answers: Interval


@dataclass(frozen=True)
class Step:
    model: str
    step: int
    map: float


@dataclass(frozen=True)
class Round:
    model: str
    rounds: int
    converged: float  # percent of searches


@dataclass(frozen=True)
class Candidates:
    limit: int
    scored: float  # the mean number that retrieval found within the limit
    recall: float
    map: float
    first_time_recall: float
    first_time_map: float


def ablation(lab: Laboratory) -> Table[Ablation]:
    """Most models start from zero, as the general weights were fitted with every factor there."""
    themes = [theme for theme in Theme if theme != Theme.PLACE or np.any(lab.split.past.places)]
    studies = {
        "Paper": (
            lab.paper,
            {
                "no correlation": CORRELATION,
                "no chain (-C)": CHAIN,
                "nor homophily (-CH)": CHAIN | HOMOPHILY,
                "nor recency (-CHR)": CHAIN | HOMOPHILY | RECENCY,
            },
        ),
        "Default from zero": (lab.default, {f"no {theme}": {str(theme)} for theme in themes}),
        "Default": (lab.default, {"no correlation": CORRELATION}),
    }
    rows = [row for name, study in studies.items() for row in _ablate(lab, name, *study)]
    return Table(Ablation, rows, "Factor ablation")


def _ablate(
    lab: Laboratory, name: str, model: Model, variants: dict[str, set[str]]
) -> Iterator[Ablation]:
    configuration, cases = model.configuration, lab.everyone
    prior = models.prior(configuration, models.GENERAL_WEIGHTS if name == "Default" else None)
    themes = {column.name: column.theme for column in configuration.columns}
    tags = [{weight.split(".")[0], themes.get(weight)} for weight in configuration.weight_names]

    def refit(dropped: set[str]) -> Model:
        kept = np.array([dropped.isdisjoint(tag) for tag in tags])
        start = Estimate(prior.weights * kept, prior.precision + np.diag(PINNED * ~kept))
        return replace(model, trained=fit(lab.examples[configuration], start))

    def precisions(fitted: Model) -> tuple[Floats, Floats, Floats, Floats]:
        rows = []
        for case, judged in zip(cases, answers, strict=True):
            before = case.ranking(fitted)
            rankings = before, answered(before, fitted, judged)
            rest = [case.question.precision_on_the_rest(ranked(r), judged) for r in rankings]
            rows.append([case.precision(before), *rest])
        everyone, rest_before, rest_after = np.array(rows).T
        new = np.array([case.precision(case.ranking(fitted)) for case in lab.first_time])
        return everyone, new, rest_before, rest_after

    whole = refit(set())
    answers = [case.question.answers(ranked(case.ranking(whole))) for case in cases]
    results = {"all": precisions(whole)} | {
        factors: precisions(refit(dropped)) for factors, dropped in track(variants.items(), name)
    }
    for factors, (everyone, new, before, after) in results.items():
        yield Ablation(
            name,
            factors,
            float(everyone.mean()),
            mean(everyone - results["all"][0], cases),
            float(new.mean()),
            mean(new - results["all"][1], lab.first_time),
            float(np.nanmean(before)),
            float(np.nanmean(after)),
            mean(after - before, cases),
        )


def ablation_figure(rows: Table[Ablation]) -> Figure:
    figure, panels = plots.panels(3, height=5)
    titles = {
        "everyone": "MAP, everyone",
        "first_time": "MAP, first-time partners",
        "gain_from_answers": "MAP gained from three answers",
    }
    labels = [f"{row.model}: {row.factors}" for row in rows]
    colours = [plots.BLUE if row.factors == "all" else plots.GREY for row in rows]
    for axes, (field, title) in zip(panels, titles.items(), strict=True):
        values = [getattr(row, field) for row in rows]
        bars = axes.barh(labels, [getattr(v, "mean", v) for v in values], color=colours)
        axes.bar_label(bars, fmt="%.1f", padding=3)
        axes.invert_yaxis()
        axes.margins(x=0.2, y=0.02)
        axes.tick_params(axis="y", length=0, labelleft=axes is panels[0])
        axes.set_title(title, fontsize=10)
    return figure


def convergence(lab: Laboratory) -> tuple[Table[Step], Table[Round]]:
    """MAP after each step of learning from zero, and the rounds that message passing takes."""
    steps, rounds = [], []
    for name, model in ("Default", lab.default), ("Paper", lab.paper):
        prior = models.prior(model.configuration, general=None)
        path = [prior.weights]
        fit(lab.examples[model.configuration], prior, on_step=path.append)
        for step, weights in enumerate(track(path, "Convergence")):
            precisions = [case.precision(case.ranking(model, weights)) for case in lab.everyone]
            steps.append(Step(name, step, float(np.mean(precisions))))
        graphs = (case.ranking(model).graph for case in lab.everyone)
        taken = np.array([sum_product(graph, ROUNDS + 1).rounds for graph in graphs])
        rounds += [Round(name, n, 100 * float(np.mean(taken <= n))) for n in range(1, ROUNDS + 1)]
    return Table(Step, steps, "Learning"), Table(Round, rounds, "Message passing")


def convergence_figure(steps: Table[Step], rounds: Table[Round]) -> Figure:
    figure, (learning, passing) = plots.panels()
    for name, colour in ("Default", plots.BLUE), ("Paper", plots.ORANGE):
        learning.plot([s.map for s in steps if s.model == name], ".-", color=colour, label=name)
        shares = [row.converged for row in rounds if row.model == name]
        passing.plot(range(1, len(shares) + 1), shares, ".-", color=colour)
    learning.set(title="Learning from zero", xlabel="L-BFGS step", ylabel="MAP (%)")
    learning.xaxis.set_major_locator(MaxNLocator(integer=True))
    learning.legend(frameon=False, loc="lower right")
    passing.set(title="Belief propagation", xlabel="Rounds", ylabel="Searches converged (%)")
    return figure


def candidates(lab: Laboratory) -> Table[Candidates]:
    """The trained default model on shorter and longer shortlists, which nothing tops up."""
    rows = []
    for limit in track(CANDIDATE_COUNTS, "Candidates"):
        configuration = replace(lab.default.configuration, candidates=limit)
        model, figures = replace(lab.default, configuration=configuration), []
        for cases in lab.everyone, lab.first_time:
            marks = []
            for case in cases:
                search = case.trial.retrieved(model)
                recall = 100 * np.isin(list(case.question.partners), search.people).mean()
                marks.append([recall, case.precision(Ranking(search, model.trained.weights))])
            figures += np.mean(marks, axis=0).tolist()
        scored = np.mean([len(case.trial.retrieved(model).people) for case in lab.everyone])
        rows.append(Candidates(limit, float(scored), *figures))
    return Table(Candidates, rows, "Number of candidates")


def candidates_figure(rows: Table[Candidates]) -> Figure:
    figure, panels = plots.panels()
    limits = [row.limit for row in rows]
    for axes, field, title in zip(
        panels, ("recall", "map"), ("Candidate recall (%)", "MAP (%)"), strict=True
    ):
        for prefix, label, colour in (
            ("", "Everyone", plots.BLUE),
            ("first_time_", "First-time partners", plots.ORANGE),
        ):
            values = [getattr(row, prefix + field) for row in rows]
            axes.semilogx(limits, values, ".-", color=colour, label=label)
        axes.set_xticks(limits, map(str, limits))
        axes.minorticks_off()
        axes.set(title=title, xlabel="Most candidates", ylim=(0, 1.05 * axes.get_ylim()[1]))
    panels[0].legend(frameon=False, loc="lower right")
    return figure
