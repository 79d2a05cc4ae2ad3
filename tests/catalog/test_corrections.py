import json
import random

import pytest

from graphrec.catalog import find
from graphrec.errors import InputError, NotFoundError
from tests.catalog.support import answer, answers, names, patent, snapshot, untidy_portfolio

RECORDS = [
    patent(1, "Ann Hall; Bo Ray", date=20180101),
    patent(2, "Ann Nash; Bo Ray", date=20190101),
    patent(3, "Ann Nash; Cy Poe", date=20200101),
    patent(4, "Bo Ray; Di Orr", "Acme Labs GmbH"),
]


@pytest.fixture
def catalog(store):
    store.catalog.add(RECORDS)
    return store.catalog


def without_recommendations(cypher):
    return [row for row in snapshot(cypher) if "RECOMMENDED" not in row]


def test_a_merge_survives_reloading_and_covers_new_patents(catalog, cypher):
    catalog.merge("Ann Nash", "Ann Hall")
    catalog.add([*RECORDS, patent(5, "Ann Hall", date=20170101)])
    assert find.inventor(catalog.graph, "Ann Hall") == find.inventor(catalog.graph, "Ann Nash")
    assert catalog.status().inventors == 5
    assert cypher("MATCH ()-[t:CO_INVENTED]->() WHERE size(t.dates) = 2 RETURN t.dates") == [
        {"t.dates": [20180101, 20190101]}
    ]


def test_merged_ids_both_find_the_person(catalog):
    catalog.add([patent(5, "Eve Lund=E1"), patent(6, "Eve Berg=E2")])
    catalog.merge("E1", "E2")
    catalog.add([patent(7, "E. B.=E2")])
    assert find.inventor(catalog.graph, "E2").id == "E1"
    assert catalog.status().inventors == 7


def test_feedback_follows_a_merge_and_returns_on_undo(catalog, cypher):
    answer(cypher, "Ann Hall", "Cy Poe", relevant=False, at="2024-02-01")
    answer(cypher, "Ann Nash", "Cy Poe", relevant=True, at="2024-01-01")
    answer(cypher, "Ann Nash", "Ann Hall", at="2024-01-01")
    answer(cypher, "Cy Poe", "Ann Hall")
    before = without_recommendations(cypher)
    catalog.merge("Ann Nash", "Ann Hall")
    assert answers(cypher) == [
        ("Ann Nash", "Cy Poe", "acme", False),
        ("Cy Poe", "Ann Nash", "acme", True),
    ]
    catalog.undo()
    assert without_recommendations(cypher) == before


def test_a_split_survives_reloading_and_leaves_feedback_with_the_person(catalog, cypher):
    answer(cypher, "Ann Nash", "Ann Hall")
    before, nash = snapshot(cypher), find.inventor(catalog.graph, "Ann Nash")
    made = catalog.split("Ann Nash", ["9000002"])
    catalog.add(RECORDS)
    assert names(cypher).count("Ann Nash") == 2
    assert cypher("MATCH (a)-[:FEEDBACK]->() RETURN a.key AS key") == [{"key": nash.key}]
    catalog.undo(made.id)
    assert without_recommendations(cypher) == [r for r in before if "RECOMMENDED" not in r]


def test_corrections_keep_their_order_however_they_are_stored(catalog, cypher):
    made = [catalog.merge("Ann Nash", "Ann Hall").id, catalog.group("Acme", "Acme Labs").id]
    assert [row.id for row in catalog.corrections()] == made
    cypher("MATCH (c:Correction) SET c.number = 3 - c.number")
    assert [row.id for row in catalog.corrections()] == made[::-1]


def test_impossible_corrections_are_explained(catalog):
    with pytest.raises(InputError, match="one person already"):
        catalog.merge("Ann Hall", "Hall, Ann")
    with pytest.raises(InputError, match="not an inventor of US9000001"):
        catalog.split("Ann Nash", ["US9000001"])
    with pytest.raises(InputError, match="not all"):
        catalog.split("Ann Nash", spelling="ann nash")
    with pytest.raises(InputError, match="one company already"):
        catalog.group("Acme", "ACME INC")
    with pytest.raises(NotFoundError, match="no correction"):
        catalog.undo()
    assert len(catalog.corrections()) == 0


