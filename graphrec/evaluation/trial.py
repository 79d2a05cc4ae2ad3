"""One held-back query, put to the serving path. Every method shares its retrieval."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from graphrec.arrays import Floats, Ints, Mask
from graphrec.evaluation.measures import DEPTH, MAP, measures
from graphrec.evaluation.split import Split
from graphrec.partners.configuration import Configuration
from graphrec.partners.evidence import Evidence
from graphrec.partners.filters import most_promising
from graphrec.partners.models import Model, voices
from graphrec.partners.replay import Replay
from graphrec.partners.search import Ranking, Search, collect, measure
from graphrec.rankfg.online import answer_gradient, updated_weights

EVERYONE, FIRST_TIME = "everyone", "first-time partners"
JUDGED = 3  # people at the top of a list who get an answer


@dataclass(frozen=True)
class Question:
    """Who may be listed, and who should be. People are columns of the history."""

    kind: str
    eligible: Mask
    partners: frozenset[int]

    def listed(self, people: Ints) -> Ints:
        return people[self.eligible[people]]

    def measures(self, people: Ints) -> Floats:
        return measures(self.listed(people), self.partners)

    def answers(self, people: Ints) -> dict[int, bool]:
        """What an asker who knew their future partners would say of the first few listed."""
        return {person: person in self.partners for person in self.listed(people)[:JUDGED].tolist()}

    def precision_on_the_rest(self, people: Ints, judged: Mapping[int, bool]) -> float:
        """Average precision without the judged; NaN if no partner is left to find."""
        if partners := self.partners.difference(judged):
            return float(measures(without(self.listed(people), judged), partners)[MAP])
        return np.nan


class Trial:
    def __init__(self, split: Split, replay: Replay) -> None:
        self._split, self.replay = split, replay
        self._evidence: dict[tuple[int, ...], Evidence] = {}
        self._searches: dict[tuple[Configuration, float, tuple[int, ...]], Search] = {}

    def questions(self) -> list[Question]:
        """One about everyone and, if the patent had a first-time partner, one about those."""
        past, asker, partners = self._split.past, self.replay.asker, self.replay.partners
        everyone = past.patent_counts > 0
        everyone[asker] = False
        strangers = everyone.copy()
        strangers[past.partners_of(asker)] = False
        new = frozenset(person for person in partners if strangers[person])
        both = Question(EVERYONE, everyone, partners), Question(FIRST_TIME, strangers, new)
        return [question for question in both if question.partners]

    def search(self, model: Model, question: Question) -> Search:
        """The candidates for a list of `DEPTH` people, topped up as `recommend` does if too few."""
        usual, eligible = self.retrieved(model), question.eligible
        if len(question.listed(usual.people)) >= min(DEPTH, int(eligible.sum())):
            return usual
        more = most_promising(self._split.past, eligible, usual.evidence.terms, DEPTH)
        return self.retrieved(model, tuple(more))

    def retrieved(self, model: Model, also: tuple[int, ...] = ()) -> Search:
        split, replay = self._split, self.replay
        if also not in self._evidence:
            self._evidence[also] = collect(
                split.graph, split.company, split.past, replay.asker, replay.terms, also
            )
        if (key := (model.configuration, model.team_size, also)) not in self._searches:
            self._searches[key] = measure(self._evidence[also], *key)
        return self._searches[key]


def ranked(ranking: Ranking) -> Ints:
    """The people, best first."""
    return ranking.search.people[ranking.order]


def without(people: Ints, judged: Mapping[int, bool]) -> Ints:
    return people[~np.isin(people, list(judged))]


def gradients(search: Search, model: Model, answers: Mapping[int, bool]) -> Floats:
    """What `graphrec feedback` stores with each answer, one row each."""
    variables = {person: variable for variable, person in enumerate(search.people.tolist())}
    return np.array(
        [
            answer_gradient(search.queries, model.trained.weights, variables[person], relevant)
            for person, relevant in answers.items()
        ]
    )


def answered(ranking: Ranking, model: Model, answers: Mapping[int, bool]) -> Ranking:
    """The same search once its asker has answered: the judged clamped, and the weights updated."""
    learnt = gradients(ranking.search, model, answers)
    weights = updated_weights(model.trained, learnt, voices(["the asker"] * len(answers)))
    return replace(ranking, weights=weights, answers=answers)
