"""The command that says whether to trust the partner recommendations."""

import textwrap
from collections.abc import Iterable
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import click

from graphrec.cli.common import open_store, prints, show
from graphrec.errors import InputError
from graphrec.progress import log
from graphrec.table import Table, printable

if TYPE_CHECKING:
    from graphrec.evaluation import Backtest


@click.command()
@click.option("--company", help="Default: the one with most patents.")
@click.option(
    "--years",
    type=click.IntRange(min=1),
    help="Last years to hold back and test on. Default: 3, if the history allows.",
)
@click.option("--queries", type=int, help="Most patents to test on. Default: 500.")
@click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Also write the result, with plots, as one HTML page.",
)
@click.option("--last", is_flag=True, help="Show the last result; run nothing.")
@prints
def evaluate(company: str | None, report: Path | None, last: bool, **options: int | None) -> None:
    """Test on your own data whether the partner recommendations can be trusted.

    Every method sees only the earlier patents, and has to find the inventors of the later ones.
    The model in use is not changed.
    """
    given = {name: value for name, value in options.items() if value is not None}
    if last and given:
        raise click.UsageError("--last runs nothing, so it takes neither --years nor --queries.")
    if report and not report.parent.is_dir():
        raise InputError(f"The report cannot be written, as there is no folder {report.parent}.")
    evaluation = open_store().evaluation
    backtest = evaluation.latest(company) if last else evaluation.backtest(company, **given)
    if not backtest:
        raise InputError("This company has had no backtest yet. Leave out --last to run one.")
    match click.get_current_context().params["output_format"]:
        case "json":
            show(backtest, "json")
        case "csv":
            show(backtest.table(), "csv")
        case _:
            _describe(backtest)
    if report:
        report.write_text(evaluation.report(company), "utf-8")
        log.info(f"Wrote {report}.")


class _Scores(Table[Any]):
    """Rows whose columns have names, such as P@5, that no dataclass field can have."""

    def columns(self, *, details: bool = True) -> list[str]:
        return list(vars(self[0]))


def _describe(backtest: "Backtest") -> None:
    from graphrec.evaluation.results import MEASURES

    _say([f"{backtest.company}: patents after {backtest.split}, up to {backtest.until}"])
    for outcome in backtest.outcomes:
        rows = [
            SimpleNamespace(method=s.method, **{MEASURES[f]: getattr(s, f) for f in MEASURES})
            for s in outcome.scores
        ]
        title = f"{outcome.partners.capitalize()}: {outcome.queries:,} searches"
        show(_Scores(SimpleNamespace, rows, title))
        click.echo()
        _say(outcome.findings())
    for note in backtest.notes:
        log.info(textwrap.fill(note, 80) + "\n")
    click.echo(textwrap.fill(backtest.verdict, 80))


def _say(paragraphs: Iterable[str]) -> None:
    for paragraph in paragraphs:
        click.echo(textwrap.fill(printable(paragraph), 80) + "\n")
