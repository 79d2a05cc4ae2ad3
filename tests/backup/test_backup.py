import gzip
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

import graphrec
from graphrec.backup import backup, restore, saving
from graphrec.backup.file import RELATIONSHIP_TYPES
from graphrec.errors import DatabaseError, InputError
from graphrec.graph import queries

AWKWARD = "=Zoë \"'}) DELETE n //\\u0041\n\u2028\x1b[2J 山田"
SAMPLE = """
MATCH (store:GraphrecStore) SET store.revision = 4
CREATE (a:Inventor:_Graphrec {key: 'a', name: $text}), (b:Inventor:_Graphrec {key: 'b'}),
       (p:Patent:_Graphrec {key: 'a', classes: [], dead: false, title_terms: 'gearbox'}),
       (c:Company:_Graphrec {key: 'c'}), (s:Search:_Graphrec {key: 's', topic: $text}),
       (:Model:_Graphrec {key: 'm', weights: [1.0, 0.1 + 0.2, -1e-300], big: 9007199254740993}),
       (a)-[:INVENTED {name: $text}]->(p)<-[:INVENTED]-(b), (p)-[:ASSIGNED_TO]->(c),
       (a)-[:CO_INVENTED {dates: [20200101, 20210101]}]->(b), (a)-[:SEARCHED]->(s),
       (a)-[:FEEDBACK {search: 's', relevant: true}]->(b),
       (a)-[:FEEDBACK {search: 't', relevant: false}]->(b)
"""
DIE_AFTER_NODES = """
import psutil, graphrec.backup.restoring, graphrec.cli
graphrec.backup.restoring._links = lambda *_: psutil.Process().kill()
graphrec.cli.main()
"""


@pytest.fixture
def saved(store, cypher, tmp_path):
    """A backup of a small store, which is still there."""
    cypher(SAMPLE, text=AWKWARD)
    backup(store.graph, tmp_path / "store.backup")
    return tmp_path / "store.backup"


def contents(cypher):
    """The whole database but the store's id, in a form that tells 1 from 1.0."""
    nodes = cypher("MATCH (n) RETURN labels(n) AS labels, properties(n) AS p")
    for node in nodes:
        node["labels"].sort()
        if "GraphrecStore" in node["labels"]:
            del node["p"]["id"]
    links = cypher("MATCH (a)-[r]->(b) RETURN a.key, a:Patent, type(r), properties(r), b.key")
    return sorted(json.dumps(row, sort_keys=True) for row in nodes + links)


def rewrite(path, change):
    path.write_bytes(gzip.compress(change(gzip.decompress(path.read_bytes()))))


def test_a_restored_store_equals_the_original_under_a_new_id(
    store, saved, cli, cypher, neo4j_server
):
    original = contents(cypher)
    neo4j_server.wipe()
    summary = json.loads(cli("restore", saved, "--format", "json").stdout)
    assert (summary["nodes"], summary["relationships"], summary["feedback"]) == (6, 7, 2)
    assert contents(cypher) == original
    assert cypher("CALL db.index.fulltext.queryNodes('patent_text', 'gearbox')")
    with graphrec.connect() as restored:
        assert restored.graph.store_id not in ("", store.graph.store_id)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_the_file_is_private(saved):
    assert saved.stat().st_mode & 0o077 == 0


def test_foreign_data_is_neither_saved_nor_touched(store, saved, cli, cypher):
    original = contents(cypher)
    cypher("""MATCH (a:Inventor {key: 'a'}), (b:Inventor {key: 'b'}) SET a:Theirs
              CREATE (a)-[:THEIRS]->(b), (a)-[:FEEDBACK]->(:Theirs), (:Company {key: 'theirs'})""")
    assert cli("backup", saved).exit_code == 0  # although other commands refuse this database now
    assert b"theirs" not in gzip.decompress(saved.read_bytes()).lower()

    cypher("MATCH (n:_Graphrec WHERE NOT n:GraphrecStore) DETACH DELETE n")
    assert "labelled Company" in cli("restore", saved).stderr
    cypher("MATCH (n:Company) DELETE n")
    assert cli("restore", saved).exit_code == 0
    assert cypher("MATCH (n:Theirs) DELETE n RETURN count(*) AS kept") == [{"kept": 1}]
    assert contents(cypher) == original


def test_every_relationship_type_that_a_query_uses_is_saved():
    source = "".join(path.read_text("utf-8") for path in queries.ROOT.rglob("*.cypher"))
    used = {name for types in re.findall(r"-\[\w*:([A-Z_|]+)", source) for name in types.split("|")}
    assert "INVENTED" in used and used <= set(RELATIONSHIP_TYPES)


