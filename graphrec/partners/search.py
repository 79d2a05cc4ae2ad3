"""The one path that training, evaluation and serving share: retrieve, measure, infer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from graphrec.arrays import Floats, Ints, best
from graphrec.graph import Graph
from graphrec.partners.configuration import Configuration
from graphrec.partners.evidence import Evidence
from graphrec.partners.history import History
from graphrec.partners.retrieval import QUERY_TERMS, gather, profile
from graphrec.rankfg.learning import Examples
from graphrec.rankfg.model import Factors, Queries
from graphrec.rankfg.propagation import FactorGraph, sum_product

ANSWER_WEIGHT = 20.0  # in log-odds; shown in place of a judged person's infinite ones


@dataclass(frozen=True)
class Search:
    """One query's candidates and their features. People are columns of the history."""

    evidence: Evidence
    chosen: Ints  # the candidates' places in the evidence
    queries: Queries

    @cached_property
    def people(self) -> Ints:
        return self.evidence.people[self.chosen]

    def labels(self, answers: Mapping[int, bool]) -> Floats:
        """For each candidate 1, 0, or NaN if there is no answer."""
        return self.values(answers, np.nan)

    def values(self, by_person: Mapping[int, float], otherwise: float) -> Floats:
        return np.array([by_person.get(p, otherwise) for p in self.people.tolist()], float)

    def examples(self, answers: Mapping[int, bool], importance: float = 1.0) -> Examples:
        return Examples(self.queries, self.labels(answers), importance)


@dataclass(frozen=True)
class Ranking:
    """A search under given weights, with the people who have been judged in it clamped.

    `leanings` are log-odds from the asker's answers on the same people in other searches, and
    `standings` from other people's answers on them.
    """

    search: Search
    weights: Floats
    answers: Mapping[int, bool] = field(default_factory=dict)
    leanings: Mapping[int, float] = field(default_factory=dict)
    standings: Mapping[int, float] = field(default_factory=dict)

    @cached_property
    def factors(self) -> Factors:
        return Factors(self.search.queries, self.weights)

    @cached_property
    def labels(self) -> Floats:
        return self.search.labels(self.answers)

    @cached_property
    def graph(self) -> FactorGraph:
        judged = np.flatnonzero(~np.isnan(self.labels))
        fields = self.factors.graph.fields + self.from_leaning + self.from_standing
        return replace(self.factors.graph, fields=fields).clamped(judged, self.labels[judged])

    @cached_property
    def from_leaning(self) -> Floats:
        return self.search.values(self.leanings, 0)

    @cached_property
    def from_standing(self) -> Floats:
        return self.search.values(self.standings, 0)

    @cached_property
    def from_colleagues(self) -> Floats:
        """What the correlation factors add to each candidate's log-odds."""
        centring = self.factors.graph.fields - self.factors.own_log_odds
        return sum_product(self.graph).incoming + centring

    @cached_property
    def from_answer(self) -> Floats:
        return np.nan_to_num(2 * self.labels - 1) * ANSWER_WEIGHT

    @cached_property
    def scores(self) -> Floats:
        """Each candidate's log-odds of becoming a partner."""
        answered = self.from_answer + self.from_leaning + self.from_standing
        return np.round(self.factors.own_log_odds + answered + self.from_colleagues, 4)

    @cached_property
    def order(self) -> Ints:
        """The candidates' numbers, best first."""
        return best(self.scores)


def collect(
    graph: Graph,
    company: str,
    history: History,
    asker: int,
    terms: Sequence[str],
    also: Sequence[int] = (),
) -> Evidence:
    """Retrieve candidates. With no topic that matches a patent, the asker's own work is one."""
    if not history.text.knows(terms):
        terms = list(history.text.heaviest(profile(history, asker), QUERY_TERMS))
    return Evidence(history, gather(graph, company, history, asker, terms, also), terms)


def measure(
    evidence: Evidence, configuration: Configuration, team_size: float, also: Sequence[int] = ()
) -> Search:
    """Shortlist the candidates, keeping those in `also`, and compute their features."""
    chosen = configuration.shortlist(evidence, np.array(also, int))
    return Search(evidence, chosen, configuration.factors(evidence, chosen, team_size))
