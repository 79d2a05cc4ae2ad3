"""`graphrec license`: who might license this patent?"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graphrec.cli.common import FILE, open_store, prints
from graphrec.errors import InputError
from graphrec.progress import heartbeat, log

if TYPE_CHECKING:
    from graphrec.licensing.results import Loaded

TEMPLATES = {
    "companies": "name,description,industry,id",
    "links": "patent_id,company_id,kind",
    "feedback": "patent_id,company_id,relevant",
}
TRANSFORM = click.Choice(["counts", "sqrt", "log"])
POSITIVE = click.FloatRange(min=0, min_open=True)

top_option = click.option(
    "--top",
    type=click.IntRange(min=0),
    default=10,
    show_default=True,
    help="How many rows. 0 gives all, with owners and known links marked.",
)
save_option = click.option(
    "--no-save", "save", flag_value=False, default=True, help="Write nothing to the graph."
)
dead_option = click.option(
    "--include-dead", is_flag=True, help="Keep expired, lapsed and withdrawn patents."
)


@click.group("license", invoke_without_command=True)
@prints
@click.pass_context
def license_group(context: click.Context) -> object:
    """Match patents to likely licensees.

    By itself, shows what there is to rank with and what to do next.
    """
    return None if context.invoked_subcommand else open_store().licensing.overview()


@license_group.command()
@click.argument("patents", nargs=-1, metavar="[PATENT]...")
@click.option("--text", help="An idea not yet filed; it is never stored. - reads standard input.")
@click.option("--owner", help="Whose idea the text is. Default: the store's main owner.")
@click.option("--batch", type=FILE, help="A sheet with the columns query_id and patent.")
@click.option("--new", "unlinked", is_flag=True, help="Only companies with no link to any patent.")
@top_option
@save_option
@prints
def companies(
    patents: tuple[str, ...],
    text: str | None,
    owner: str | None,
    batch: Path | None,
    **options: Any,
) -> object:
    """Likely licensees of a patent, a group of patents or a text."""
    if [bool(patents), text is not None, bool(batch)].count(True) != 1:
        raise click.UsageError("Give one or more patents, or --text, or --batch.")
    if owner and text is None:
        raise click.UsageError("--owner goes with --text; a patent's owners are known.")
    licensing = open_store().licensing
    if batch:
        return licensing.companies_batch(batch, **options)
    return licensing.companies(patents, text=_pasted(text), owner=owner, **options)


@license_group.command()
@click.argument("company", required=False)
@click.option(
    "--description", help="Describe a company that is not loaded. - reads standard input."
)
@click.option("--owner", help="Offer this owner's patents. Default: the store's main owner.")
@click.option("--any-owner", is_flag=True, help="Offer anyone's patents.")
@dead_option
@top_option
@save_option
@prints
def patents(company: str | None, description: str | None, **options: Any) -> object:
    """The patents to offer a company."""
    if bool(company) == (description is not None):
        raise click.UsageError("Give a company or --description.")
    if options["owner"] and options["any_owner"]:
        raise click.UsageError("Give --owner or --any-owner, not both.")
    return open_store().licensing.patents(company, description=_pasted(description), **options)


@license_group.command()
@click.argument("owner", required=False)
@click.option("--top", type=click.IntRange(min=0), default=0, help="How many rows. Default: all.")
@dead_option
@save_option
@prints
def portfolio(owner: str | None, **options: Any) -> object:
    """One owner's patents, by expected interest.

    OWNER defaults to whoever owns more than half of the store. The score is no valuation.
    """
    return open_store().licensing.portfolio(owner, **options)


@license_group.command()
@click.argument("sheet", type=click.Choice(list(TEMPLATES)), default="companies")
def template(sheet: str) -> None:
    """Print an empty sheet to fill in."""
    click.echo(TEMPLATES[sheet])
    if sheet == "companies":
        log.info("Add a row per company: its name, and a few sentences on what it makes and sells.")


@license_group.command(context_settings={"allow_extra_args": True})
@click.option("--companies", type=FILE, help="Columns: name, description; optionally id, industry.")
@click.option("--links", type=FILE, help="Columns: patent_id, company_id; names and numbers work.")
@prints
def load(companies: Path | None, links: Path | None) -> object:
    """Add companies, or known links to them."""
    if click.get_current_context().args or not (companies or links):
        raise click.UsageError("Say what each file holds: --companies FILE, --links FILE or both.")
    return _unless_nothing_matched(open_store().licensing.load(companies, links))


@license_group.command()
@click.argument("patent")
@click.argument("company")
def unlink(patent: str, company: str) -> None:
    """Remove an imported link."""
    open_store().licensing.unlink(patent, company)
    log.info("Removed the link.")


@license_group.command()
@click.argument("patent", required=False)
@click.argument("company", required=False)
@click.option("--yes", is_flag=True, help="The company is a good lead for the patent.")
@click.option("--no", is_flag=True, help="It is not.")
@click.option("--withdraw", is_flag=True, help="Take the answer back.")
@click.option("--list", "listing", is_flag=True, help="Show the stored answers.")
@click.option("--batch", type=FILE, help="A sheet with patent_id, company_id and relevant.")
@prints
def feedback(
    patent: str | None,
    company: str | None,
    yes: bool,
    no: bool,
    withdraw: bool,
    listing: bool,
    batch: Path | None,
) -> object:
    """Say whether a company is a good lead; list or withdraw answers."""
    if yes + no + withdraw + listing + bool(batch) != 1:
        raise click.UsageError("Give one of --yes, --no, --withdraw, --list and --batch.")
    if listing:
        return open_store().licensing.answers(patent, company)
    if batch:
        if patent:
            raise click.UsageError("With --batch, the sheet names the patents and companies.")
        return _unless_nothing_matched(open_store().licensing.load_feedback(batch))
    if not patent or not company:
        raise click.UsageError("Name a patent and a company.")
    if withdraw:
        open_store().licensing.withdraw(patent, company)
        log.info("Withdrew the answer.")
        return None
    return open_store().licensing.feedback(patent, company, relevant=yes)


@license_group.command()
@click.option("--model", type=click.Choice(["default", "svm"]), help="svm is the paper's.")
@click.option("--embeddings", is_flag=True, help="Add sentence embeddings (an optional extra).")
@click.option(
    "--kernel",
    type=click.Choice(["linear", "quadratic", "cubic", "rbf"]),
    help="SVM. Default: quadratic.",
)
@click.option("--weight", type=POSITIVE, help="SVM: of a link against a non-link. Default: 2.")
@click.option("--transform", type=TRANSFORM, help="SVM: of word counts. Default: counts.")
@click.option("--gamma", type=POSITIVE, help="SVM with rbf. Default: 0.1.")
@prints
def train(model: str | None, embeddings: bool, **svm_options: Any) -> object:
    """Fit the licensing model. Rankings do this by themselves when needed."""
    from graphrec.licensing import SvmOptions

    given = {name: value for name, value in svm_options.items() if value is not None}
    if given and model != "svm":
        raise click.UsageError(f"--{next(iter(given))} goes with --model svm.")
    svm = SvmOptions(**given) if model == "svm" else None
    return open_store().licensing.train(svm, embeddings=embeddings)


@license_group.command()
@click.option("--transform", type=TRANSFORM, default="counts", help="Of the SVMs' word counts.")
@click.option("--quick", is_flag=True, help="Of the paper's twelve SVMs, run only the best.")
@prints
def evaluate(transform: str, quick: bool) -> object:
    """Measure the models on your own links, as in the paper's Table 1."""
    return open_store().licensing.evaluate(transform=transform, quick=quick)


def _pasted(text: str | None) -> str | None:
    with heartbeat.aside():
        return sys.stdin.read() if text == "-" else text


def _unless_nothing_matched(loaded: "Loaded") -> "Loaded":
    if loaded.unmatched and not (loaded.companies or loaded.links or loaded.answers):
        raise InputError("\n".join(["No row could be used.", *map(str, loaded.unmatched)]))
    return loaded
