"""Commands that load patents, and list or remove what was loaded."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graphrec.cli.common import open_store, prints
from graphrec.cli.convert import reading_options
from graphrec.progress import heartbeat
from graphrec.table import Table, printable

if TYPE_CHECKING:
    from graphrec.catalog import results

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask for confirmation.")


def confirmed(remove: Callable[..., "results.Removal"], what: str, yes: bool) -> "results.Removal":
    """Say what would go, and remove it once the user agrees."""
    if not yes:
        preview = printable(str(remove(what, dry_run=True)))
        with heartbeat.aside():
            click.confirm(f"{preview} Go on?", abort=True, err=True)
    return remove(what)


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--as-company", metavar="NAME", help="Treat all these patents as NAME's.")
@reading_options
@prints
def load(paths: Sequence[Path], **options: Any) -> "results.LoadReport":
    """Load patents from files, folders or archives; the format is recognised from the content.

    Loading again is safe: a newer export adds and corrects patents, and your feedback and
    corrections stay. `graphrec convert` shows what would be read.
    """
    return open_store().catalog.load(paths, **options)


@click.command()
@prints
def status() -> "results.Status":
    """Count what the store holds, and say what needs attention."""
    return open_store().catalog.status()


@click.group()
def loads() -> None:
    """List or remove loads."""


@loads.command("list")
@prints
def list_loads() -> "Table[results.LoadRow]":
    """List the loads, oldest first."""
    return open_store().catalog.loads()


@loads.command()
@click.argument("load")
@yes_option
@prints
def remove(load: str, yes: bool) -> "results.Removal":
    """Forget what LOAD, an id or a file name, said. Other loads' versions of its patents stay."""
    return confirmed(open_store().catalog.remove_load, load, yes)
