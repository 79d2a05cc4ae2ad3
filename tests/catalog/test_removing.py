import pytest

from graphrec.errors import NotFoundError
from tests.catalog.support import answer, answers, names, patent, revisions, snapshot

ACME = [patent(1, "Ann F. Hall; Bo Ray", "Acme Inc.; HALL ANN F"), patent(2, "Bo Ray; Cy Poe")]
BOLT = [patent(3, "Di Orr; Eve Lund", "Bolt Ltd"), patent(4, "Di Orr; Bo Ray", "Bolt Ltd; Acme")]


def everything(cypher):
    return repr(cypher("MATCH (n) OPTIONAL MATCH (n)-[r]->() RETURN n, properties(r)")).lower()


def test_a_removal_says_what_would_go_and_then_takes_it(catalog, cypher):
    catalog.add(ACME)
    before = snapshot(cypher)
    load = catalog.add(BOLT).load
    answer(cypher, "Di Orr", "Eve Lund", "bolt")
    cypher("MATCH (c {key: 'acme'}), (p {key: 'US9000003'}) CREATE (c)-[:INTERESTED_IN]->(p)")
    (cached := catalog.graph.cache_dir / "vectors").touch()
    loaded = snapshot(cypher)

    preview = catalog.remove_load(load, dry_run=True)
    assert "2 patents, 2 inventors, 1 feedback answer and 1 licensing link." in str(preview)
    assert snapshot(cypher) == loaded and cached.exists()

    assert catalog.remove_load(load) == preview
    assert snapshot(cypher) == before and not cached.exists()
    assert revisions(cypher, "Company") == {"acme": 3}
    assert cypher("MATCH (s:Search) RETURN s") == []
    assert len(catalog.loads()) == 1


def test_removing_a_company_leaves_joint_patents_to_the_other_owner(catalog, cypher):
    catalog.add(ACME + BOLT)
    answer(cypher, "Di Orr", "Bo Ray", "bolt")
    answer(cypher, "Bo Ray", "Cy Poe")
    cypher("CREATE (:Model:_Graphrec {key: 'm', kind: 'partners', company: 'bolt'})")
    removal = catalog.remove_company("bolt")
    assert (removal.patents, removal.reverted, removal.feedback) == (1, 1, 1)
    assert [(c.key, c.patents) for c in catalog.companies()] == [("acme", 3)]
    assert answers(cypher) == [("Bo Ray", "Cy Poe", "acme", True)]
    assert "bolt" not in everything(cypher)


def test_an_erased_person_leaves_no_trace_and_stays_out(catalog, cypher):
    catalog.add([*ACME, patent(5, "Ann Wren"), patent(6, "Ann F. Hall", "Cog AG")])
    [hall] = cypher("MATCH (i {name: 'Ann F. Hall'})-->({key: 'acme'}) RETURN i.id AS id")
    catalog.merge(hall["id"], "Ann Wren")
    catalog.remove_company("cog")
    catalog.group("Apex", "Acme")
    answer(cypher, "Ann F. Hall", "Cy Poe", "apex")
    (cached := catalog.graph.cache_dir / "names").touch()
    assert catalog.erase("Ann Hall").feedback == 1
    assert not cached.exists()
    for records in ([], ACME, [patent(7, "HALL, ANN; Bo Ray", "ACME"), patent(8, "Ann Wren")]):
        if records:
            catalog.add(records)
        assert names(cypher) == ["Bo Ray", "Cy Poe"]
        assert not any(word in everything(cypher) for word in ("hall", "wren", "secret"))
    catalog.undo()
    catalog.add(ACME)
    assert "Ann F. Hall" in names(cypher)


def test_erasing_spares_namesakes(catalog, cypher):
    records = [
        patent(1, "Ann Hall=E1; Ann Hall=E2"),
        patent(2, "Ann Hall", "Bolt Ltd"),
        patent(3, "Ann D. Hall; Ann F. Hall", "Cog AG"),
    ]
    catalog.add(records)
    catalog.erase("E1")
    catalog.erase("Ann D. Hall")
    catalog.add(records)
    assert names(cypher) == ["Ann F. Hall", "Ann Hall", "Ann Hall"]
    assert cypher("MATCH (i:Inventor {id: 'E1'}) RETURN i") == []


def test_erasing_covers_other_spellings_throughout_a_group(catalog, cypher):
    catalog.add([patent(1, "John A. Smith; Bo Ray"), patent(2, "John Smith; Bo Ray"), *BOLT])
    catalog.erase("John A. Smith")
    catalog.group("Acme", "Bolt")
    report = catalog.add(
        [
            patent(5, "John Adam Smith"),
            patent(6, "SMITH, JOHN A", "Bolt Ltd"),
            patent(7, "John Smith"),
            patent(8, "John B. Smith"),
            patent(9, "John Alan Smith", "Cog AG"),
        ]
    )
    assert [n for n in names(cypher) if "Smith" in n] == ["John Alan Smith", "John B. Smith"]
    assert "Mentions of erased people that were left out: 3." in report.notes


def test_someone_elses_relationships_survive(catalog, cypher):
    load = catalog.add(ACME).load
    cypher(
        """CREATE (note:Note {text: 'theirs'}) WITH note
        MATCH (n:Patent|Inventor|Company) CREATE (note)-[:FEEDBACK]->(n)"""
    )
    assert catalog.status().feedback == 0
    catalog.remove_load(load)
    rows = cypher("MATCH (:Note {text: 'theirs'})-->(n) RETURN labels(n) AS labels, n")
    assert rows == [{"labels": [], "n": {}}] * 6
    assert snapshot(cypher) == []


def test_commands_ask_first(cli, catalog, tmp_path):
    sheet = tmp_path / "export.csv"
    sheet.write_text("id,title,date,assignees,inventors\n1001,Ladder,2020,Acme,Ann Hall\n")
    cli("load", sheet)
    for command in ("loads remove export.csv", "companies remove acme", "people erase hall"):
        refused = cli(*command.split(), input="n\n")
        assert refused.exit_code == 1 and "1 inventor," in refused.stderr
    assert "export.csv" in cli("loads", "list", "--format", "csv").stdout
    assert cli("loads", "remove", "export.csv", "--yes").exit_code == 0
    assert catalog.status().patents == 0
    with pytest.raises(NotFoundError, match="no load"):
        catalog.remove_load("export.csv")
