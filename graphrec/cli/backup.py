"""The commands `backup` and `restore`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from graphrec.cli.common import FILE, home, prints
from graphrec.store import Store

if TYPE_CHECKING:
    from graphrec.backup import Summary


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@prints
def backup_command(file: Path) -> "Summary":
    """Write everything that graphrec stored to FILE.

    That includes feedback, corrections, licensing links and the topics of saved searches, so keep
    the file as private as the store. An older backup at FILE is replaced once the new one is whole.
    """
    return _open().backup(file)


@click.command("restore")
@click.argument("file", type=FILE)
@prints
def restore_command(file: Path) -> "Summary":
    """Fill an empty store from the backup FILE."""
    return _open().restore(file)


def _open() -> Store:
    """The selected store, even if it is half restored or shares its labels with foreign nodes."""
    from graphrec.graph import open_graph

    return click.get_current_context().with_resource(Store(open_graph(home(), rescue=True)))
