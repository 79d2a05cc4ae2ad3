"""Every method, trained on one side of a split and marked on the other."""

from dataclasses import dataclass

import numpy as np

from graphrec.arrays import Floats, Ints, best
from graphrec.evaluation.baselines import Baselines
from graphrec.evaluation.split import Split
from graphrec.evaluation.svm import ranking_svm
from graphrec.evaluation.trial import Question, Trial, answered, ranked, without
from graphrec.partners import training
from graphrec.partners.configuration import DEFAULT, PAPER
from graphrec.partners.replay import Replay
from graphrec.partners.search import Ranking
from graphrec.progress import track
from graphrec.threads import overlapped

SVM = "Ranking SVM"
PAPER_RANKFG = "The paper's RankFG"
DEFAULT_RANKFG = "Default"
WITH_FEEDBACK = "Default with feedback"


@dataclass(frozen=True)
class Marks:
    """How every method did on one question, in percent."""

    kind: str
    asker: int
    measures: dict[str, Floats]
    candidate_recall: float
    rest_before: float  # average precision on the people not judged; NaN if none is a partner
    rest_after: float


class Contest:
    """The trained models live here alone: nothing is stored, and no stored answer is read."""

    def __init__(self, split: Split) -> None:
        self._split = split
        where = split.graph, split.company, split.past
        own, papers = training.replayed_for(*where, [DEFAULT, PAPER])
        self.default = training.train(*where, DEFAULT, examples=own)
        self.paper = training.train(*where, PAPER, examples=papers)
        self.svm = ranking_svm(papers) if self.paper.queries else None
        self.baselines = Baselines(split.past)

    def run(self) -> list[Marks]:
        queries = self._split.queries
        trials = track(
            overlapped(self._try, queries), "Testing", total=len(queries), unit=" queries"
        )
        return [marks for trial in trials for marks in trial]

    def _try(self, replay: Replay) -> list[Marks]:
        simple = {name: self.baselines.order(name, replay.asker) for name in self.baselines.methods}
        trial = Trial(self._split, replay)
        return [self._mark(trial, question, simple) for question in trial.questions()]

    def _mark(self, trial: Trial, question: Question, simple: dict[str, Ints]) -> Marks:
        orders = dict(simple)
        search = trial.search(self.paper, question)
        if self.svm is not None:
            orders[SVM] = search.people[best(search.queries.pairwise @ self.svm)]
        orders[PAPER_RANKFG] = ranked(Ranking(search, self.paper.trained.weights))

        ranking = Ranking(trial.search(self.default, question), self.default.trained.weights)
        orders[DEFAULT_RANKFG] = before = ranked(ranking)
        answers = question.answers(before)
        after = ranked(answered(ranking, self.default, answers))
        # The judged keep their places, so that being told an answer earns nothing by itself.
        orders[WITH_FEEDBACK] = np.concatenate([list(answers), without(after, answers)])
        return Marks(
            question.kind,
            trial.replay.asker,
            {method: question.measures(people) for method, people in orders.items()},
            100 * float(np.isin(list(question.partners), before).mean()),
            question.precision_on_the_rest(before, answers),
            question.precision_on_the_rest(after, answers),
        )
