"""`graphrec convert`, and the options for reading patent files that `load` shares."""

import functools
import io
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graphrec.progress import heartbeat, log

if TYPE_CHECKING:
    from graphrec.records import PatentRecord


def _mapping(_: click.Context, __: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f'write FIELD=HEADING, such as id="Patent No", not {pair!r}')
    return dict(pair.split("=", 1) for pair in pairs)


_OPTIONS = [
    click.option(
        "--company",
        metavar="NAME",
        multiple=True,
        help="Keep only this owner's patents. Repeat it for subsidiaries.",
    ),
    click.option(
        "--column",
        "columns",
        metavar="FIELD=HEADING",
        multiple=True,
        callback=_mapping,
        help='Say which column of your own sheet holds a field, as in id="Patent No". Repeatable.',
    ),
    click.option(
        "--date-order",
        type=click.Choice(["day-first", "month-first"]),
        help="How to read 03/04/2020 where the file itself does not show it.",
    ),
    click.option(
        "--skipped",
        type=click.Path(dir_okay=False, writable=True, path_type=Path),
        help="Write the rows that cannot be used, with the reasons, to this CSV file.",
    ),
]


def reading_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the arguments `company`, `columns` and `date_order` of `read_patents`, and `skipped`."""

    @functools.wraps(command)
    def guarded(*args: Any, **kwargs: Any) -> Any:
        skipped, inputs = kwargs["skipped"], kwargs.get("paths", ())
        if skipped and skipped.resolve() in [Path(path).resolve() for path in inputs]:
            raise click.UsageError(f"--skipped would overwrite {skipped}. Name another file.")
        return command(*args, **kwargs)

    return functools.reduce(lambda wrapped, option: option(wrapped), reversed(_OPTIONS), guarded)


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@reading_options
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "json", "csv"]),
    default="csv",
    show_default=True,
    help="How to print the result.",
)
@heartbeat.beating()
def convert(
    paths: Sequence[Path], skipped: Path | None, output_format: str, **options: Any
) -> None:
    """Print what `load` would read, as graphrec CSV. Needs no database.

    PATHS are files, folders or archives: exports of Google Patents, Lens, Espacenet or
    Patentscope, USPTO XML from 2005 on, PatentsView's tables, or a sheet of your own in which
    each row has an id, a title and a date such as 2020-04-03.
    """
    from graphrec.sources import read_patents, write_skipped

    reading = read_patents(paths, **options)
    if skipped:
        write_skipped(reading.skipped, skipped)
    _print(reading.records, output_format)
    for note in reading.notes:
        log.info(note)
    if reading.skipped:
        where = f"They are in {skipped}." if skipped else "--skipped FILE writes them out."
        log.info(f"Rows skipped: {reading.skipped_summary()}. {where}")


def _print(records: Sequence["PatentRecord"], output_format: str) -> None:
    from graphrec.sources import export

    if output_format == "table":
        from graphrec.cli.common import show

        show(export.overview(records))
        return
    sheet = io.StringIO()
    if output_format == "json":
        print(json.dumps([export.as_row(record) for record in records]), file=sheet)
    else:
        export.write_csv(records, sheet)
    heartbeat.stop()
    click.echo(sheet.getvalue().encode(), nl=False)
