"""Choosing the server: the caller's driver, the one that NEO4J_URI names, or the local one."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import neo4j

from graphrec.errors import DatabaseError
from graphrec.graph.client import Graph
from graphrec.graph.faults import HaltedError, Place
from graphrec.graph.folders import home_folder
from graphrec.graph.launch import USERNAME
from graphrec.graph.schema import open_store
from graphrec.graph.server import Address, LocalServer
from graphrec.progress import log


def open_graph(
    home: str | Path | None = None, driver: neo4j.Driver | None = None, *, rescue: bool = False
) -> Graph:
    """Open the store behind `driver` or NEO4J_URI, or else the local one in `home`.

    `rescue` is for backup and restore, which must reach stores that other commands refuse.
    """
    database = os.environ.get("NEO4J_DATABASE") or None
    if driver is not None:
        place = Place("the given driver's Neo4j")
        graph = Graph(driver, place, home_folder(home), database=database, owns_driver=False)
    elif uri := outside_uri():
        place = Place(f"Neo4j at {uri}" + (f" (database {database})" if database else ""))
        log.info("Using %s, from NEO4J_URI.", place.name)
        username = os.environ.get("NEO4J_USERNAME") or USERNAME
        driver = _driver(uri, username, os.environ.get("NEO4J_PASSWORD", ""))
        _knock(driver, place, database)
        graph = Graph(driver, place, home_folder(home), database=database)
    else:
        return open_local(home, rescue=rescue)
    return _opened(graph, rescue)


def open_local(home: str | Path | None = None, *, rescue: bool = False) -> Graph:
    """Open the local store in `home`, whatever NEO4J_URI says, starting its server if need be."""
    server = LocalServer(home)
    place = Place("the local Neo4j", server.folder)

    def open_at(address: Address) -> Graph:
        driver = _driver(address.uri, USERNAME, server.password)
        return _opened(Graph(driver, place, server.home, database="neo4j"), rescue)

    address = server.start()
    try:
        return open_at(address)
    except HaltedError:  # as after a full disk
        return open_at(server.restart(address))


def outside_uri() -> str:
    """NEO4J_URI, or "" if it is not set. What this returns holds no password."""
    uri = os.environ.get("NEO4J_URI", "").strip()
    if "@" in uri:
        raise DatabaseError(
            "NEO4J_URI cannot hold an account. Use NEO4J_USERNAME and NEO4J_PASSWORD for that."
        )
    if uri and not _is_bolt_address(uri):
        raise DatabaseError(
            "NEO4J_URI is not a Neo4j address. "
            "It should look like neo4j://localhost:7687 or neo4j+s://HOST."
        )
    return uri


def _is_bolt_address(uri: str) -> bool:
    try:
        parts = urlsplit(uri)
        return (
            parts.scheme.startswith(("bolt", "neo4j")) and bool(parts.hostname) and parts.port != 0
        )
    except ValueError:
        return False


def _driver(uri: str, username: str, password: str) -> neo4j.Driver:
    try:
        return neo4j.GraphDatabase.driver(
            uri,
            auth=(username, password),
            user_agent="graphrec",
            telemetry_disabled=True,
            connection_timeout=4,
            connection_acquisition_timeout=10,
            liveness_check_timeout=60,
        )
    except neo4j.exceptions.ConfigurationError as error:
        raise DatabaseError(f"NEO4J_URI cannot be used: {error}") from error


def _knock(driver: neo4j.Driver, place: Place, database: str | None) -> None:
    """Connect once, without retries, so that a wrong address is reported at once."""
    try:
        with (
            place.explaining(),
            driver.session(database=database, default_access_mode=neo4j.READ_ACCESS) as session,
        ):
            session.begin_transaction()
    except DatabaseError:
        driver.close()
        raise


def _opened(graph: Graph, rescue: bool) -> Graph:
    try:
        open_store(graph, rescue=rescue)
    except BaseException:
        graph.close()
        raise
    return graph