def test_a_store_that_is_not_empty_is_refused(store, saved, cypher):
    before = contents(cypher)
    with pytest.raises(DatabaseError, match="not empty"):
        restore(store.graph, saved)
    assert contents(cypher) == before


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.replace(b'_backup":1', b'_backup":2'), "newer graphrec"),
        (lambda text: text.replace(b'"schema":1', b'"schema":2'), "newer graphrec"),
        (lambda text: text[: text.index(b'{"counts"')], "cut short"),
        (lambda text: re.sub(rb'.*"SEARCHED",.*"from".*\n', b"", text), "damaged"),
        (lambda text: text.replace(b'"Model"', b'"Other"'), "damaged"),
        (lambda text: text + text, "damaged"),
        (lambda text: b"id,title\n", "not a graphrec backup"),
    ],
)
def test_an_unusable_file_changes_nothing(saved, neo4j_server, tmp_path, change, message):
    rewrite(saved, change)
    with neo4j_server.empty_store(tmp_path) as empty:
        before = contents(neo4j_server.cypher)
        with pytest.raises(InputError, match=message):
            restore(empty.graph, saved)
    assert contents(neo4j_server.cypher) == before


def test_a_file_cut_anywhere_is_refused(saved, neo4j_server, tmp_path):
    whole = saved.read_bytes()
    with neo4j_server.empty_store(tmp_path) as empty:
        for length in range(len(whole)):
            saved.write_bytes(whole[:length])
            with pytest.raises(InputError):
                restore(empty.graph, saved)


def test_a_killed_restore_is_reported_and_can_be_repeated(
    saved, cli, cypher, neo4j_server, tmp_path
):
    original = contents(cypher)
    neo4j_server.wipe()
    assert subprocess.run([sys.executable, "-c", DIE_AFTER_NODES, "restore", saved]).returncode
    assert cypher("MATCH (n:Inventor) RETURN n")
    with pytest.raises(DatabaseError, match="has not finished"):
        graphrec.connect()
    assert "has not finished" in cli("backup", tmp_path / "other").stderr
    assert cli("restore", saved).exit_code == 0
    assert contents(cypher) == original


def test_a_backup_that_fails_midway_keeps_the_old_file(store, saved, cypher):
    good = saved.read_bytes()
    cypher("MATCH (n:Model) SET n.theirs = date()")
    with pytest.raises(InputError, match="Date property"):
        backup(store.graph, saved)
    assert saved.read_bytes() == good
    assert list(saved.parent.iterdir()) == [saved]


def test_a_slip_of_the_hand_overwrites_nothing(saved, cli, neo4j_server, tmp_path):
    good, patents = saved.read_bytes(), tmp_path / "patents.csv"
    patents.write_text("id,title\n")
    assert "not a graphrec backup" in cli("backup", patents).stderr
    assert "no folder" in cli("backup", tmp_path / "absent" / "file").stderr
    neo4j_server.wipe()
    assert "Did you mean `graphrec restore`" in cli("backup", saved).stderr
    assert (saved.read_bytes(), patents.read_text()) == (good, "id,title\n")


def test_a_backup_waits_for_a_change_to_the_patents(store, saved, cypher):
    with ThreadPoolExecutor(1) as pool:
        with store.graph.lock("data"):
            waiting = pool.submit(backup, store.graph, saved)
            assert not wait([waiting], timeout=0.3).done
            cypher("CREATE (:Patent:_Graphrec {key: 'late'})")
        assert waiting.result().patents == 2


def test_searches_made_and_forgotten_meanwhile_leave_a_sound_backup(
    store, saved, cypher, neo4j_server, monkeypatch, tmp_path
):
    read_nodes = saving._nodes

    def nodes_after_a_change(tx):
        cypher("""MATCH (a:Inventor {key: 'a'}), (old:Search) DETACH DELETE old
                  CREATE (a)-[:SEARCHED]->(:Search:_Graphrec {key: 'new'})""")
        return read_nodes(tx)

    monkeypatch.setattr(saving, "_nodes", nodes_after_a_change)
    backup(store.graph, saved)
    with neo4j_server.empty_store(tmp_path) as empty:
        restore(empty.graph, saved)
    assert (
        cypher("MATCH ()-[r:FEEDBACK|SEARCHED]->() RETURN type(r) AS t") == [{"t": "FEEDBACK"}] * 2
    )
