"""The command `browser`."""

import webbrowser
from typing import TYPE_CHECKING

import click

from graphrec.cli.common import home, open_store
from graphrec.progress import log
from graphrec.table import printable

if TYPE_CHECKING:
    from graphrec.graph import Graph

_OTHER_QUERIES = """\
Other ready queries:
  graphrec browser --network INVENTOR
  graphrec browser --recommendations INVENTOR
  graphrec browser --referral INVENTOR CANDIDATE
  graphrec browser --leads PATENT"""


@click.command()
@click.option("--network", metavar="INVENTOR", help="Show an inventor's closest co-inventors.")
@click.option(
    "--recommendations",
    metavar="INVENTOR",
    help="Show an inventor's latest search, with its scores and feedback.",
)
@click.option(
    "--referral",
    nargs=2,
    metavar="INVENTOR CANDIDATE",
    help="Show the shortest chains of co-inventors between two people.",
)
@click.option("--leads", metavar="PATENT", help="Show the companies matched to a patent.")
@click.option("--no-open", is_flag=True, help="Only print the address.")
def browser(
    network: str | None,
    recommendations: str | None,
    referral: tuple[str, str] | None,
    leads: str | None,
    no_open: bool,
) -> None:
    """Explore the graph in Neo4j Browser, starting from a ready query."""
    from graphrec.graph import launch, opening
    from graphrec.graph.browser import link
    from graphrec.graph.server import LocalServer

    if sum(map(bool, [network, recommendations, referral, leads])) > 1:
        raise click.UsageError("Choose one ready query at a time.")
    query = _query(open_store().graph, network, recommendations, referral, leads)
    server = LocalServer(home())
    address = server.running()
    if address and opening.outside_uri() in ("", address.uri):
        url = link(address, query)
        click.echo(f"Neo4j Browser: {address.browser_url}")
        click.echo(f"Connect URL:   {address.uri}")
        click.echo(f"Username:      {launch.USERNAME}")
        click.echo(f"Password:      {server.password}")
        opened = not no_open and webbrowser.open(url)
        log.info("\nSign in, then run this query%s:\n", " from the editor" if opened else "")
    else:
        log.info("Open that server's own Browser, sign in as you do there, and run this query:\n")
    click.echo(printable(query))
    log.info("\n%s", _OTHER_QUERIES)


def _query(
    graph: "Graph",
    network: str | None,
    recommendations: str | None,
    referral: tuple[str, str] | None,
    leads: str | None,
) -> str:
    from graphrec.catalog import find
    from graphrec.graph.browser import ready_query

    if network:
        return ready_query("network", inventor=find.inventor(graph, network).key)
    if recommendations:
        return ready_query("recommendations", inventor=find.inventor(graph, recommendations).key)
    if referral:
        inventor, candidate = (find.inventor(graph, person).key for person in referral)
        return ready_query("referral", inventor=inventor, candidate=candidate)
    if leads:
        return ready_query("leads", patent=find.patent(graph, leads).key)
    return ready_query("overview")
