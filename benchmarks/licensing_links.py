"""How the default licensing model does with few links, beside text alone.

    python -m benchmarks.licensing_links FOLDER

FOLDER holds patents.csv, companies.csv and links.csv. A third of the linked patents are held out,
and the model learns from a few of the other links. No database is needed.
"""

from dataclasses import dataclass, replace
from pathlib import Path

import click
import numpy as np

from graphrec.cli.common import prints
from graphrec.days import year_of
from graphrec.licensing.corpus import CompanyText, Corpus, PatentText
from graphrec.licensing.evaluation import Split, default
from graphrec.licensing.inputs import read_companies, read_links
from graphrec.licensing.matrices import Matrix, marks
from graphrec.sources import read_patents
from graphrec.table import Table

COUNTS = (0, 5, 20, 100)


@dataclass(frozen=True)
class Task:
    patents: list[PatentText]
    companies: list[CompanyText]
    links: Matrix

    @classmethod
    def read(cls, folder: Path) -> "Task":
        records = read_patents([folder / "patents.csv"]).records
        companies = [company for _, company in read_companies(folder / "companies.csv").entries]
        links = [link for _, link in read_links(folder / "links.csv").entries]
        rows = {record.id: row for row, record in enumerate(records)}
        columns = {company.id: column for column, company in enumerate(companies)}
        return cls(
            [PatentText(r.title, r.abstract, r.classes, year_of(r.date)) for r in records],
            [CompanyText(company.description, company.industry) for company in companies],
            marks(
                [rows[link.patent] for link in links],
                [columns[link.company] for link in links],
                (len(records), len(companies)),
            ),
        )


@dataclass(frozen=True)
class Point:
    """Means over the draws, and the worst of them. MAP and AUC are in percent."""

    drawn: str
    links: int
    map: float
    worst_map: float
    auc: float
    worst_auc: float


def curve(task: Task, draws: int) -> Table[Point]:
    corpus = Corpus.of(task.patents, task.companies)
    split = Split.of(task.links, by_company=False)
    rows, columns = split.known.nonzero()
    # Links with the same label are drawn together: a user may enter one company's at a time.
    labels = {"at random": np.arange(len(rows)), "by patent": rows, "by company": columns}
    points = []
    for drawn, label in labels.items():
        for count in COUNTS:
            results = []
            for seed in range(draws if count else 1):
                turns = np.random.default_rng(seed).random(label.max() + 1)
                kept = np.argsort(turns[label], kind="stable")[:count]
                few = replace(split, known=marks(rows[kept], columns[kept], task.links.shape))
                measured = few.measure(corpus, "default", default)
                results.append((measured.map, 100 * measured.patent_auc))
            mean, worst = np.mean(results, axis=0).tolist(), np.min(results, axis=0).tolist()
            points.append(Point(drawn, count, mean[0], worst[0], mean[1], worst[1]))
    return Table(Point, points, notes=["With 0 links the ranking is text alone."])


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--draws", default=10, show_default=True)
@prints
def main(folder: Path, draws: int) -> Table[Point]:
    return curve(Task.read(folder), draws)


if __name__ == "__main__":
    main()
