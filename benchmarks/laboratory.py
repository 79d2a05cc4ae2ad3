"""What the partner experiments share: a throwaway store, and evidence that is collected once."""

import contextlib
import logging
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from graphrec import Store
from graphrec.arrays import Floats
from graphrec.evaluation.measures import MAP, interval
from graphrec.evaluation.results import Interval
from graphrec.evaluation.split import Split
from graphrec.evaluation.trial import EVERYONE, FIRST_TIME, Question, Trial, ranked
from graphrec.graph import open_local
from graphrec.graph.server import LocalServer
from graphrec.partners import training
from graphrec.partners.configuration import DEFAULT, PAPER
from graphrec.partners.models import Model
from graphrec.partners.search import Ranking
from graphrec.progress import log, track
from graphrec.threads import overlapped

QUERIES = 600


@contextlib.contextmanager
def loaded(data: Path) -> Iterator[Store]:
    """A local store that holds `data` and is deleted afterwards."""
    logging.basicConfig(format="%(message)s")
    log.setLevel(logging.INFO)
    with tempfile.TemporaryDirectory() as home:
        try:
            with Store(open_local(Path(home))) as store:
                store.catalog.load(data)
                yield store
        finally:
            LocalServer(Path(home)).stop()


@dataclass(frozen=True, eq=False)
class Case:
    trial: Trial
    question: Question

    @property
    def asker(self) -> int:
        return self.trial.replay.asker

    def ranking(self, model: Model, weights: Floats | None = None) -> Ranking:
        search = self.trial.search(model, self.question)
        return Ranking(search, model.trained.weights if weights is None else weights)

    def precision(self, ranking: Ranking) -> float:
        return float(self.question.measures(ranked(ranking))[MAP])


def mean(values: Sequence[float] | Floats, cases: Sequence[Case]) -> Interval:
    """The mean over the cases whose value is not NaN."""
    known = ~np.isnan(values)
    return interval(np.asarray(values)[known], np.array([c.asker for c in cases])[known].tolist())


class Laboratory:
    """The largest company's backtest, with its training examples and searches kept in memory."""

    def __init__(self, store: Store, years: int) -> None:
        self.split = split = Split.of(store.partners.workplaces.of_company(None), years, QUERIES)
        self.where = split.graph, split.company, split.past
        replayed = training.replayed_for(*self.where, [DEFAULT, PAPER])
        self.examples = dict(zip([DEFAULT, PAPER], replayed, strict=True))
        self.default, self.paper = (
            training.train(*self.where, configuration, examples=examples)
            for configuration, examples in self.examples.items()
        )
        trials = [Trial(split, replay) for replay in split.queries]
        retrievals = overlapped(lambda trial: trial.retrieved(self.default), trials)
        list(track(retrievals, "Retrieving", total=len(trials)))
        cases = [Case(trial, question) for trial in trials for question in trial.questions()]
        self.everyone, self.first_time = (
            [case for case in cases if case.question.kind == kind]
            for kind in (EVERYONE, FIRST_TIME)
        )
