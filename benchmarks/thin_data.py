"""The default model against decayed PageRank when an export has only titles and names.

python -m benchmarks.thin_data DATA

DATA is one company's patents. They are written out as a Google Patents export, with no abstract,
class, inventor id or place, and backtested: all of them, then 600 at a time
from the oldest to the newest, and a random 600.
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
from graphrec.errors import InputError
from graphrec.evaluation.baselines import PAGERANK, Baselines
from graphrec.evaluation.measures import MAP, interval
from graphrec.evaluation.results import Interval
from graphrec.evaluation.split import Split
from graphrec.evaluation.trial import EVERYONE, FIRST_TIME, Trial
from graphrec.partners import training
from graphrec.partners.configuration import DEFAULT
from graphrec.partners.replay import Replay
from graphrec.progress import log
from graphrec.records import PatentRecord
from graphrec.sources import read_patents
from graphrec.table import Table
from graphrec.threads import overlapped

FEW = 600
HEADINGS = ["id", "title", "assignee", "inventor/author", "publication date", "result link"]

Marks = dict[str, tuple[float, float, str]]  # by kind of partner: PageRank, the default, the asker


@dataclass(frozen=True)
class Comparison:
    """MAP in percent; the lead is taken query by query."""

    patents: str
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


def backtest(store: Store) -> list[Marks]:
    split = Split.of(store.partners.workplaces.of_company(None))
    model = training.train(split.graph, split.company, split.past, DEFAULT)
    baselines = Baselines(split.past)

    def precisions(replay: Replay) -> Marks:
        trial, simple = Trial(split, replay), baselines.order(PAGERANK, replay.asker)
        cases = [Case(trial, question) for question in trial.questions()]
        return {
            c.question.kind: (
                c.question.measures(simple)[MAP],
                c.precision(c.ranking(model)),
                split.past.keys[c.asker],
            )
            for c in cases
        }

    return list(overlapped(precisions, split.queries))


def compare(name: str, marks: Sequence[Marks]) -> Iterator[Comparison]:
    for kind in EVERYONE, FIRST_TIME:
        if group := [m[kind] for m in marks if kind in m]:
            simple, default, askers = map(np.array, zip(*group, strict=True))
            lead = interval(default - simple, np.unique(askers, return_inverse=True)[1].tolist())
            yield Comparison(name, kind, len(group), simple.mean(), default.mean(), lead)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@prints
def main(data: Path) -> Table[Comparison]:
    records = sorted(read_patents([data]).records, key=lambda record: (record.date, record.id))
    starts = np.linspace(0, max(len(records) - FEW, 0), -(-len(records) // FEW), dtype=int)
    cuts = {f"{start + 1} to {start + FEW}": records[start : start + FEW] for start in starts}
    cuts[f"random {FEW}"] = random.Random(0).sample(records, min(FEW, len(records)))
    marks = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, cut in {"all": records, **cuts}.items():
            write_export(cut, export := Path(folder, "export.csv"))
            with loaded(export) as store:
                try:
                    marks[name] = backtest(store)
                except InputError as error:
                    log.info(f"{name}: {error}")
    marks["the cuts together"] = [m for name in cuts for m in marks.get(name, ())]
    return Table(Comparison, [row for name in marks for row in compare(name, marks[name])])


if __name__ == "__main__":
    main()
