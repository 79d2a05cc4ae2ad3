"""What came of reading some files: the records, the rows left out, and what is lacking."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from graphrec.records import PatentRecord


class Unusable(Exception):
    """A row cannot become a record. The message is the reason, worded alike for all such rows."""


@dataclass(frozen=True)
class Skipped:
    """A row that could not be used. `row` is its line in the file, and `cells` are as written."""

    file: str
    row: int
    reason: str
    cells: Mapping[str, str]


@dataclass
class Reading:
    records: list[PatentRecord] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    files: list[str] = field(default_factory=list)  # those that were understood
    notes: list[str] = field(default_factory=list)

    def skipped_by_reason(self) -> dict[str, int]:
        """How many rows were skipped for each reason, commonest first."""
        return dict(Counter(row.reason for row in self.skipped).most_common())

    def skipped_summary(self) -> str:
        """Such as `no date (2); no id (1)`."""
        return "; ".join(f"{reason} ({n:,})" for reason, n in self.skipped_by_reason().items())


# What a record may lack, how to tell that it has it, and what that costs.
_GAPS: list[tuple[str, Callable[[PatentRecord], object], str]] = [
    ("inventors", lambda r: r.inventors, "these count for licensing but not for finding partners"),
    ("owner", lambda r: r.assignees, "these join no company unless you load with --as-company"),
    ("title", lambda r: r.title, "topics are less likely to find these"),
    ("abstract", lambda r: r.abstract, "topics and licensees are matched on titles alone"),
    ("classes", lambda r: r.classes, "related work that is worded differently is harder to find"),
    (
        "inventor ids",
        lambda r: all(person.id for person in r.inventors),
        "people are told apart by name and co-inventors, so namesakes may be taken for one",
    ),
]


def gaps(records: Sequence[PatentRecord]) -> Iterator[str]:
    """A sentence for each thing that some records lack."""
    for what, has, cost in _GAPS:
        if lacking := sum(not has(record) for record in records):
            share = (
                "any record"
                if lacking == len(records)
                else f"{lacking:,} of {len(records):,} records"
            )
            yield f"No {what} in {share}: {cost}."
