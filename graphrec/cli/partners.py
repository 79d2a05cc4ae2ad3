"""Commands that find partners."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graphrec.cli.common import FILE, open_store, prints
from graphrec.cli.search_options import (
    company_option,
    filter_options,
    new_option,
    top_option,
    topic_options,
    with_option,
)
from graphrec.table import Table

if TYPE_CHECKING:
    from graphrec.partners.results import Profile

LEGEND = (
    "A score is log-odds of a joint patent: 0 is an even chance, -3 one in twenty. "
    "Years are priority years where the data has them."
)


@click.command()
@click.option("--company", help="Default: each of the five largest.")
@click.option(
    "--model",
    type=click.Choice(["default", "paper"]),
    default="default",
    help="`paper` keeps to the features and the correlation factor of the RankFG paper.",
)
@click.option("--candidates", type=click.IntRange(min=1), help="People scored for each search.")
@prints
def train(company: str | None, model: str, candidates: int | None) -> Table[Any]:
    """Fit the partner model to a company's history and feedback."""
    return open_store().partners.train(company, model=model, candidates=candidates)


@click.command(context_settings={"allow_extra_args": True})
@click.argument("inventor", required=False)
@topic_options
@top_option()
@new_option
@with_option
@company_option
@filter_options
@click.option("--batch", type=FILE, help="A sheet with the columns query_id, inventor, topic.")
@click.option("--interactive", is_flag=True, help="Answer yes or no, and see the list change.")
@click.option("--save/--no-save", default=True, help="Store the search and its scores.")
@prints
def recommend(
    inventor: str | None,
    topic: str | None,
    on_board: tuple[str, ...],
    batch: Path | None,
    interactive: bool,
    **options: Any,
) -> Table[Any] | None:
    """Rank the colleagues whom INVENTOR (a name or an id) might invent with."""
    if click.get_current_context().args:
        raise click.UsageError('Put a name in quotes, and give the idea as --topic "...".')
    if batch:
        if inventor or topic or on_board or interactive:
            raise click.UsageError("--batch takes its inventors and topics from the file alone.")
        from graphrec.partners.sheets import read_queries

        queries = read_queries(batch)
        return open_store().partners.recommend_batch(queries, **options)
    if inventor is None:
        raise click.UsageError("Name an INVENTOR, or give --batch FILE.")
    if interactive:
        if not options["save"]:
            raise click.UsageError("--interactive stores answers, so it cannot go with --no-save.")
        from graphrec.cli.interactive import converse

        converse(open_store().partners, inventor, topic or "", on_board=on_board, **options)
        return None
    result = open_store().partners.recommend(inventor, topic or "", on_board=on_board, **options)
    if result and not any(row.new for row in result):
        result = result.noting("All of these are past co-inventors; --new lists first-time ones.")
    return result.noting(LEGEND) if result else result


@click.command()
@click.argument("inventor")
@click.argument("candidate")
@topic_options
@company_option
@prints
def explain(inventor: str, candidate: str, topic: str | None, company: str | None) -> Any:
    """Say where CANDIDATE ranks for INVENTOR, and why."""
    result = open_store().partners.explain(inventor, candidate, topic or "", company=company)
    return (
        result if click.get_current_context().params["output_format"] == "json" else result.table()
    )


@click.command()
@click.argument("inventor")
@topic_options
@click.option("--size", type=int, default=3, show_default=True, help="Partners, --with included.")
@new_option
@with_option
@company_option
@filter_options
@prints
def team(inventor: str, topic: str | None, **options: Any) -> Table[Any]:
    """Propose the group of partners that is likeliest as a whole."""
    return open_store().partners.team(inventor, topic or "", **options)


@click.command()
@topic_options
@top_option()
@click.option("--company", help="Default: the one with most patents.")
@filter_options
@prints
def experts(topic: str | None, **options: Any) -> Table[Any]:
    """List who has done most on a topic; you need no patents yourself."""
    return open_store().partners.experts(_required(topic), **options)


@click.command()
@topic_options
@top_option(8)
@click.option("--company", help="Default: the one with most patents.")
@prints
def subtopics(topic: str | None, **options: Any) -> Table[Any]:
    """List ways to narrow a topic, for --subtopic."""
    return open_store().partners.subtopics(_required(topic), **options)


@click.command()
@click.argument("name")
@company_option
@prints
def inventor(name: str, company: str | None) -> "Profile":
    """Show an inventor's profile, or the people whom NAME might mean."""
    return open_store().partners.profile(name, company=company)


def _required(topic: str | None) -> str:
    if not topic:
        raise click.UsageError("Give --topic or --topic-file.")
    return topic
