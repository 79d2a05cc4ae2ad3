"""The commands that manage the local Neo4j."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import click

from graphrec.cli.common import home, prints
from graphrec.cli.demo import DEMO_FOLDER
from graphrec.progress import heartbeat, log

if TYPE_CHECKING:
    from graphrec.graph.server import LocalServer


@dataclass(frozen=True)
class ServerStatus:
    running: bool
    uri: str | None
    browser: str | None
    pid: int | None
    version: str
    home: str
    log: str
    notes: list[str] = field(default_factory=list)


@click.group()
def db() -> None:
    """Manage the local Neo4j, which other commands start when they need it."""


@db.command()
@prints
def start() -> ServerStatus:
    """Start the local Neo4j, downloading it first if need be."""
    server = _server()
    server.start()
    return _status(server)


@db.command()
@heartbeat.beating()
def stop() -> None:
    """Stop the local Neo4j, and the demo's, and free their memory. The data stays."""
    from graphrec.graph.server import LocalServer

    server = _server()
    demo = server.home / DEMO_FOLDER
    if demo.is_dir() and LocalServer(demo).stop():
        log.info("Stopped the demo's Neo4j.")
    log.info("Stopped the local Neo4j." if server.stop() else "The local Neo4j is not running.")


@db.command()
@prints
def status() -> ServerStatus:
    """Show whether the local Neo4j is running, and where."""
    return _status(_server())


@db.command()
def env() -> None:
    """Print the local Neo4j's address, user and password, starting it if need be."""
    for name, value in _server().environment().items():
        click.echo(f"{name}={value}")


def _server() -> "LocalServer":
    from graphrec.graph.server import LocalServer

    return LocalServer(home())


def _status(server: "LocalServer") -> ServerStatus:
    from graphrec.graph.launch import VERSION
    from graphrec.graph.opening import outside_uri

    address = server.running()
    notes = []
    if (uri := outside_uri()) and not (address and address.uri == uri):
        notes.append(f"NEO4J_URI is set, so other commands use {uri} and not this server.")
    return ServerStatus(
        running=address is not None,
        uri=address.uri if address else None,
        browser=address.browser_url if address else None,
        pid=address.pid if address else None,
        version=VERSION,
        home=str(server.home),
        log=str(server.log_file),
        notes=notes,
    )
