"""A score taken apart by theme, each part with the fact behind it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from graphrec.arrays import Ints, ratio
from graphrec.days import year_of
from graphrec.partners.configuration import Configuration
from graphrec.partners.evidence import Evidence
from graphrec.partners.feature import Theme
from graphrec.partners.features import near_your_circle
from graphrec.partners.search import Ranking

NEAR_TOPIC = 0.1  # the cosine from which a patent counts as near
WORTH_SAYING = 0.1  # in log-odds
BASELINE, COLLEAGUES = "baseline", "colleagues"
ANSWER, OTHER_ANSWERS, HEARSAY = "your answer", "your other searches", "others' answers"
_ANSWERED = ANSWER, OTHER_ANSWERS, HEARSAY
_THEMES = BASELINE, *(theme.value for theme in Theme), COLLEAGUES, *_ANSWERED


class Nearest(NamedTuple):
    """Someone's inventions that share a word with the topic, nearest first; `near` are close."""

    inventions: list[int]
    near: list[int]


def nearest_to_topic(evidence: Evidence, people: Sequence[int]) -> dict[int, Nearest]:
    """Looks at all of these people's inventions, where features see only the latest."""
    works = evidence.history.works[np.array(people, int)]
    matches = evidence.history.text.vectors[works.indices] @ evidence.topic
    found = np.flatnonzero(matches)
    owners, matches = np.searchsorted(works.indptr, found, "right") - 1, matches[found]
    inventions = works.indices[found[np.lexsort((-matches, owners))]].tolist()
    starts = np.searchsorted(owners, np.arange(len(people) + 1)).tolist()
    close = np.bincount(owners[matches > NEAR_TOPIC], minlength=len(people)).tolist()
    return {
        person: Nearest(inventions[start:end], inventions[start : start + count])
        for person, (start, end), count in zip(people, pairwise(starts), close, strict=True)
    }


class Reasons:
    """The reasons for some candidates, who are given by their number in the ranking."""

    def __init__(self, ranking: Ranking, configuration: Configuration, candidates: Ints) -> None:
        self.ranking, self.columns = ranking, configuration.columns
        self.evidence, self.history = ranking.search.evidence, ranking.search.evidence.history
        asker = int(self.evidence.people[self.evidence.is_asker][0])
        people = ranking.search.people[candidates]
        self.nearest = nearest_to_topic(self.evidence, people.tolist())
        self._yours = set(self.history.inventions_of(asker).tolist())
        self._rows = {candidate: row for row, candidate in enumerate(candidates.tolist())}
        self._in_common = self.history.partners_in_common(asker, people).tolist()

        # Contributions are measured against the features of an average first-time candidate.
        features, alpha = ranking.search.queries.pairwise, ranking.weights[: len(self.columns)]
        strangers = ~self.evidence.is_past[ranking.search.chosen]
        typical = ratio(strangers.astype(np.float32), float(strangers.sum())) @ features
        self._deviations = (features[candidates] - typical.astype(float)) * alpha
        self._totals = np.column_stack(
            [
                np.full(len(candidates), ranking.factors.biases[:1] + typical @ alpha),
                self._deviations @ configuration.themes,
                ranking.from_colleagues[candidates],
                ranking.from_answer[candidates],
                ranking.from_leaning[candidates],
                ranking.from_standing[candidates],
            ]
        )

    def contributions(self, candidate: int) -> dict[str, float]:
        """By theme. Together they make the score."""
        totals = zip(_THEMES, self._totals[self._rows[candidate]].tolist(), strict=True)
        return {theme: total for theme, total in totals if total or theme not in _ANSWERED}

    def main(self, count: int) -> Iterator[tuple[str, ...]]:
        """For each candidate in turn, the facts behind the few themes that help them most."""
        helping = self._totals[:, 1:]  # not the baseline
        themes = np.argsort(-helping, axis=1, kind="stable")[:, :count]
        totals = np.take_along_axis(helping, themes, axis=1).tolist()
        for candidate, *strongest in zip(self._rows, (themes + 1).tolist(), totals, strict=True):
            yield tuple(
                self.why(candidate, _THEMES[theme], total)
                for theme, total in zip(*strongest, strict=True)
                if total > WORTH_SAYING
            )

    def parts(self, candidate: int, theme: str) -> dict[str, float]:
        """A theme's contribution by feature; empty for a theme that is not made of features."""
        parts: dict[str, float] = defaultdict(float)
        deviations = self._deviations[self._rows[candidate]]
        for column, deviation in zip(self.columns, deviations, strict=True):
            if column.theme == theme:
                parts[column.label] += float(deviation)
        return dict(parts)

    def joint(self, candidate: int) -> list[int]:
        """Their inventions with the asker, newest first."""
        return sorted(self._yours.intersection(self._inventions(candidate)))

    def why(self, candidate: int, theme: str, contribution: float) -> str:
        """The fact behind a theme's contribution, in plain words."""
        evidence, place = self.evidence, self.ranking.search.chosen[candidate]
        match theme:
            case Theme.TOPIC:
                near = self.nearest[self._person(candidate)].near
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
                return self._counted(self._inventions(candidate), " in all")
            case Theme.PLACE if evidence.same_place(1)[place]:
                return "At your location"
            case Theme.PLACE if evidence.same_place(0)[place]:
                return "In your country"
            case Theme.PLACE:
                circle = contribution > 0 and near_your_circle.measure(evidence)[place]
                return "Where your circle works" if circle else "Not known to be near you"
        if theme == COLLEAGUES:
            return self._colleagues(candidate, contribution)
        if theme == HEARSAY:
            return f"Others chose them {'more' if contribution > 0 else 'less'} often than expected"
        if theme in (ANSWER, OTHER_ANSWERS):
            elsewhere = " to them on another topic" * (theme == OTHER_ANSWERS)
            return f"You said {'yes' if contribution > 0 else 'no'}{elsewhere}"
        return "Where a typical first-time candidate starts"

    def _inventions(self, candidate: int) -> list[int]:
        return list(self.history.inventions_of(self._person(candidate)).tolist())

    def _person(self, candidate: int) -> int:
        return int(self.ranking.search.people[candidate])

    def _counted(self, inventions: list[int], which: str) -> str:
        if not inventions:
            return ""
        year = year_of(int(self.history.dates[min(inventions)]))  # they run newest first
        if len(inventions) == 1:
            return f"1 patent{which}, in {year}"
        return f"{len(inventions)} patents{which}, the latest in {year}"

    def _network(self, candidate: int) -> str:
        if common := self._in_common[self._rows[candidate]]:
            return f"{common} co-inventor{'s' * (common > 1)} in common"
        chain = self.evidence.chain(self.ranking.search.chosen[candidate])
        far = chain and len(chain.steps) > 1
        return "Two introductions away" if far else "No co-inventor in common"

    def _colleagues(self, candidate: int, contribution: float) -> str:
        edges = self.ranking.search.queries.edges
        labels = self.ranking.labels[edges[::-1][edges == candidate]]
        counts = {"yes": np.count_nonzero(labels == 1), "no": np.count_nonzero(labels == 0)}
        if said := " and ".join(f"{word} to {n}" for word, n in counts.items() if n):
            return f"You said {said} of their co-inventors"
        return f"Their co-inventors are {'' if contribution > 0.05 else 'not '}likely partners too"
