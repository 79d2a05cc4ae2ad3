"""A score taken apart by theme, each part with the fact behind it."""

from collections import defaultdict
from functools import cached_property

import numpy as np

from graphrec.arrays import Floats, Ints, best
from graphrec.days import year_of
from graphrec.partners.configuration import Configuration
from graphrec.partners.evidence import Evidence
from graphrec.partners.feature import Theme
from graphrec.partners.search import Ranking

NEAR_TOPIC = 0.1  # the cosine from which a patent counts as near
BASELINE, COLLEAGUES = "baseline", "colleagues"
ANSWER, OTHER_ANSWERS = "your answer", "your other searches"


def near_topic(evidence: Evidence, person: int, threshold: float = NEAR_TOPIC) -> Ints:
    """All of someone's inventions near the topic, nearest first."""
    inventions = evidence.history.inventions_of(person)
    match = evidence.history.text.vectors[inventions] @ evidence.topic
    return inventions[best(match, int(np.count_nonzero(match > threshold)))]


class Reasons:
    """Candidates are given by their number in the ranking."""

    def __init__(self, ranking: Ranking, configuration: Configuration) -> None:
        self.ranking, self.columns = ranking, configuration.columns
        self.evidence, self.history = ranking.search.evidence, ranking.search.evidence.history

    @cached_property
    def _typical(self) -> Floats:
        """The features of an average first-time candidate."""
        features = self.ranking.search.queries.pairwise
        strangers = features[~self.evidence.is_past[self.ranking.search.chosen]]
        return strangers.sum(axis=0, dtype=float) / max(len(strangers), 1)

    def parts(self, candidate: int) -> dict[str, dict[str, float]]:
        """Theme, then feature label, to contribution. Together they make the score."""
        ranking = self.ranking
        alpha = ranking.weights[: len(self.columns)]
        deviations = (ranking.search.queries.pairwise[candidate] - self._typical) * alpha
        parts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for column, deviation in zip(self.columns, deviations.tolist(), strict=True):
            parts[column.theme.value][column.label] += deviation
        parts[COLLEAGUES]["Messages from co-inventors"] = float(ranking.from_colleagues[candidate])
        for theme, added in (ANSWER, ranking.from_answer), (OTHER_ANSWERS, ranking.from_leaning):
            if added[candidate]:
                parts[theme][theme.capitalize()] = float(added[candidate])
        parts[BASELINE]["Bias"] = float(ranking.factors.biases[0] + self._typical @ alpha)
        return {theme: dict(labels) for theme, labels in parts.items()}

    def joint(self, candidate: int) -> Ints:
        """Their inventions with the asker, newest first."""
        own = self.evidence.history.inventions_of(self.evidence.people[self.evidence.is_asker][0])
        return np.intersect1d(own, self.history.inventions_of(self._person(candidate)))

    def why(self, candidate: int, theme: str, contribution: float) -> str:
        """The fact behind a theme's contribution, in plain words."""
        evidence, place = self.evidence, self.ranking.search.chosen[candidate]
        match theme:
            case Theme.TOPIC:
                near = near_topic(evidence, self._person(candidate))
                otherwise = (
                    "Works in a related field" if contribution > 0 else "No patent near the topic"
                )
                return self._counted(near, " near the topic") or otherwise
            case Theme.JOINT_WORK:
                return (
                    self._counted(self.joint(candidate), " with you")
                    or "Has never invented with you"
                )
            case Theme.NETWORK:
                return self._network(candidate)
            case Theme.INTERESTS:
                return f"Works on {'similar' if contribution > 0 else 'other'} subjects"
            case Theme.ACTIVITY:
                return self._counted(self.history.inventions_of(self._person(candidate)), " in all")
            case Theme.PLACE if evidence.same_place(1)[place]:
                return "At your location"
            case Theme.PLACE:
                return (
                    "In your country"
                    if evidence.same_place(0)[place]
                    else "Not known to be near you"
                )
        if theme == COLLEAGUES:
            return self._colleagues(candidate, contribution)
        if theme in (ANSWER, OTHER_ANSWERS):
            elsewhere = " to them on another topic" * (theme == OTHER_ANSWERS)
            return f"You said {'yes' if contribution > 0 else 'no'}{elsewhere}"
        return "Where a typical first-time candidate starts"

    def _person(self, candidate: int) -> int:
        return int(self.ranking.search.people[candidate])

    def _counted(self, inventions: Ints, which: str) -> str:
        if not len(inventions):
            return ""
        year = year_of(int(self.history.dates[inventions].max()))
        if len(inventions) == 1:
            return f"1 patent{which}, in {year}"
        return f"{len(inventions)} patents{which}, the latest in {year}"

    def _network(self, candidate: int) -> str:
        asker = self.evidence.people[self.evidence.is_asker][0]
        yours, theirs = map(self.history.partners_of, (asker, self._person(candidate)))
        if common := len(np.intersect1d(yours, theirs)):
            return f"{common} co-inventor{'s' * (common > 1)} in common"
        chain = self.evidence.chains[self.ranking.search.chosen[candidate]]
        far = chain and len(chain.steps) > 1
        return "Two introductions away" if far else "No co-inventor in common"

    def _colleagues(self, candidate: int, contribution: float) -> str:
        edges = self.ranking.search.queries.edges
        labels = self.ranking.labels[edges[::-1][edges == candidate]]
        counts = {"yes": np.count_nonzero(labels == 1), "no": np.count_nonzero(labels == 0)}
        if said := " and ".join(f"{word} to {n}" for word, n in counts.items() if n):
            return f"You said {said} of their co-inventors"
        return f"Their co-inventors are {'' if contribution > 0.05 else 'not '}likely partners too"
