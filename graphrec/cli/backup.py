"""The commands `backup` and `restore`."""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING

import click

from graphrec.cli.common import FILE, home, prints

if TYPE_CHECKING:
    from graphrec.backup import Summary
    from graphrec.graph import Graph


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@prints
def backup_command(file: Path) -> "Summary":
    """Write everything that graphrec stored to FILE.

    That includes feedback, corrections, licensing links and the topics of saved searches, so keep
    the file as private as the store. An older backup at FILE is replaced once the new one is whole.
    """
    from graphrec.backup import backup

    return backup(_open(), file)


@click.command("restore")
@click.argument("file", type=FILE)
@prints
def restore_command(file: Path) -> "Summary":
    """Fill an empty store from the backup FILE."""
    from graphrec.backup import restore

    return restore(_open(), file)


def _open() -> "Graph":
    from graphrec.graph import open_graph

    graph = open_graph(home(), rescue=True)
    return click.get_current_context().with_resource(contextlib.closing(graph))
