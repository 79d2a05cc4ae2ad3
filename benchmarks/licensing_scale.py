"""Time and memory of every licensing command, on a generated store of its own.

    python -m benchmarks.licensing_scale [--patents 40000 --companies 5000 --links 20000]

Each command is a whole process. Memory is that process's peak, without Neo4j. Needs Unix.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import click

from graphrec.cli.common import prints
from graphrec.days import iso
from graphrec.demo.portfolio import COMPANY, generate
from graphrec.table import Table


@dataclass(frozen=True)
class Cost:
    command: str
    seconds: float
    cpu_seconds: float
    megabytes: int


def write_sheets(folder: Path, patents: int, companies: int, links: int) -> str:
    """Write the three sheets, and return one patent's id. A few companies have most links."""
    rng, records, by_class = random.Random(0), generate(patents), defaultdict(list)
    for record in records:
        by_class[record.classes[0]].append(record)
    fields = [by_class[record.classes[0]] for record in rng.choices(records, k=companies)]
    keenness = [rng.lognormvariate(0, 1) for _ in fields]
    pairs: set[tuple[str, str]] = set()
    while len(pairs) < links:
        for company in rng.choices(range(companies), keenness, k=links - len(pairs)):
            pairs.add((rng.choice(fields[company]).id, f"C{company}"))
    _write(
        folder / "patents.csv",
        ["id", "title", "abstract", "date", "classes", "assignees"],
        ([r.id, r.title, r.abstract, iso(r.date), ";".join(r.classes), COMPANY] for r in records),
    )
    _write(
        folder / "companies.csv",
        ["id", "name", "description"],
        (
            [f"C{n}", f"Prospect {n}", " ".join(r.abstract for r in rng.choices(field, k=2))]
            for n, field in enumerate(fields)
        ),
    )
    _write(folder / "links.csv", ["patent_id", "company_id"], sorted(pairs))
    return records[0].id


def costs(folder: Path, patent: str) -> Iterator[Cost]:
    try:
        _run(folder, "load patents.csv")
        for command in (
            "load --companies companies.csv --links links.csv",
            "train",
            f"companies {patent}",
            "companies --text battery",
            "patents C1",
            f"feedback {patent} C1 --yes",
            f"companies {patent}",
            "portfolio",
            "evaluate --quick",
        ):
            yield _run(folder, f"license {command} --format csv")
    finally:
        _run(folder, "db stop")


def _run(folder: Path, command: str) -> Cost:
    environment = {k: v for k, v in os.environ.items() if not k.startswith("NEO4J_")}
    arguments = [sys.executable, "-m", "graphrec", "--home", "home", *command.split()]
    start = time.perf_counter()
    with subprocess.Popen(arguments, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as job:
        _, status, usage = os.wait4(job.pid, 0)
    if status:
        raise click.ClickException(f"graphrec {command} failed.")
    megabytes = usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(command.removesuffix(" --format csv"), time.perf_counter() - start, cpu, megabytes)


def _write(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])


@click.command(help=__doc__)
@click.option("--patents", default=40_000, show_default=True)
@click.option("--companies", default=5000, show_default=True)
@click.option("--links", default=20_000, show_default=True)
@prints
def main(patents: int, companies: int, links: int) -> Table[Cost]:
    with tempfile.TemporaryDirectory() as name:
        # In another process, because a child starts with its parent's peak memory.
        with ProcessPoolExecutor(1) as pool:
            patent = pool.submit(write_sheets, Path(name), patents, companies, links).result()
        rows = list(costs(Path(name), patent))
    return Table(Cost, rows, f"{patents:,} patents, {companies:,} companies, {links:,} links")


if __name__ == "__main__":
    main()
