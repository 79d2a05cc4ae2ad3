"""`graphrec demo`: from nothing to recommendations."""

import shutil
import sys

import click

from graphrec.cli.common import home, show
from graphrec.progress import heartbeat, log
from graphrec.store import Store

DEMO_FOLDER = "demo"  # inside the home folder


@click.command()
def demo() -> None:
    """Try graphrec on a generated portfolio, in a store of its own."""
    from graphrec.demo.tour import prepare
    from graphrec.graph import open_local
    from graphrec.graph.folders import home_folder

    folder = home_folder(home()) / DEMO_FOLDER
    log.info("Every person, patent and company in this demo is generated; none is real.")
    with Store(open_local(folder)) as store:
        with heartbeat.beating():
            inventor, topic, patent = prepare(store)
        click.echo(f"\nWhom should {inventor} invent with on {topic!r}? (generated data)\n")
        show(store.partners.recommend(inventor, topic, top=3, apart=True))
        click.echo(f"\nWho might license {patent}? (generated data)\n")
        show(store.licensing.companies(patent, top=3))

    program = "graphrec" if shutil.which("graphrec") else f'"{sys.executable}" -m graphrec'
    in_demo = f'{program} --home "{folder}"'
    click.echo(
        f"""
What to try next:
  {in_demo} serve
  {in_demo} recommend "{inventor}" --topic "{topic}" --interactive
  {in_demo} license portfolio
  {in_demo} db stop

Then load your own patents:
  {program} load PATH"""
    )
