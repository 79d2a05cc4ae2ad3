"""The portfolios that are measured, and the parts that each gets by default."""

import multiprocessing
from dataclasses import dataclass
from pathlib import Path

from graphrec.demo.portfolio import generate
from graphrec.sources import write_csv

IBM_PATENTS = 55_967  # the largest company in the RankFG paper


@dataclass(frozen=True)
class Input:
    """Either so many generated `patents`, or a `file` in the folder of real data."""

    name: str
    parts: str
    patents: int = 0
    file: str = ""
    options: tuple[str, ...] = ()

    def path(self, data: Path | None, generated: Path) -> Path:
        if data and self.file:
            return data / self.file
        path = generated / f"generated-{self.patents}.csv"
        if not path.exists():
            with multiprocessing.get_context("spawn").Pool(1) as pool:  # gives its memory back
                pool.apply(_write, (self.patents, path))
        return path


def _write(patents: int, path: Path) -> None:
    draft = path.with_suffix(".part")
    with draft.open("w", encoding="utf-8", newline="") as file:
        write_csv(generate(patents), file)
    draft.replace(path)


_REAL = "propagation cypher adding"
IBM = Input("ibm", "propagation cypher networkx py2neo gds adding commands wholesale", IBM_PATENTS)
TENFOLD = Input("ibm-x10", "adding", 10 * IBM_PATENTS)
INPUTS = {
    source.name: source
    for source in (
        Input("small", "sharing commands wholesale", 2000),
        IBM,
        Input("nvidia", _REAL, file="nvidia"),
        Input("us", _REAL, file="us-patents.parquet"),
        Input("us-as-one", _REAL, file="us-patents.parquet", options=("--as-company", "One Inc.")),
        TENFOLD,
    )
}
