"""The command line: thin commands over the Python API, each imported only when it is used."""

import importlib
import logging
from pathlib import Path
from typing import Any

import click

from graphrec.errors import GraphrecError
from graphrec.progress import heartbeat, log
from graphrec.table import printable

# Command name: the module that defines it, in the order that --help lists them.
COMMANDS = {
    "demo": "demo",
    "load": "catalog",
    "convert": "convert",
    "status": "catalog",
    "train": "partners",
    "recommend": "partners",
    "explain": "partners",
    "team": "partners",
    "experts": "partners",
    "inventor": "partners",
    "subtopics": "partners",
    "feedback": "feedback",
    "searches": "feedback",
    "evaluate": "evaluate",
    "license": "licensing",
    "people": "corrections",
    "companies": "corrections",
    "corrections": "corrections",
    "loads": "catalog",
    "serve": "serve",
    "browser": "browser",
    "db": "db",
    "backup": "backup",
    "restore": "backup",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"graphrec.cli.{COMMANDS[cmd_name]}")
        commands = (value for value in vars(module).values() if isinstance(value, click.Command))
        return next(command for command in commands if command.name == cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader of a pipe has seen enough
        except click.UsageError as error:
            if (message := printable(error.message)) != error.message:  # it repeats what was typed
                raise click.UsageError(message, error.ctx) from error
            raise
        except (GraphrecError, OSError) as error:
            raise click.ClickException(printable(str(error))) from error


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        with heartbeat.aside():
            click.echo(printable(record.getMessage()), err=True)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--home",
    envvar="GRAPHREC_HOME",
    show_envvar=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Folder of the local store. Default: your user data folder.",
)
@click.version_option(package_name="graphrec")
@click.pass_context
def main(context: click.Context, home: Path | None) -> None:
    """Find co-inventors and likely licensees in your patent data."""
    context.obj = home
    log.handlers = [_Notes()]
    log.setLevel(logging.INFO)