@pytest.mark.parametrize(("parent", "key"), [("Acme", "acme"), ("Apex Holding", "apex-holding")])
def test_grouping_joins_colleagues_and_moves_feedback(catalog, cypher, parent, key):
    answer(cypher, "Di Orr", "Di Orr", "acme-labs")
    cypher(
        """MATCH (a)-[old:FEEDBACK]->(), (a)-[:CO_INVENTED]-(b)
        CREATE (a)-[new:FEEDBACK]->(b) SET new = properties(old) DELETE old"""
    )
    cypher("MATCH (c:Company {key: 'acme-labs'}), (p:Patent) CREATE (c)-[:INTERESTED_IN]->(p)")
    before = without_recommendations(cypher)
    catalog.group(parent, "Acme Labs", "Acme")
    catalog.add(RECORDS)
    assert [(c.key, c.patents, c.inventors) for c in catalog.companies()] == [(key, 4, 5)]
    assert find.company(catalog.graph, "acme labs").key == key
    assert answers(cypher) == [("Di Orr", "Bo Ray", key, True)]
    assert catalog.status().licensing_links == 4
    catalog.undo()
    assert without_recommendations(cypher) == before


@pytest.mark.parametrize("seed", range(3))
def test_corrections_and_loads_equal_deriving_everything_anew(store, cypher, seed):
    rng, records, catalog = random.Random(seed), untidy_portfolio(seed), store.catalog
    catalog.add(records[:45])
    for record in records[45:51]:
        people = cypher(
            """MATCH (i:Inventor)-[:INVENTED]->(p) WITH i, p ORDER BY p.key
            WITH i, collect(p.id) AS patents WHERE size(patents) > 1
            RETURN i.id AS id, patents ORDER BY id"""
        )
        one, other = rng.sample(people, 2)
        if rng.random() < 0.5:
            catalog.merge(one["id"], other["id"])
        else:
            catalog.split(one["id"], one["patents"][:1])
        catalog.add([record])
    catalog.group("Acme", "Cog")
    catalog.undo(catalog.corrections()[1].id)
    for record in records[51:]:
        catalog.add([record])
    step_by_step = snapshot(cypher)
    cypher("MATCH (store:GraphrecStore) SET store.unfinished = true")
    catalog.recover()
    assert snapshot(cypher) == step_by_step


def test_likely_duplicates_are_listed(catalog):
    catalog.add(
        [
            patent(5, "Ann Nashh; Cy Poe"),
            patent(6, "James Lund=E1"),
            patent(7, "Jim Lund=E2"),
            patent(8, "Di Orr", "Acme Inc.; アクメ株式会社"),
        ]
    )
    assert [(d.name, d.other_name, d.shared_co_inventors) for d in catalog.duplicate_people()] == [
        ("Ann Nash", "Ann Nashh", 1),
        ("Jim Lund", "James Lund", 0),
    ]
    assert {(d.company, d.duplicate, d.reason) for d in catalog.duplicate_companies()} == {
        ("Acme Inc.", "Acme Labs GmbH", "longer name"),
        ("Acme Inc.", "アクメ株式会社", "other script"),
    }


def test_correction_commands(catalog, cli):
    for command in (
        ["people", "merge", "Ann Nash", "Ann Hall"],
        ["people", "split", "Ann Nash", "--spelling", "Ann Hall"],
        ["companies", "group", "Acme", "Acme Labs"],
        ["people", "duplicates"],
        ["companies", "duplicates"],
        ["companies", "list"],
        ["corrections", "undo"],
    ):
        assert cli(*command).exit_code == 0
    listed = json.loads(cli("corrections", "list", "--format", "json").stdout)
    assert [row["kind"] for row in listed] == ["merge", "split"]
    assert cli("people", "split", "Ann Nash").exit_code == 2
