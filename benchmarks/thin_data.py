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

from benchmarks.laboratory import Case, loaded
from graphrec import Store
from graphrec.cli.common import prints
from graphrec.days import iso
from graphrec.evaluation.baselines import PAGERANK, Baselines
from graphrec.evaluation.measures import MAP, interval
from graphrec.evaluation.results import Interval
from graphrec.evaluation.split import Split
from graphrec.evaluation.trial import EVERYONE, FIRST_TIME, Trial
from graphrec.partners import training
from graphrec.partners.batches import overlapped
from graphrec.partners.configuration import DEFAULT
from graphrec.partners.replay import Replay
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


def compare(name: str, store: Store) -> Iterator[Comparison]:
    split = Split.of(store.partners.workplaces.of_company(None))
    model = training.train(split.graph, split.company, split.past, DEFAULT)
    baselines = Baselines(split.past)

    def precisions(replay: Replay) -> dict[str, tuple[float, float, int]]:
        trial, simple = Trial(split, replay), baselines.order(PAGERANK, replay.asker)
        cases = [Case(trial, question) for question in trial.questions()]
        return {
            c.question.kind: (
                c.question.measures(simple)[MAP],
                c.precision(c.ranking(model)),
                c.asker,
            )
            for c in cases
        }

    marks = list(overlapped(precisions, split.queries))
    for kind in EVERYONE, FIRST_TIME:
        if group := [m[kind] for m in marks if kind in m]:
            simple, default, askers = np.array(group).T
            means = float(simple.mean()), float(default.mean())
            lead = interval(default - simple, askers.tolist())
            yield Comparison(name, model.queries, kind, len(group), *means, lead)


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
            with loaded(export) as store:
                rows += compare(name, store)
    return Table(Comparison, rows)


if __name__ == "__main__":
    main()
