"""Writing a backup from a store that is in use."""

import contextlib
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from graphrec.backup.file import FORMAT, RELATIONSHIP_TYPES, Entry, Summary, append, is_backup, kind
from graphrec.days import now
from graphrec.errors import DatabaseError, InputError
from graphrec.graph import Graph, Transaction
from graphrec.graph.faults import ReadOnlyError
from graphrec.graph.folders import replacing
from graphrec.graph.schema import node_labels
from graphrec.progress import track


def backup(graph: Graph, path: str | Path) -> Summary:
    """Write the store to `path`, for this user's eyes only. An older backup there is replaced.

    Loads and corrections wait meanwhile; searches and feedback go on.
    """
    path = Path(path).resolve()
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(ReadOnlyError):  # such an account relies on the last check below
            stack.enter_context(graph.lock("data"))
        [state] = graph.read("backup/state")
        if state["store"].get("restoring"):
            raise DatabaseError("A restore into this store has not finished. Run it again first.")
        _check_destination(path, store_is_empty=state["empty"])
        created = now()
        file = stack.enter_context(replacing(path))
        append(file, [{"graphrec_backup": FORMAT, "created": created, "store": state["store"]}])
        counts = _write_graph(graph, file, path.parent)
        append(file, [{"counts": counts}])
        if graph.read("backup/state")[0]["store"]["revision"] != state["store"]["revision"]:
            raise DatabaseError("The patents changed during the backup. Run it again.")
    return Summary.of(path, created, counts)


def _check_destination(path: Path, *, store_is_empty: bool) -> None:
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent}. Create it, or name another file.")
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return
    if not (path.is_file() and is_backup(path)):
        raise InputError(f"{path} exists and is not a graphrec backup. Name another file.")
    if store_is_empty:
        raise InputError(
            f"This store is empty, so the backup {path} was kept. Did you mean `graphrec restore`?"
        )


def _write_graph(graph: Graph, file: IO[bytes], scratch: Path) -> Counter[str]:
    # Relationships are read first, so that an answer given meanwhile cannot lack its search.
    with tempfile.TemporaryFile(dir=scratch) as held_back:
        counts = _write_section(graph, held_back, _relationships)
        counts += _write_section(graph, file, _nodes)
        held_back.seek(0)
        shutil.copyfileobj(held_back, file)
    return counts


def _write_section(
    graph: Graph, file: IO[bytes], read: Callable[[Transaction], Iterator[Entry]]
) -> Counter[str]:
    start = file.tell()

    def attempt(tx: Transaction) -> Counter[str]:
        counts: Counter[str] = Counter()

        def counted(entry: Entry) -> Entry:
            counts[kind(entry)] += 1
            return entry

        file.seek(start)
        file.truncate()
        append(file, map(counted, track(read(tx), "Backing up")))
        return counts

    return graph.transaction(attempt, write=False)


def _nodes(tx: Transaction) -> Iterator[Entry]:
    return tx.stream("backup/nodes", labels=node_labels())


def _relationships(tx: Transaction) -> Iterator[Entry]:
    for row in tx.stream("backup/relationships", labels=node_labels(), types=RELATIONSHIP_TYPES):
        start = [row["label"], row["key"]]
        for name, label, key, properties in row["links"]:
            yield {"type": name, "from": start, "to": [label, key], "properties": properties}
