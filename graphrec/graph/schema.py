"""Checking that a database can be used, and setting up a store in it."""

import hashlib
import re
import uuid

from graphrec.errors import DatabaseError
from graphrec.graph import queries
from graphrec.graph.client import Graph, Row, Transaction
from graphrec.graph.faults import too_old
from graphrec.progress import log

SCHEMA = 1
# Before these, `[:$(type)]` silently gives every row the relationship type of the first.
OLDEST_SERVER = (5, 26, 4)
OLDEST_OF_2025 = (2025, 3)


def open_store(graph: Graph, *, rescue: bool = False) -> None:
    """Make `graph` ready for use. A store that is up to date is only read.

    With `rescue`, an existing store opens even beside foreign labels or half restored.
    """
    # Not pinned to Cypher 5, so that a server too old for that can still tell its version.
    statement = queries.text("store/open")
    [found] = graph.transaction(lambda tx: list(tx.execute(statement)), write=False)
    require_supported(found["version"], graph.place.name)
    store: Row | None = found["store"]
    if store and store["schema"] > SCHEMA:
        raise DatabaseError(
            f"The store in {graph.place.name} comes from a newer graphrec (format "
            f"{store['schema']}; this one reads {SCHEMA}). Nothing was changed. Upgrade graphrec."
        )
    if not (store and rescue):
        graph.refuse_foreign_labels()
        if store and store["restoring"]:
            raise DatabaseError(
                "A restore into this store has not finished. If it was interrupted, "
                "run `graphrec restore FILE` again."
            )
    if not store or store["indexes"] != _fingerprint():
        store = _set_up(graph, first_time=not store)
    graph.store_id = store["id"]
    if found["incomplete"]:
        log.warning(
            "The data is incomplete: a load or correction is still running, or was interrupted. "
            "`graphrec status` says how to finish it."
        )


def node_labels() -> list[str]:
    """The labels that graphrec's nodes have beside the marker."""
    return re.findall(r"FOR \(n:(\w+)\)", queries.text("schema/keys"))


def require_supported(version: str, server: str) -> None:
    number = tuple(map(int, re.findall(r"\d+", version)[:3]))
    if number < OLDEST_SERVER or (2025,) <= number < OLDEST_OF_2025:
        raise too_old(server, version)


def _set_up(graph: Graph, *, first_time: bool) -> Row:
    """Create what is missing. Each step is safe to repeat, and the last one marks the end."""
    indexes = graph.read("store/indexes")
    if first_time:
        _refuse_foreign_indexes(indexes, graph.place.name)
    if not any(index["name"] == "graphrec_lock_key" and index["owned"] for index in indexes):
        _enable_locks(graph)
    with graph.lock("schema"):
        present = {index["name"] for index in graph.read("store/indexes")}
        if missing := [text for name, text in _definitions().items() if name not in present]:
            graph.transaction(lambda tx: _execute_all(tx, missing))
        graph.read("store/await_indexes", names=list(_definitions()))
        [created] = graph.write(
            "store/create", schema=SCHEMA, id=uuid.uuid4().hex, indexes=_fingerprint()
        )
    return created


def _enable_locks(graph: Graph) -> None:
    """Create the constraint that locks rest on. Of two commands that race here, one may lose."""
    try:
        graph.transaction(lambda tx: _execute_all(tx, [_definitions()["graphrec_lock_key"]]))
    except DatabaseError:
        if all(index["name"] != "graphrec_lock_key" for index in graph.read("store/indexes")):
            raise


def _refuse_foreign_indexes(indexes: list[Row], server: str) -> None:
    """An index on our labels shows another owner, and one under our names would replace ours."""
    ours = _definitions()
    labels = set(node_labels())
    for index in indexes:
        if (index["name"] in ours) != bool(labels.intersection(index["labels"])) and index["nodes"]:
            raise DatabaseError(
                f"The index or constraint {index['name']} in {server} belongs to something else "
                "and clashes with graphrec's. Nothing was changed. Name another database with "
                "NEO4J_DATABASE, or unset NEO4J_URI to use the local store."
            )


def _execute_all(tx: Transaction, statements: list[str]) -> None:
    for statement in statements:
        list(tx.execute(queries.pinned(statement)))


def _definitions() -> dict[str, str]:
    """Every statement in cypher/schema/, by the name of the index or constraint it creates."""
    source = ";".join(queries.text(name) for name in queries.names("schema"))
    statements = filter(None, map(str.strip, re.sub(r"//.*", "", source).split(";")))
    return {re.findall(r"(\w+)\s+IF NOT EXISTS", text)[0]: text for text in statements}


def _fingerprint() -> str:
    return hashlib.sha256(" ".join(sorted(_definitions())).encode()).hexdigest()[:16]
