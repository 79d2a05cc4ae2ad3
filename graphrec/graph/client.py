"""The one way to the database: named queries in managed transactions."""

import contextlib
import logging
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import neo4j

from graphrec.errors import DatabaseError
from graphrec.graph import queries
from graphrec.graph.faults import DRIVER_ERRORS, Place
from graphrec.graph.folders import private_folder
from graphrec.progress import log

T = TypeVar("T")
Row: TypeAlias = dict[str, Any]

RETRY_SECONDS = 4  # outlasts a deadlock, yet reports an outage promptly
CLUSTER_RETRY_SECONDS = 30  # outlasts the election of a new leader

# Without a handler, Python would print the driver's every retry.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class Transaction:
    """Queries that commit together or not at all."""

    def __init__(self, inner: neo4j.ManagedTransaction | neo4j.Transaction) -> None:
        self._inner = inner

    def run(self, name: str, /, **params: Any) -> list[Row]:
        return list(self.stream(name, **params))

    def stream(self, name: str, /, **params: Any) -> Iterator[Row]:
        """The rows of a query as they arrive, for results too large to hold."""
        return self.execute(queries.pinned(queries.text(name)), params)

    def execute(self, statement: str, params: Row | None = None) -> Iterator[Row]:
        """Run Cypher given as text. Anything but the schema's upkeep names a file instead."""
        # The driver keeps what it has sent until a garbage collection, which a load puts off.
        lent = {name: [*value] for name, value in (params or {}).items() if type(value) is list}
        result = self._inner.run(statement, (params or {}) | lent)
        for rows in lent.values():
            rows.clear()
        columns = result.keys()
        # Result.data() would walk every nested list in Python.
        return (dict(zip(columns, record, strict=True)) for record in result)


class _HeldLocks(threading.local):
    def __init__(self) -> None:
        self.by_name: dict[str, Transaction] = {}


class Graph:
    """A connection to one store. Threads may share it; each read sees its earlier writes."""

    def __init__(
        self,
        driver: neo4j.Driver,
        place: Place,
        home: Path,
        *,
        database: str | None = None,
        owns_driver: bool = True,
    ) -> None:
        self.driver = driver
        self.database = database
        self.place = place
        self.store_id = ""  # known once the store has been opened
        self._home = home
        self._owns_driver = owns_driver
        self._bookmarks = neo4j.GraphDatabase.bookmark_manager()
        self._held = _HeldLocks()
        self._confirming = threading.Lock()  # a lock's transaction serves one thread at a time

    def read(self, name: str, /, **params: Any) -> list[Row]:
        return self.transaction(lambda tx: tx.run(name, **params), write=False)

    def write(self, name: str, /, **params: Any) -> list[Row]:
        return self.transaction(lambda tx: tx.run(name, **params))

    def transaction(self, work: Callable[[Transaction], T], write: bool = True) -> T:
        """Run `work` in one transaction. After a passing fault it runs again, from its start."""

        def attempt(inner: neo4j.ManagedTransaction) -> T:
            result = work(Transaction(inner))
            if write:
                self._confirm_locks(list(self._held.by_name.values()))
            return result

        with self.place.explaining(), self._session() as session:
            return (session.execute_write if write else session.execute_read)(attempt)

    def under_my_locks(self, work: Callable[[Transaction], T]) -> Callable[[], T]:
        """A write for another thread to run, which commits only while this thread's locks hold."""
        holders = list(self._held.by_name.values())

        def confirmed(tx: Transaction) -> T:
            result = work(tx)
            self._confirm_locks(holders)
            return result

        return lambda: self.transaction(confirmed)

    def is_locked(self, name: str) -> bool:
        """Whether anyone holds the lock or waits for it, as far as this account may see."""
        return bool(self.write("store/lock_holders", name=name))  # only the leader knows

    @contextlib.contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Keep out every other thread and process that asks for `name`. A holder may ask again.

        The lock is a transaction left open, so the server frees it when its holder dies.
        """
        if name in self._held.by_name:
            yield
            return
        with contextlib.ExitStack() as stack:
            with self.place.explaining(), _note_if_slow("Waiting for another graphrec command..."):
                session = self._session()
                stack.callback(_close_quietly, session)
                holder = Transaction(session.begin_transaction({"graphrec_lock": name}, timeout=0))
                holder.run("store/take_lock", name=name)
            self._held.by_name[name] = holder
            stack.callback(self._held.by_name.pop, name)
            # The bookmark of a write makes a cluster's readers catch up with the last holder.
            self.write("store/ping")
            yield

    def refuse_foreign_labels(self) -> None:
        """Raise if something other than graphrec has nodes with graphrec's labels."""
        # The counts take constant time, but a writer can skew them; only the scan is proof.
        if self.read("store/count_unmarked")[0]["unmarked"] == 0:
            return
        if labels := [row["label"] for row in self.read("store/foreign_labels")]:
            raise DatabaseError(
                f"Something else keeps nodes labelled {', '.join(labels)} in {self.place.name}, "
                "and graphrec needs those labels for itself. Nothing was changed. Name another "
                "database with NEO4J_DATABASE, or unset NEO4J_URI to use the local store."
            )

    @property
    def cache_dir(self) -> Path:
        """This store's private folder for derived files, which may be deleted at any time."""
        return private_folder(private_folder(self._home / "cache") / self.store_id)

    def close(self) -> None:
        if self._owns_driver:
            self.driver.close()

    def _session(self) -> neo4j.Session:
        routed = isinstance(self.driver, neo4j.Neo4jDriver)
        return self.driver.session(
            database=self.database,
            bookmark_manager=self._bookmarks,
            fetch_size=10_000,
            notifications_min_severity="OFF",
            max_transaction_retry_time=CLUSTER_RETRY_SECONDS if routed else RETRY_SECONDS,
            initial_retry_delay=0.05,
            retry_delay_multiplier=1.5,
        )

    def _confirm_locks(self, holders: list[Transaction]) -> None:
        """A restart frees locks, and their holder must not then write on as if it had them."""
        for holder in holders:
            try:
                with self._confirming:
                    holder.run("store/ping")
            except DRIVER_ERRORS as error:
                raise DatabaseError(
                    f"The connection to {self.place.name} broke off midway. Run the command again."
                ) from error


def _close_quietly(session: neo4j.Session) -> None:
    with contextlib.suppress(*DRIVER_ERRORS, BufferError):
        session.close()


@contextlib.contextmanager
def _note_if_slow(note: str) -> Iterator[None]:
    timer = threading.Timer(3, log.info, [note])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
