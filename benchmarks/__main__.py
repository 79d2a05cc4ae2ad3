"""graphrec's speed beside its peers, as a Markdown table whose rows print as they are measured.

Install benchmarks/requirements.txt first. Each input is loaded into a throwaway local store,
trained and queried; its parts follow. docs/performance.md gives the method.
"""

import os
import pkgutil
import platform
import sys
import tempfile
import time
import traceback
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from benchmarks.speed import essentials
from benchmarks.speed.bench import Bench
from benchmarks.speed.figures import Figure
from benchmarks.speed.inputs import IBM, INPUTS, TENFOLD, Input

# In the order in which they run, since the later ones change the store. Each is imported on use,
# so that a missing peer costs only its own row.
PARTS = {
    "propagation": "propagation:measure",
    "cypher": "plain_cypher:measure",
    "networkx": "pagerank:beside_networkx",
    "py2neo": "peer_store:beside_py2neo",
    "gds": "pagerank:beside_gds",
    "adding": "essentials:adding",
    "sharing": "sharing:measure",
    "commands": "commands:measure",
    "wholesale": "commands:wholesale",
}
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


class Report:
    def __init__(self) -> None:
        self.failed = False
        self._line("input", *Figure._fields)
        self._line(*["---"] * (1 + len(Figure._fields)))

    def add(self, source: Input, name: str, figures: Iterable[Figure]) -> bool:
        """Print figures as they come. False if they broke off."""
        try:
            for *cells, met in figures:
                self._line(source.name, *cells, {True: "yes", False: "**no**", None: ""}[met])
        except Exception:
            traceback.print_exc()
            self._line(source.name, name, "**failed**", "", "", "", "")
            self.failed = True
            return False
        return True

    def _line(self, *cells: str) -> None:
        click.echo(f"| {' | '.join(cells)} |")


def _part(name: str, bench: Bench) -> Iterator[Figure]:
    yield from pkgutil.resolve_name(f"benchmarks.speed.{PARTS[name]}")(bench)


def _note(text: str) -> None:
    click.echo(f"{time.strftime('%X')} {text}; load average {os.getloadavg()[0]:.1f}", err=True)


@click.command(help=__doc__)
@click.option("--data", type=FOLDER, help="The folder with nvidia/ and us-patents.parquet.")
@click.option(
    "--input",
    "names",
    type=click.Choice(list(INPUTS)),
    multiple=True,
    help="Only these inputs. Default: the generated ones, and with --data the real ones too.",
)
@click.option(
    "--part",
    "parts",
    type=click.Choice([*PARTS, "none"]),
    multiple=True,
    help="These parts for every input, in place of its usual ones.",
)
@click.option("--keep", type=FOLDER, help="Keep generated portfolios here for later runs.")
def main(data: Path | None, names: Sequence[str], parts: Sequence[str], keep: Path | None) -> None:
    names = names or [name for name, source in INPUTS.items() if data or not source.file]
    if not data and any(INPUTS[name].file for name in names):
        raise click.UsageError("Real inputs need --data FOLDER.")
    _note(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    report, seconds = Report(), {}
    with tempfile.TemporaryDirectory() as scratch:
        for source in map(INPUTS.__getitem__, names):
            path = source.path(data, keep or Path(scratch))
            _note(source.name)
            with Bench.started() as bench:
                bench.source = path
                if not report.add(source, "essentials", essentials.measure(bench, source)):
                    continue
                seconds[source] = bench.seconds
                if source is TENFOLD and IBM in seconds:
                    report.add(source, "growth", essentials.growth(bench.seconds, seconds[IBM]))
                for name in filter((parts or source.parts.split()).__contains__, PARTS):
                    _note(f"{source.name}, {name}")
                    report.add(source, name, _part(name, bench))
    _note("Finished")
    sys.exit(report.failed)


if __name__ == "__main__":
    main()
