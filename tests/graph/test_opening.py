"""Opening a database that graphrec did not start, and may have to share."""

import re
import socket
from pathlib import Path

import pytest

import graphrec
from graphrec.errors import DatabaseError
from graphrec.graph import launch, queries, schema

MODEL = Path(__file__).parents[2] / "docs" / "graph-model.md"


def everything(cypher):
    nodes = cypher("MATCH (n) RETURN labels(n) AS labels, properties(n) AS p ORDER BY elementId(n)")
    return nodes, cypher("SHOW INDEXES YIELD name, labelsOrTypes ORDER BY name")


def test_every_documented_label_has_a_unique_key(cypher):
    documented = set(
        re.findall(r"^\| `([A-Z][a-z]\w+)` \|", MODEL.read_text("utf-8"), re.MULTILINE)
    )
    rows = cypher("SHOW CONSTRAINTS YIELD labelsOrTypes, properties WHERE properties = ['key']")
    assert {row["labelsOrTypes"][0] for row in rows} == documented == set(schema.node_labels())


def test_a_new_store_is_at_revision_zero(store, cypher):
    found = cypher("MATCH (s:GraphrecStore:_Graphrec) RETURN s.schema, s.revision, s.id")
    assert found == [{"s.schema": 1, "s.revision": 0, "s.id": store.graph.store_id}]


@pytest.mark.parametrize("scheme", ["bolt", "neo4j"])
def test_the_server_in_use_is_named(store, store_env, monkeypatch, caplog, scheme):
    uri = store_env["NEO4J_URI"].replace("bolt", scheme)
    monkeypatch.setenv("NEO4J_URI", uri)
    with caplog.at_level("INFO", "graphrec"), graphrec.connect() as again:
        assert again.graph.store_id == store.graph.store_id
    assert uri in caplog.text and store_env["NEO4J_PASSWORD"] not in caplog.text


def test_a_callers_driver_stays_open(neo4j_server, store):
    graphrec.connect(driver=neo4j_server.driver).close()
    assert neo4j_server.cypher("RETURN 1 AS one") == [{"one": 1}]


def test_a_store_catches_up_with_new_schema_files(store, cypher):
    cypher("DROP INDEX graphrec_patent_revision")
    cypher("MATCH (s:GraphrecStore) SET s.indexes = 'older', s.revision = 7")
    with graphrec.connect() as again:
        assert again.graph.store_id == store.graph.store_id
    assert cypher("SHOW INDEXES WHERE name = 'graphrec_patent_revision' AND state = 'ONLINE'")
    assert cypher("MATCH (s:GraphrecStore) RETURN s.revision AS r") == [{"r": 7}]


def test_a_newer_store_is_refused_untouched(cypher):
    cypher("MATCH (s:GraphrecStore) SET s.schema = 2, s.indexes = 'newer'")
    before = everything(cypher)
    with pytest.raises(DatabaseError, match="Upgrade graphrec"):
        graphrec.connect()
    assert everything(cypher) == before


def test_foreign_labels_are_refused_before_the_first_write(cypher, neo4j_server):
    neo4j_server.wipe()
    cypher("CREATE (:Company:Customer {name: 'theirs'})")
    before = everything(cypher)
    with pytest.raises(DatabaseError, match="labelled Company in"):
        graphrec.connect()
    assert everything(cypher) == before


def test_each_label_is_refused_when_it_turns_up_later(store, cypher):
    cypher("CREATE (:Customer), (:Patent:_Graphrec {key: 'ours'})")
    store.graph.refuse_foreign_labels()
    for label in schema.node_labels():
        cypher(f"CREATE (:{label} {{theirs: true}})")
        with pytest.raises(DatabaseError, match=f"labelled {label} in"):
            store.graph.refuse_foreign_labels()
        cypher("MATCH (n {theirs: true}) DELETE n")


def test_the_label_check_reads_only_the_count_store(store, neo4j_server):
    query = f"EXPLAIN {queries.text('store/count_unmarked')}"
    plan = neo4j_server.driver.execute_query(query).summary.plan["args"]["string-representation"]
    assert "NodeCountFromCountStore" in plan and "Scan" not in plan


@pytest.mark.parametrize(
    ("name", "target"), [("theirs", "(n:Company) ON n.vat"), ("patent_text", "(n:Doc) ON n.text")]
)
def test_a_clashing_index_is_refused(cypher, neo4j_server, name, target):
    neo4j_server.wipe()
    cypher(f"DROP INDEX {name} IF EXISTS")
    cypher(f"CREATE INDEX {name} FOR {target}")
    try:
        with pytest.raises(DatabaseError, match=f"{name} .* belongs to something else"):
            graphrec.connect()
        assert cypher("MATCH (n) RETURN n") == []
    finally:
        cypher(f"DROP INDEX {name}")


@pytest.mark.parametrize(
    ("setting", "value", "advice"),
    [
        ("NEO4J_PASSWORD", "hunter2", "Check NEO4J_USERNAME and NEO4J_PASSWORD"),
        ("NEO4J_DATABASE", "absent", "Check NEO4J_DATABASE"),
        ("NEO4J_URI", "bolt://neo4j:hunter2@127.0.0.1", "Use NEO4J_USERNAME and NEO4J_PASSWORD"),
        ("NEO4J_URI", "http://127.0.0.1:7474", "should look like neo4j://"),
        ("NEO4J_URI", "127.0.0.1:7687", "should look like neo4j://"),
        ("NEO4J_URI", "bolt://127.0.0.1:port", "should look like neo4j://"),
    ],
)
def test_a_wrong_setting_is_named(cli, store_env, monkeypatch, tmp_path, setting, value, advice):
    monkeypatch.setenv(setting, value)
    result = cli("backup", tmp_path / "backup")
    assert result.exit_code == 1 and advice in result.stderr
    assert "hunter2" not in result.output and store_env["NEO4J_PASSWORD"] not in result.output


@pytest.mark.parametrize("scheme", ["bolt", "neo4j"])
def test_a_server_that_is_down_is_explained(monkeypatch, scheme):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        uri = f"{scheme}://127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("NEO4J_URI", uri)
        with pytest.raises(DatabaseError, match=f"Cannot reach Neo4j at {uri} .* is running"):
            graphrec.connect()


def test_a_server_that_is_too_old_is_refused_before_any_write(cypher, neo4j_server, monkeypatch):
    neo4j_server.wipe()
    monkeypatch.setattr(schema, "OLDEST_SERVER", (9999, 0))
    with pytest.raises(DatabaseError, match=f"is {launch.VERSION}, .* Upgrade it"):
        graphrec.connect()
    assert cypher("MATCH (n) RETURN n") == []


def test_server_versions():
    for version in ("5.26.4", "5.27-aura", "2025.03.0", "2026.01.0"):
        schema.require_supported(version, "the server")
    for version in ("4.4.40", "5.9.0", "5.25.1", "5.26.3", "2025.01.0", "2025.02.0"):
        with pytest.raises(DatabaseError, match=f"is {version}, and graphrec needs Neo4j 5.26"):
            schema.require_supported(version, "the server")
