"""Options that the partner commands share, folded into `topic` and `filters`."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from graphrec.cli.common import FILE

Command = Callable[..., Any]

company_option = click.option("--company", help="Default: where most recent patents are.")
new_option = click.option("--new", is_flag=True, help="Leave out past co-inventors.")
with_option = click.option(
    "--with",
    "on_board",
    metavar="NAME",
    multiple=True,
    help="Someone already on board; repeatable.",
)


def top_option(default: int = 10) -> Callable[[Command], Command]:
    return click.option(
        "--top", type=click.IntRange(min=1), default=default, show_default=True, help="How many."
    )


def topic_options(command: Command) -> Command:
    """Give a command `topic`: text, or None if there is neither option."""

    @click.option("--topic", help="The idea, from a few words to a pasted page.")
    @click.option("--topic-file", type=FILE, help="Read the idea from a text file.")
    @functools.wraps(command)
    def with_topic(topic: str | None, topic_file: Path | None, **kwargs: Any) -> Any:
        if topic_file:
            if topic is not None:
                raise click.UsageError("Give --topic or --topic-file, not both.")
            from graphrec.partners.sheets import read_topic

            topic = read_topic(topic_file)
        return command(topic=topic, **kwargs)

    return with_topic


def filter_options(command: Command) -> Command:
    """Give a command `filters`."""

    @click.option("--subtopic", default="", help="Only people with a patent on these words.")
    @click.option(
        "--active-since",
        type=click.IntRange(1800, 9999),
        metavar="YEAR",
        help="Only people with a patent since.",
    )
    @click.option("--country", multiple=True, help="Only people there, such as US; repeatable.")
    @click.option("--staff", type=FILE, help="Only people on this list of names or ids.")
    @functools.wraps(command)
    def with_filters(
        subtopic: str,
        active_since: int | None,
        country: tuple[str, ...],
        staff: Path | None,
        **kwargs: Any,
    ) -> Any:
        from graphrec.partners import Filters, sheets

        names = sheets.read_staff(staff) if staff else None
        return command(filters=Filters(active_since, country, names, subtopic), **kwargs)

    return with_filters
