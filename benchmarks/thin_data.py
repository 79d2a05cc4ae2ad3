"""The default model against decayed PageRank when an export has only titles and names.

python -m benchmarks.thin_data DATA

DATA is one company's patents. They are written out as a Google Patents export, with no abstract,
class, inventor id or place, and backtested: all of them, and three cuts to 600.
"""

import csv
import random
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np

from benchmarks.laboratory import loaded
from graphrec.cli.common import prints
from graphrec.days import iso
from graphrec.evaluation.baselines import PAGERANK
from graphrec.evaluation.contest import DEFAULT_RANKFG, Contest
from graphrec.evaluation.measures import MAP, interval
from graphrec.evaluation.results import Interval
from graphrec.evaluation.split import Split
from graphrec.evaluation.trial import EVERYONE, FIRST_TIME
from graphrec.records import PatentRecord
from graphrec.sources import read_patents
from graphrec.table import Table

FEW = 600
HEADINGS = ["id", "title", "assignee", "inventor/author", "publication date", "result link"]


@dataclass(frozen=True)
class Comparison:
    """MAP in percent; the lead is taken query by query."""

    patents: str
    trained_on: int
    partners: str
    queries: int
    pagerank: float
    default: float
    lead: Interval


def write_export(records: Sequence[PatentRecord], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(HEADINGS)
        for record in records:
            names = ", ".join(mention.name for mention in record.inventors)
            sheet.writerow([record.id, record.title, "The Company", names, iso(record.date), ""])


def compare(name: str, export: Path) -> Iterator[Comparison]:
    with loaded(export) as store:
        contest = Contest(Split.of(store.partners.workplaces.of_company(None)))
        marks = contest.run()
    for kind in EVERYONE, FIRST_TIME:
        if group := [m for m in marks if m.kind == kind]:
            simple, default = (
                np.array([m.measures[method][MAP] for m in group])
                for method in (PAGERANK, DEFAULT_RANKFG)
            )
            lead = interval(default - simple, [m.asker for m in group])
            means = float(simple.mean()), float(default.mean())
            yield Comparison(name, contest.default.queries, kind, len(group), *means, lead)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@prints
def main(data: Path) -> Table[Comparison]:
    records = sorted(read_patents([data]).records, key=lambda record: (record.date, record.id))
    cuts = {
        "all": records,
        f"first {FEW}": records[:FEW],
        f"last {FEW}": records[-FEW:],
        f"random {FEW}": random.Random(0).sample(records, min(FEW, len(records))),
    }
    rows: list[Comparison] = []
    with tempfile.TemporaryDirectory() as folder:
        for name, cut in cuts.items():
            write_export(cut, export := Path(folder, "export.csv"))
            rows += compare(name, export)
    return Table(Comparison, rows)


if __name__ == "__main__":
    main()
