"""Repeat the RankFG paper's further experiments on the largest company in DATA.

python -m benchmarks.paper_experiments DATA --out FOLDER

DATA is anything that `graphrec load` reads. Each experiment is written to FOLDER as CSV and PNG.
"""

from pathlib import Path
from typing import Any

import click
from matplotlib.figure import Figure

from benchmarks import factor_experiments as factors
from benchmarks import feedback_experiments as feedback
from benchmarks.laboratory import Laboratory, loaded
from graphrec import Store
from graphrec.cli.common import show
from graphrec.table import Table

YEARS = 6  # twice as many as `graphrec evaluate`, since small effects need more queries


def run(store: Store, out: Path, years: int = YEARS) -> None:
    def keep(name: str, table: Table[Any], figure: Figure | None = None) -> None:
        show(table)
        with (out / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            table.to_csv(file)
        if figure:
            figure.savefig(out / f"{name}.png", dpi=130)

    out.mkdir(parents=True, exist_ok=True)
    lab = Laboratory(store, years)
    click.echo(
        f"{lab.default.queries:,} queries to train on; {len(lab.everyone):,} to test on, "
        f"{len(lab.first_time):,} of them with a first-time partner."
    )
    learning = feedback.learning(lab)
    keep("interactive", learning, feedback.learning_figure(learning))
    ablation = factors.ablation(lab)
    keep("ablation", ablation, factors.ablation_figure(ablation))
    steps, rounds = factors.convergence(lab)
    keep("convergence", steps, factors.convergence_figure(steps, rounds))
    keep("rounds", rounds)
    candidates = factors.candidates(lab)
    keep("candidates", candidates, factors.candidates_figure(candidates))
    keep("cost", feedback.cost(store, lab))


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path))
@click.option("--years", default=YEARS, show_default=True, help="Last years to test on.")
def main(data: Path, out: Path, years: int) -> None:
    with loaded(data) as store:
        run(store, out, years)


if __name__ == "__main__":
    main()
