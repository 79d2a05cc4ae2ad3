"""Filling an empty store from a backup."""

import itertools
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from graphrec.backup.file import Entry, Summary, check, entries
from graphrec.catalog import steps
from graphrec.catalog.steps import InAnyOrder, Step
from graphrec.errors import DatabaseError
from graphrec.graph import Graph, Transaction
from graphrec.progress import log, track

BATCH_ROWS = 5000
_BATCH_BYTES = 16 << 20
_OWN_PROPERTIES = {"key", "id", "indexes", "restoring"}  # of the store restored into


def restore(graph: Graph, path: str | Path) -> Summary:
    """Fill an empty store from the backup at `path`. If interrupted, it can be run again."""
    path = Path(path)
    contents = check(path)
    graph.refuse_foreign_labels()
    with graph.lock("data"):
        _make_room(graph)
        _write_graph(graph, path, total=sum(contents["counts"].values()))
        kept = {k: value for k, value in contents["store"].items() if k not in _OWN_PROPERTIES}
        new_id = uuid.uuid4().hex
        graph.write("backup/finish_restore", properties=kept, id=new_id)
        graph.store_id = new_id
    return Summary.of(path, contents["created"], Counter(contents["counts"]))


def _make_room(graph: Graph) -> None:
    [state] = graph.read("backup/state")
    if state["store"].get("restoring"):
        log.info("Clearing what an interrupted restore left.")
        while graph.write("backup/discard")[0]["deleted"]:
            pass
    elif not state["empty"]:
        raise DatabaseError(
            f"The store in {graph.place.name} is not empty, so nothing was restored. "
            "Restore into a new one: `graphrec --home NEW_FOLDER restore FILE`, or "
            "another NEO4J_DATABASE."
        )
    graph.write("backup/begin_restore")


def _write_graph(graph: Graph, path: Path, total: int) -> None:
    ids: dict[tuple[Any, ...], str] = {}

    def write_nodes(batch: list[Entry], tx: Transaction) -> None:
        rows = [[node["label"], node["properties"]] for node in batch]
        [written] = tx.run("backup/write_nodes", rows=rows)
        names = ((label, properties["key"]) for label, properties in rows)
        ids.update(zip(names, written["ids"], strict=True))

    def write_relationships(batch: list[Entry], tx: Transaction) -> None:
        tx.run("backup/write_relationships", rows=list(_links(batch, ids)))

    body = track(itertools.islice(entries(path), 1, total + 1), "Restoring", total=total)
    for are_nodes, section in itertools.groupby(body, lambda line: "label" in line[0]):
        write = write_nodes if are_nodes else write_relationships
        full = steps.TRANSACTION_WEIGHT  # each batch is a transaction of its own
        batches = (Step(partial(write, batch), full) for batch in _batches(section))
        steps.run(graph, [InAnyOrder(batches)])


def _links(batch: list[Entry], ids: dict[tuple[Any, ...], str]) -> Iterator[list[Any]]:
    for link in batch:
        start, end = ids.get(tuple(link["from"])), ids.get(tuple(link["to"]))
        if start and end:  # else a node, such as a search, was deleted while the backup ran
            yield [start, link["type"], end, link["properties"]]


def _batches(lines: Iterable[tuple[Entry, int]]) -> Iterator[list[Entry]]:
    batch, room = [], _BATCH_BYTES
    for entry, size in lines:
        batch.append(entry)
        room -= size
        if len(batch) == BATCH_ROWS or room <= 0:
            yield batch
            batch, room = [], _BATCH_BYTES
    if batch:
        yield batch
