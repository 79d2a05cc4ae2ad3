"""What all commands share: the store, and results printed as a table, JSON or CSV."""

import dataclasses
import functools
import io
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from graphrec.progress import heartbeat, log
from graphrec.store import Store, connect
from graphrec.table import Table, display, printable

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
PIPE_WIDTH = 160
MOST_ROWS_DRAWN = 2000  # rich takes about a millisecond a row to wrap and draw


def home() -> Path | None:
    """The folder that `--home` or GRAPHREC_HOME names, if any."""
    folder: Path | None = click.get_current_context().find_root().obj
    return folder


def open_store() -> Store:
    """The selected store, closed when the command ends."""
    return click.get_current_context().with_resource(connect(home()))


def prints(command: Callable[..., Any]) -> Callable[..., None]:
    """Give a command `--format`, and print the `Table` or the single dataclass it returns."""

    @click.option(
        "--format",
        "output_format",
        type=click.Choice(["table", "json", "csv"]),
        default="table",
        help="How to print the result.",
    )
    @functools.wraps(command)
    def printing(*args: Any, output_format: str, **kwargs: Any) -> None:
        with heartbeat.beating():
            result = command(*args, **kwargs)
        if result is not None:
            show(result, output_format)

    return printing


def show(result: Any, output_format: str = "table") -> None:
    """Print a result on standard output and its notes on standard error."""
    heartbeat.stop()
    is_table = isinstance(result, Table)
    table = result if is_table else Table(type(result), [result])
    if output_format == "table" and len(table) > MOST_ROWS_DRAWN:
        click.echo(_listing(table))
    elif output_format == "table":
        _draw(table, sideways=not is_table)
    else:
        if table.title:
            log.info(table.title)
        click.echo(_export(table, output_format, single=not is_table).encode(), nl=False)
    for note in getattr(result, "notes", ()):
        log.info(note)


def _export(table: Table[Any], output_format: str, *, single: bool) -> str:
    if output_format == "json":
        return json.dumps(dataclasses.asdict(table[0]) if single else table.to_records()) + "\n"
    sheet = io.StringIO()
    table.to_csv(sheet)
    return sheet.getvalue()


def _listing(table: Table[Any]) -> str:
    """Aligned columns with one line a row, however wide."""
    columns = [
        [name.replace("_", " "), *(" ".join(display(getattr(row, name)).split()) for row in table)]
        for name in table.columns(details=False)
    ]
    widths = [max(map(len, column)) for column in columns]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in zip(*columns, strict=True))
    return "\n".join(filter(None, [printable(table.title), *lines]))


def _draw(table: Table[Any], *, sideways: bool) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table as Grid

    width = None if sys.stdout.isatty() else PIPE_WIDTH
    console = Console(markup=False, emoji=False, highlight=False, width=width)
    columns = [
        column
        for column in table.columns(details=False)
        if column != "notes" and any(display(getattr(row, column)) for row in table)
    ]
    headings = [column.replace("_", " ") for column in columns]
    cells = [[display(getattr(row, column), "\n") for column in columns] for row in table]
    grid = Grid(box=None if sideways else box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    if sideways:
        grid.show_header, cells = False, [list(p) for p in zip(headings, cells[0], strict=True)]
    else:
        for heading in headings:
            grid.add_column(heading, overflow="fold")
    for row in cells:
        grid.add_row(*row)
    if table.title:
        console.print(printable(table.title), style="bold")
    if cells:
        console.print(grid)
