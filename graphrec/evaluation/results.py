"""What an evaluation returns. Measures are in percent."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

from graphrec.table import Table

# A field of `Score`: the name that people know it by.
MEASURES = {
    "p5": "P@5",
    "p10": "P@10",
    "p15": "P@15",
    "p20": "P@20",
    "map": "MAP",
    "r100": "R@100",
}


@dataclass(frozen=True)
class Year:
    """A family counts as one patent, and a co-invention is a pair of people."""

    year: int
    patents: int
    inventors: int
    co_inventions: int
    new_co_inventions: int
    inventors_per_patent: float
    patents_per_inventor: float


@dataclass(frozen=True)
class Interval:
    """A mean over queries, and its 95% confidence interval."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:.1f} ±{(self.high - self.low) / 2:.1f}"


@dataclass(frozen=True)
class Score:
    method: str
    p5: Interval
    p10: Interval
    p15: Interval
    p20: Interval
    map: Interval
    r100: Interval


@dataclass(frozen=True)
class FeedbackGain:
    """MAP on the people who were not judged, over the queries with a partner among them."""

    queries: int
    before: Interval
    after: Interval
    gain: Interval


@dataclass(frozen=True)
class Outcome:
    """How every method did at finding one kind of partner."""

    partners: str  # "everyone" or "first-time partners"
    queries: int
    scores: Sequence[Score]
    candidate_recall: Interval  # true partners among the people that the default model scored
    found_in_ten: Interval  # queries with a true partner in the default model's top ten
    rival: str  # the simple method with the highest MAP
    lead: Interval  # the default model's MAP less the rival's, query by query
    feedback: FeedbackGain | None

    def findings(self) -> list[str]:
        """What the table of scores does not show, in sentences."""
        found = [
            f"Candidate recall: {self.candidate_recall} percent of the true partners were among "
            "the people scored. No ranking of those people can find more."
        ]
        if gain := self.feedback:
            found.append(
                f"Answers on the first three people moved MAP on the others from "
                f"{gain.before.mean:.1f} to {gain.after.mean:.1f}, a change of {gain.gain} points, "
                f"in the {gain.queries:,} searches with a partner left to find."
            )
        return found


@dataclass(frozen=True)
class Measurement:
    partners: str
    method: str
    measure: str
    mean: float
    low: float
    high: float
    queries: int


@dataclass(frozen=True)
class Backtest:
    """Models that knew the patents up to `split`, asked about those from then to `until`."""

    company: str
    revision: int  # of the company's patents
    at: str
    split: str
    until: str
    trained_on: int  # queries replayed before the split; with none, the general weights served
    outcomes: Sequence[Outcome]  # everyone, then first-time partners if there were enough
    verdict: str
    notes: Sequence[str] = ()

    def table(self) -> Table[Measurement]:
        """One row for each kind of partner, method and measure."""
        rows = [
            Measurement(
                outcome.partners,
                score.method,
                measure,
                **asdict(getattr(score, field)),
                queries=outcome.queries,
            )
            for outcome in self.outcomes
            for score in outcome.scores
            for field, measure in MEASURES.items()
        ]
        return Table(Measurement, rows, f"Backtest of {self.company}", [self.verdict, *self.notes])

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> Self:
        kinds = (Interval, Score, FeedbackGain, Outcome, cls)
        by_fields = {frozenset(kind.__dataclass_fields__): kind for kind in kinds}

        def revive(values: dict[str, Any]) -> Any:
            return by_fields[frozenset(values)](**values)

        return json.loads(text, object_hook=revive)
