"""Commands for answers on partners, and for stored searches."""

from pathlib import Path
from typing import Any

import click

from graphrec.cli.common import FILE, open_store, prints
from graphrec.cli.search_options import company_option, topic_options
from graphrec.progress import log
from graphrec.table import Table


@click.command()
@click.argument("inventor", required=False)
@click.argument("candidate", required=False)
@click.option("--yes", is_flag=True, help="CANDIDATE suits this topic.")
@click.option("--no", is_flag=True, help="CANDIDATE does not, and leaves this search's list.")
@click.option("--withdraw", is_flag=True, help="Take an answer back.")
@click.option("--list", "listing", is_flag=True, help="List the answers of INVENTOR, or all.")
@click.option("--batch", type=FILE, help="A sheet of inventor, candidate, topic, relevant.")
@topic_options
@company_option
@prints
def feedback(
    inventor: str | None,
    candidate: str | None,
    yes: bool,
    no: bool,
    withdraw: bool,
    listing: bool,
    batch: Path | None,
    topic: str | None,
    company: str | None,
) -> Any:
    """Say whether CANDIDATE suits INVENTOR; the ranking learns at once."""
    if [yes, no, withdraw, listing, bool(batch)].count(True) != 1:
        raise click.UsageError("Give one of --yes, --no, --withdraw, --list and --batch.")
    if not (listing or batch or candidate):
        raise click.UsageError("Name the INVENTOR and the CANDIDATE.")
    answers = open_store().partners.feedback
    # Runs once the answer is acknowledged, and before the store is closed.
    click.get_current_context().call_on_close(answers.retrain_if_due)
    if batch:
        from graphrec.partners.sheets import read_answers

        return answers.give_batch(read_answers(batch), company=company)
    if listing or not inventor or not candidate:
        return answers.answers(inventor, topic, company=company)
    if withdraw:
        return answers.withdraw(inventor, candidate, topic or "", company=company)
    return answers.give(inventor, candidate, yes, topic or "", company=company)


@click.group(invoke_without_command=True)
@click.option("--inventor", help="Only this inventor's.")
@prints
def searches(inventor: str | None) -> Table[Any] | None:
    """List stored searches, or forget them."""
    if click.get_current_context().invoked_subcommand:
        return None
    return open_store().partners.feedback.searches(inventor)


@searches.command()
@click.argument("inventor")
@topic_options
@click.option("--all", "everything", is_flag=True, help="Every search of INVENTOR.")
def forget(inventor: str, topic: str | None, everything: bool) -> None:
    """Delete a search of INVENTOR, with its text, scores and answers."""
    if everything == (topic is not None):
        raise click.UsageError("Give the search's --topic, or --all.")
    if not (forgotten := open_store().partners.feedback.forget(inventor, topic)):
        raise click.ClickException("No such search is stored; `graphrec searches` lists them.")
    log.info(f"Searches forgotten: {forgotten}.")
