"""Which factors a RankFG has, and how a query's evidence becomes them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from graphrec.arrays import Floats, Ints, best, ratio
from graphrec.partners import features, paper_features
from graphrec.partners.evidence import Evidence
from graphrec.partners.feature import Feature, Scale, Theme
from graphrec.rankfg.model import Queries

CANDIDATES = 700
WEAKEST_TIE = 0.03  # weaker ones would cost time and move nobody
TIE_POWER = 0.75  # below 1, since a weak tie says more than its share of joint work


class Column(NamedTuple):
    """One pairwise weight."""

    name: str
    label: str
    theme: Theme


@dataclass(frozen=True)
class Configuration:
    """A choice of factors.

    With `split`, each feature has a second weight that applies only to past co-inventors, since
    what brings back an old partner differs from what wins a new one. With `centred`, correlation
    grows with the strength of a tie; without, it is the paper's one weight for every tie.
    """

    name: str
    features: tuple[Feature, ...]
    split: bool
    centred: bool
    candidates: int = CANDIDATES

    @cached_property
    def columns(self) -> list[Column]:
        shared = [
            Column(f"{feature.name}.{form}", feature.label, feature.theme)
            for form in ("log", "level")
            for feature in self.features
        ]
        past = [column._replace(name=f"{column.name}.past") for column in shared]
        past += [Column(label, label, Theme.JOINT_WORK) for label in features.ASKER_TRAITS]
        return shared + past if self.split else shared

    @cached_property
    def themes(self) -> Floats:
        """1 where a column belongs to a theme, shape (columns, themes)."""
        return np.array([[c.theme is theme for theme in Theme] for c in self.columns], float)

    @cached_property
    def weight_names(self) -> list[str]:
        correlation = "tie" if self.centred else "co-invented"
        return [*(column.name for column in self.columns), f"correlation.{correlation}"]

    def shortlist(self, evidence: Evidence, required: Ints) -> Ints:
        """Paper 3.1: the best by topic, homophily, referral and recency, weighted equally.

        Gives places in the pool. The people in `required` are kept whatever their score.
        """
        everyone = np.flatnonzero(~evidence.is_asker)
        if len(everyone) <= self.candidates:
            return everyone
        scores = np.array(
            [
                evidence.peak(evidence.match),
                evidence.same_place(0),
                evidence.peak(evidence.own_text_match),
                1 / evidence.chain_costs,
                np.exp2(-evidence.idle_years / 2),
            ]
        )[:, everyone]
        combined = ratio(scores, scores.max(axis=1, keepdims=True)).sum(axis=0)
        kept = np.flatnonzero(np.isin(evidence.people, required) & ~evidence.is_asker)
        return np.union1d(everyone[best(combined, self.candidates)], kept)

    def factors(self, evidence: Evidence, chosen: Ints, team_size: float) -> Queries:
        """The features of one query, whose variables are the `chosen` places in the pool."""
        edges, ties = _ties(evidence, chosen)
        if self.centred:
            edges, ties = edges.compress(ties > WEAKEST_TIE, axis=1), ties[ties > WEAKEST_TIE]
        return Queries(
            self._pairwise(evidence, chosen),
            edges,
            (ties**TIE_POWER if self.centred else np.ones_like(ties))[:, None],
            np.zeros(len(chosen), np.intp),
            np.array([team_size]),
            self.centred,
        )

    def _pairwise(self, evidence: Evidence, chosen: Ints) -> Floats:
        measures = np.array([f.measure(evidence) for f in self.features], float)[:, chosen]
        forms = np.empty((2, *measures.shape), np.float32)
        for scale in Scale:
            rows = [feature.scale is scale for feature in self.features]
            forms[:, rows] = scale.columns(measures[rows])
        shared = forms.reshape(2 * len(measures), len(chosen))
        if not self.split:
            return np.ascontiguousarray(shared.T)
        past = evidence.is_past[chosen]
        traits = np.outer([trait(evidence) for trait in features.ASKER_TRAITS.values()], past)
        return np.hstack([shared.T, (shared * past).T, traits.T], dtype=np.float32)


def _ties(evidence: Evidence, chosen: Ints) -> tuple[Ints, Floats]:
    """Pairs of candidates who have co-invented, and their tie as a share of all their ties."""
    variable = np.full(len(evidence.people), -1)
    variable[chosen] = np.arange(len(chosen))
    pairs = evidence.ties.tocoo()
    first, second = variable[pairs.row], variable[pairs.col]
    once = (first >= 0) & (first < second)
    edges = np.array([first[once], second[once]])
    return edges, pairs.data[once] / np.sqrt(evidence.strength(2)[chosen][edges].prod(axis=0))


PAPER = Configuration("paper", paper_features.FEATURES, split=False, centred=False)
DEFAULT = Configuration(
    "default",
    (
        *features.FEATURES,
        paper_features.patents,
        paper_features.co_inventors,
        paper_features.experience_gap,
        paper_features.common_neighbours,
        paper_features.two_step_neighbours,
        paper_features.referral_length,
        paper_features.same_country,
    ),
    split=True,
    centred=True,
)
CONFIGURATIONS = {configuration.name: configuration for configuration in (DEFAULT, PAPER)}
