"""The command `serve`."""

import os
import webbrowser
from pathlib import Path

import click

from graphrec.cli.common import FILE, open_store
from graphrec.progress import log


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free one.",
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="An address that others can reach needs a secret in GRAPHREC_SECRET.",
)
@click.option("--certificate", type=FILE, help="Serve HTTPS with this PEM file.")
@click.option("--key", type=FILE, help="The certificate's private key, if in a file of its own.")
@click.option("--open", "open_page", is_flag=True, help="Open the page in your browser.")
def serve(
    port: int, host: str, certificate: Path | None, key: Path | None, open_page: bool
) -> None:
    """Serve the web page and the JSON API."""
    if key and not certificate:
        raise click.UsageError("--key goes with --certificate.")
    from graphrec.web import WebServer
    from graphrec.web.guard import is_loopback

    secret = os.environ.get("GRAPHREC_SECRET")
    server = WebServer(open_store(), host, port, secret=secret, certificate=certificate, key=key)
    click.echo(server.url)
    log.info("The page is at that address, and the API's description at /openapi.json.")
    if not certificate and not is_loopback(host):
        log.info("Without --certificate, ideas and the secret cross the network unencrypted.")
    log.info("Press Ctrl+C to stop.")
    if open_page:
        webbrowser.open(server.url)
    server.run()
