"""Writing a reading out: its records as graphrec CSV, and its skipped rows for mending."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from graphrec.days import iso
from graphrec.records import NameOrder, PatentRecord
from graphrec.sources.cells import tidy
from graphrec.sources.files import StrPath
from graphrec.sources.layouts import FIELDS
from graphrec.sources.reading import Skipped
from graphrec.table import Table, sheet_cell


@dataclass(frozen=True)
class Overview:
    """The columns of a record that fit a terminal."""

    id: str
    date: str
    title: str
    assignees: tuple[str, ...]
    inventors: tuple[str, ...]


def overview(records: Iterable[PatentRecord]) -> Table[Overview]:
    rows = [
        Overview(r.id, iso(r.date), r.title, r.assignees, tuple(p.name for p in r.inventors))
        for r in records
    ]
    return Table(Overview, rows)


def as_row(record: PatentRecord) -> dict[str, str]:
    """A record in graphrec's columns, from which it is read back unchanged."""
    people = record.inventors
    return {
        "id": record.id,
        "title": record.title,
        "date": iso(record.date),
        "priority_date": iso(record.priority_date) if record.priority_date else "",
        "filing_date": iso(record.filing_date) if record.filing_date else "",
        "abstract": record.abstract,
        "assignees": _joined(record.assignees),
        "inventors": _joined([person.name for person in people]),
        "classes": _joined(record.classes),
        "family_id": record.family_id,
        "legal_status": record.legal_status,
        "inventor_ids": _joined([person.id for person in people]),
        "inventor_countries": _joined([person.country for person in people]),
        "inventor_locations": _joined([person.location for person in people]),
        "name_order": people[0].order if people and people[0].order != NameOrder.UNKNOWN else "",
        "related_ids": _joined(record.related_ids),
        "individual_assignees": _joined(record.individual_assignees),
    }


def write_csv(records: Iterable[PatentRecord], file: TextIO) -> None:
    """Write graphrec CSV in which no text can act as a formula."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(FIELDS)
    writer.writerows(map(sheet_cell, as_row(record).values()) for record in records)


def write_skipped(skipped: Sequence[Skipped], path: StrPath) -> None:
    """Write skipped rows under their own headings, so that they can be mended and loaded."""
    added = ["skipped from", "skipped line", "skipped because"]
    headings = list(dict.fromkeys(h for row in skipped for h in row.cells if h not in added))
    lines = [[*added, *map(tidy, headings)]]
    for row in skipped:
        lines.append(
            [row.file, str(row.row), row.reason, *(row.cells.get(h, "") for h in headings)]
        )
    # The byte-order mark is how Excel knows UTF-8.
    with Path(path).open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        csv.writer(file).writerows(map(sheet_cell, line) for line in lines)


def _joined(entries: Sequence[str]) -> str:
    return "; ".join(entries) if any(entries) else ""
