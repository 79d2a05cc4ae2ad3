"""Commands that correct who is who."""

from dataclasses import replace
from typing import TYPE_CHECKING

import click

from graphrec.cli.catalog import confirmed, yes_option
from graphrec.cli.common import open_store, prints
from graphrec.table import Table

if TYPE_CHECKING:
    from graphrec.catalog import results


@click.group()
def people() -> None:
    """Find duplicate inventors; merge, split or erase people."""


@people.command("duplicates")
@click.option("--company", help="Look only at this company.")
@click.option("--top", type=click.IntRange(0), default=50, help="How many pairs; 0 for all.")
@prints
def duplicate_people(company: str | None, top: int) -> "Table[results.DuplicatePeople]":
    """List inventors who may be one person, the likeliest first."""
    pairs = open_store().catalog.duplicate_people(company)
    if not 0 < top < len(pairs):
        return pairs
    more = f"These are {top} of {len(pairs):,} pairs; --top 0 lists all."
    return replace(pairs, rows=pairs.rows[:top], notes=[more, *pairs.notes])


@people.command()
@click.argument("person")
@click.argument("others", nargs=-1, required=True)
@prints
def merge(person: str, others: tuple[str, ...]) -> "results.CorrectionRow":
    """Make one person of PERSON and OTHERS, each an id or a name."""
    return open_store().catalog.merge(person, *others)


@people.command()
@click.argument("person")
@click.argument("patents", nargs=-1)
@click.option("--spelling", help="Also the patents on which the name is written this way.")
@prints
def split(person: str, patents: tuple[str, ...], spelling: str | None) -> "results.CorrectionRow":
    """Give some of PERSON's PATENTS to a namesake."""
    if not patents and not spelling:
        raise click.UsageError("Name the namesake's PATENTS, or give --spelling.")
    return open_store().catalog.split(person, patents, spelling=spelling)


@people.command()
@click.argument("person")
@yes_option
@prints
def erase(person: str, yes: bool) -> "results.Removal":
    """Remove PERSON, their searches and feedback, and keep them out of later loads."""
    return confirmed(open_store().catalog.erase, person, yes)


@click.group()
def companies() -> None:
    """List, group or remove companies."""


@companies.command("list")
@prints
def list_companies() -> "Table[results.CompanyRow]":
    """List the companies, those with most patents first."""
    return open_store().catalog.companies()


@companies.command("duplicates")
@prints
def duplicate_companies() -> "Table[results.DuplicateCompanies]":
    """List owners that may be one company, or a parent and its subsidiary."""
    return open_store().catalog.duplicate_companies()


@companies.command()
@click.argument("parent")
@click.argument("members", nargs=-1, required=True)
@prints
def group(parent: str, members: tuple[str, ...]) -> "results.CorrectionRow":
    """Treat MEMBERS as part of PARENT, which may be a new name."""
    return open_store().catalog.group(parent, *members)


@companies.command()
@click.argument("company")
@yes_option
@prints
def remove(company: str, yes: bool) -> "results.Removal":
    """Remove COMPANY with its patents, people, feedback and licensing links."""
    return confirmed(open_store().catalog.remove_company, company, yes)


@click.group()
def corrections() -> None:
    """List or undo merges, splits, groupings and erasures."""


@corrections.command("list")
@prints
def list_corrections() -> "Table[results.CorrectionRow]":
    """List the corrections, oldest first."""
    return open_store().catalog.corrections()


@corrections.command()
@click.argument("correction", required=False)
@prints
def undo(correction: str | None) -> "results.CorrectionRow":
    """Take back CORRECTION, by default the latest."""
    return open_store().catalog.undo(correction)
