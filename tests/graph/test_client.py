import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from neo4j.exceptions import Neo4jError

from graphrec.errors import DatabaseError
from graphrec.graph import queries
from graphrec.graph.faults import Place

QUERIES = {
    "add": "UNWIND $rows AS key CREATE (:Search:_Graphrec {key: key}) RETURN count(*) AS added",
    "keys": "MATCH (s:Search) RETURN s.key AS key ORDER BY key",
    "echo": "RETURN $name AS name",
    "revision": "MATCH (s:GraphrecStore) RETURN s.revision AS revision",
    "set_revision": "MATCH (s:GraphrecStore) SET s.revision = $revision",
}


@pytest.fixture
def graph(store, monkeypatch):
    real = queries.text
    monkeypatch.setattr(queries, "text", lambda name: QUERIES.get(name) or real(name))
    return store.graph


def test_a_parameter_may_be_called_name_and_stays_text(graph):
    text = "'}) DETACH DELETE n //"
    assert graph.read("echo", name=text) == [{"name": text}]


def test_a_failed_transaction_leaves_nothing(graph):
    def work(tx):
        tx.run("add", rows=["a", "b"])
        tx.run("add", rows=["a"])

    with pytest.raises(DatabaseError, match="already exists"):
        graph.transaction(work)
    assert graph.read("keys") == []


def test_a_read_cannot_write(graph):
    with pytest.raises(DatabaseError):
        graph.read("add", rows=["a"])
    assert graph.read("keys") == []


def test_a_lock_prevents_lost_updates(graph, cypher):
    def increment(_):
        with graph.lock("counter"):
            graph.write("set_revision", revision=graph.read("revision")[0]["revision"] + 1)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(increment, range(64)))
    assert graph.read("revision") == [{"revision": 64}]
    assert cypher("MATCH (lock:GraphrecLock) RETURN lock") == []


def test_a_holder_may_lock_again_and_other_names_stay_free(graph):
    def revision_under(name):
        with graph.lock(name):
            return graph.read("revision")

    with graph.lock("data"), ThreadPoolExecutor(1) as pool:
        assert revision_under("data") == pool.submit(revision_under, "other").result(60)


def test_a_lock_is_freed_when_its_holder_is_killed(graph):
    program = (
        "import graphrec\nwith graphrec.connect().graph.lock('data'): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    taken = threading.Event()

    def take():
        with graph.lock("data"):
            taken.set()

    with subprocess.Popen([sys.executable, "-c", program], **pipes) as holder:
        assert holder.stdout.readline()
        threading.Thread(target=take, daemon=True).start()
        assert not taken.wait(0.5)
        holder.kill()
    assert taken.wait(60)


def test_a_holder_that_lost_its_lock_cannot_write(graph, cypher):
    with graph.lock("data"):
        idle = cypher("SHOW TRANSACTIONS YIELD transactionId AS id, currentQuery AS q WHERE q = ''")
        cypher("TERMINATE TRANSACTIONS $ids", ids=[row["id"] for row in idle])
        with pytest.raises(DatabaseError, match="broke off"):
            graph.write("add", rows=["a"])
    assert graph.read("keys") == []


def test_the_cache_folder_is_private_and_comes_back(graph):
    graph.cache_dir.rmdir()
    assert graph.cache_dir.is_dir()
    assert sys.platform == "win32" or graph.cache_dir.stat().st_mode & 0o077 == 0


def test_a_helper_thread_stops_writing_when_the_lock_is_lost(graph, cypher):
    assert not graph.is_locked("data")
    with graph.lock("data"), ThreadPoolExecutor(1) as helper:
        assert graph.is_locked("data")
        [holder] = graph.write("store/lock_holders", name="data")
        cypher("TERMINATE TRANSACTIONS $id", id=holder["transactionId"])
        writing = helper.submit(graph.under_my_locks(lambda tx: tx.run("add", rows=["a"])))
        with pytest.raises(DatabaseError, match="broke off midway"):
            writing.result()
    assert graph.read("keys") == []


@pytest.mark.parametrize(
    ("code", "advice"),
    [("General.ForbiddenOnReadOnlyDatabase", "is read-only"), ("Cluster.NotALeader", "neo4j://")],
)
def test_a_server_that_takes_no_writes_is_named(code, advice):
    with pytest.raises(DatabaseError, match=advice), Place("the server").explaining():
        raise Neo4jError._hydrate_neo4j(code=f"Neo.ClientError.{code}", message="No writes.")
