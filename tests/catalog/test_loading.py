import json
import random
import signal
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import graphrec
from graphrec.catalog import steps
from graphrec.catalog.entries import Entry
from graphrec.errors import DatabaseError, InputError
from graphrec.text import fulltext
from tests.catalog.support import (
    answer,
    answers,
    from_scratch,
    names,
    patent,
    revisions,
    snapshot,
    syllabic_portfolio,
    untidy_portfolio,
)


def ties(cypher):
    rows = cypher(
        """MATCH (a:Inventor)-[t:CO_INVENTED]->(b:Inventor) WHERE a.key < b.key
        AND t.first = t.dates[0] AND t.last = t.dates[-1]
        RETURN [a.name, b.name] AS pair, t.company AS company, t.dates AS dates"""
    )
    return sorted((*sorted(row["pair"]), row["company"], row["dates"]) for row in rows)


def test_a_patent_has_what_the_recommenders_read(catalog, cypher):
    record = patent(
        1,
        "HALL, ANN; Bo Ray=E7; Ann Hall",
        title="Folding ladders",
        abstract="Rungs fold.",
        priority_date=20180102,
        classes=("E06C   1/38",),
        legal_status="Expired - Fee Related",
    )
    catalog.add([record])
    [row] = cypher("MATCH (p:Patent:_Graphrec) RETURN properties(p) AS p")
    assert row["p"].items() >= {
        "date": 20180102,
        "invention": "US9000001",
        "classes": ["E06C1/38"],
        "dead": True,
        "revision": 1,
        "scope": fulltext.scope(["acme"], 20180102),
        **fulltext.text_properties("Folding ladders", "Rungs fold."),
    }.items()  # fmt: skip
    assert ties(cypher) == [("Ann Hall", "Bo Ray", "acme", [20180102])]
    assert cypher("MATCH (:Inventor {id: 'E7'})-[w:INVENTS_FOR]->(c) RETURN w {.*}, c.patents") == [
        {"w": {"first": 20180102, "last": 20180102, "patents": 1}, "c.patents": 1}
    ]


def test_an_application_and_its_grant_are_one_collaboration(catalog, cypher):
    catalog.add([patent(1, "Ann Hall; Bo Ray", title="Folding ladder", date=20210101)])
    catalog.add([patent("US20190000001A1", "HALL ANN; RAY BO", title="FOLDING LADDER")])
    catalog.add([patent(2, "Ann Hall; Bo Ray", date=20220101)])
    assert ties(cypher) == [("Ann Hall", "Bo Ray", "acme", [20200601, 20220101])]


def test_loading_twice_equals_once(catalog, cypher):
    records = untidy_portfolio(0)
    first = catalog.add(records)
    once = snapshot(cypher), revisions(cypher, "Patent|Company|GraphrecStore")
    again = catalog.add(records[::-1])
    assert (first.added, again.added, again.updated, again.unchanged) == (60, 0, 0, 60)
    assert (snapshot(cypher), revisions(cypher, "Patent|Company|GraphrecStore")) == once
    assert len(catalog.loads()) == 1


def test_loads_are_listed_in_order_however_fast_they_follow_each_other(catalog):
    loaded = [catalog.add([patent(number, "Ann Hall")]).load for number in range(12)]
    assert [load.id for load in catalog.loads()] == loaded


@pytest.mark.parametrize("seed", range(4))
def test_parts_in_any_order_equal_the_whole(store, cypher, seed):
    records = untidy_portfolio(seed)
    whole = from_scratch(store, cypher, records)
    random.Random(seed).shuffle(records)
    parts = [records[:40], records[40:50], *([record] for record in records[50:])]
    assert from_scratch(store, cypher, *parts) == whole


@pytest.mark.parametrize("seed", range(3))
def test_small_changes_among_chains_of_possible_matches_equal_a_whole_load(store, cypher, seed):
    records = syllabic_portfolio(seed)
    old, new = records[:-8], records[-8:]
    whole, without = from_scratch(store, cypher, records), from_scratch(store, cypher, old)
    loads = [store.catalog.add([record]).load for record in new]
    assert snapshot(cypher) == whole
    for load in loads:
        store.catalog.remove_load(load)
    assert snapshot(cypher) == without


def test_a_possible_match_with_no_shared_evidence_ends_the_reading_back(catalog, monkeypatch):
    chain = ["Wei Min Liu", "Wei Liu", "Wei Jun Liu", "Jun Wei", "Jun Ho Wei"]
    catalog.add([patent(number, name) for number, name in enumerate(chain)])
    read, original = [], Entry.read
    monkeypatch.setattr(
        Entry, "read", lambda row, groups: read.append(row[0]) or original(row, groups)
    )
    catalog.add([patent(9, "Wei Min Liu")])
    assert sorted(read) == ["US9000000", "US9000001"]


@pytest.mark.parametrize("seed", range(3))
def test_a_newer_export_corrects_and_its_removal_restores(store, cypher, seed):
    old = untidy_portfolio(seed)
    new = untidy_portfolio(seed + 100)[:3]
    corrected = from_scratch(store, cypher, old + new)
    before = from_scratch(store, cypher, old)
    report = store.catalog.add(new)
    assert report.updated == 3
    assert snapshot(cypher) == corrected != before
    store.catalog.remove_load(report.load)
    assert snapshot(cypher) == before


def test_someone_who_joins_a_company_brings_all_their_names(store, cypher):
    old = [patent(1, "Ann Hall=E1", "Bolt Ltd"), patent(2, "Ann Hall")]
    new = [patent(3, "Ann Nash=E1")]
    assert from_scratch(store, cypher, old, new) == from_scratch(store, cypher, old + new)
    assert len(names(cypher)) == 1


def test_a_small_load_respects_families_that_it_sees_only_in_part(store, cypher):
    old = [
        patent(1, "Ann Hall; Bo Ray", family_id="7"),
        patent(2, "Cy Poe", family_id="7", related_ids=("US9000003",)),
        patent(3, "Ann Hall; Bo Ray", date=20210101),
    ]
    from_scratch(store, cypher, old, [patent(4, "Ann Hall; Bo Ray", date=20220101)])
    assert ties(cypher) == [("Ann Hall", "Bo Ray", "acme", [20200601, 20220101])]


def test_two_sources_give_one_patent_in_either_order(store, cypher):
    rich = patent(
        "9000001", "Ann F. Hall=E1; Bo Ray=E2", abstract="Rungs fold.", classes=("E06C1/38",)
    )
    poor = patent("US 9000001 B2", "RAY BO; HALL ANN", "ACME INC", title=rich.title.upper())
    one_way = from_scratch(store, cypher, [rich], [poor])
    assert from_scratch(store, cypher, [poor], [rich]) == one_way
    assert cypher(
        "MATCH (i)-[:INVENTED]->(p) RETURN i.id, p.abstract, p.classes ORDER BY i.id"
    ) == [
        {"i.id": id, "p.abstract": "Rungs fold.", "p.classes": ["E06C1/38"]} for id in ("E1", "E2")
    ]


def test_only_what_changed_gets_a_new_revision(catalog, cypher):
    records = [patent(1, "Ann Hall"), patent(2, "Ann Hall"), patent(3, "Cy Poe", "Bolt Ltd")]
    catalog.add([*records, patent(4, "Di Orr", "Cog AG"), patent(5, "Di Orr", "Cog AG")])
    catalog.add([*records, patent(4, "Di Orr"), patent(6, "Ann Hall", date=20230101)])
    moved = {key for key, revision in revisions(cypher, "Patent").items() if revision == 2}
    assert moved == {"US9000004", "US9000005", "US9000006"}  # 5 is now Di Orr's first at Cog
    assert revisions(cypher, "Company|GraphrecStore") == {
        "acme": 2,
        "cog": 2,
        "bolt": 1,
        "store": 2,
    }


def test_owners(catalog, cypher):
    catalog.add(
        [
            patent(1, "Ann Hall; Bo Ray", "HALL ANN; Acme Inc.; Bolt Ltd"),
            patent(2, "Cy Poe; Di Orr", ""),
            patent(3, "Cy Poe", "Eve Nash", individual_assignees=("Eve Nash",)),
        ]
    )
    rows = cypher("MATCH (c:Company) RETURN c.name, c.person ORDER BY c.name")
    assert [tuple(row.values()) for row in rows] == [
        ("Acme Inc.", False),
        ("Bolt Ltd", False),
        ("Eve Nash", True),
    ]
    assert [tie[2] for tie in ties(cypher)] == ["acme", "bolt"]


def test_as_company_makes_one_organisation(catalog):
    records = [patent(1, "Ann Hall", "Acme Inc."), patent(2, "Ann Hall", "")]
    catalog.add(records, as_company="Acme Group")
    assert [(c.name, c.patents, c.inventors) for c in catalog.companies()] == [("Acme Group", 2, 1)]
    with pytest.raises(InputError, match="not a name"):
        catalog.add(records, as_company=" ")


def test_a_listed_company_keeps_its_sheet_and_outlives_its_patents(catalog, cypher):
    listed = {"key": "acme", "id": "A-1", "name": "The Acme", "description": "Ladders"}
    cypher("CREATE (c:Company:_Graphrec {listed: true}) SET c += $listed", listed=listed)
    catalog.remove_load(catalog.add([patent(1, "Ann Hall")]).load)
    [row] = cypher("MATCH (c:Company) RETURN properties(c) AS c")
    assert row["c"].items() >= (listed | {"patents": 0}).items()


def test_feedback_follows_a_reload(catalog, cypher):
    catalog.add([patent(1, "Ann Hall=old; Bo Rayy"), patent(2, "Cy Poe")])
    answer(cypher, "Ann Hall", "Bo Rayy")
    answer(cypher, "Ann Hall", "Cy Poe")
    catalog.add([patent(1, "Ann Hall=new; Bo Ray"), patent(2, "Di Orr")])
    assert answers(cypher) == [("Ann Hall", name, "acme", True) for name in ("Bo Ray", "Cy Poe")]
    assert names(cypher) == ["Ann Hall", "Bo Ray", "Cy Poe", "Di Orr"]
    assert catalog.status().inventors == 3


@pytest.mark.parametrize("survived", range(1, 18, 4))
def test_an_interrupted_load_is_reported_and_completes(store, cypher, monkeypatch, survived):
    old, new = untidy_portfolio(1)[:40], untidy_portfolio(2)[30:]
    clean = from_scratch(store, cypher, old, new)
    from_scratch(store, cypher, old)
    before = revisions(cypher, "GraphrecStore")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(steps, "TRANSACTION_WEIGHT", 25)
        patch.setattr(steps, "_run_all", interrupting(steps._run_all, survived))
        store.catalog.add(new)
    status = store.catalog.status()
    assert status.unfinished_loads == 1 and "unfinished" in status.notes[0]
    assert revisions(cypher, "GraphrecStore") == before
    store.catalog.add(new)
    assert snapshot(cypher) == clean
    assert store.catalog.status().notes == []


def test_recovery_makes_half_a_load_whole_and_still_reports_it(store, cypher, monkeypatch):
    records = untidy_portfolio(1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(steps, "TRANSACTION_WEIGHT", 25)
        patch.setattr(steps, "_run_all", interrupting(steps._run_all, 6))
        store.catalog.add(records)
    store.catalog.recover()
    recovered, stored = snapshot(cypher), revisions(cypher, "Patent")
    assert 0 < len(stored) < len(records) and store.catalog.status().unfinished_loads == 1
    assert recovered == from_scratch(store, cypher, [r for r in records if r.id in stored])


def test_ctrl_c_cancels_a_small_change(catalog, cypher, monkeypatch):
    run_all = steps._run_all

    def then_ctrl_c(*args):
        run_all(*args)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(steps, "_run_all", then_ctrl_c)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell may ignore it
    with pytest.raises(KeyboardInterrupt):
        catalog.add([patent(1, "Ann Hall")])
    signal.signal(signal.SIGINT, previous)
    assert names(cypher) == []


def interrupting(run, survived):
    remaining = iter(range(survived))

    def interrupted(*args):
        run(*args)
        if next(remaining, None) is None:
            raise KeyboardInterrupt

    return interrupted


def test_loads_at_once_give_no_duplicates(store, cypher):
    records = untidy_portfolio(3)

    def load(part):
        with graphrec.connect() as own:
            own.catalog.add(part)

    with ThreadPoolExecutor() as pool:
        list(pool.map(load, [records[:40], records[20:], records]))
    assert snapshot(cypher) == from_scratch(store, cypher, records)


def test_foreign_labels_stop_a_load(catalog, cypher):
    cypher("CREATE (:Company {name: 'theirs'})")
    with pytest.raises(DatabaseError, match="Nothing was changed"):
        catalog.add([patent(1, "Ann Hall")])
    assert cypher("MATCH (n:Patent|Load) RETURN n") == []


def test_awkward_text_stays_text(catalog, cypher):
    odd = 'A "b" \\ /c* AND {d}: <e>'
    record = patent("x" * 9000, f"{odd}; {'y' * 9000}; 𠮷田 太郎", odd, title=odd, family_id=odd)
    catalog.add([record])
    assert catalog.add([replace(record, id=odd, related_ids=(odd, "OR"))]).added == 1
    assert cypher("MATCH (p:Patent) RETURN DISTINCT p.title AS title") == [{"title": odd}]


def test_status_says_when_a_model_is_older_than_the_data(catalog, cypher):
    catalog.add([patent(1, "Ann Hall"), patent(2, "Bo Ray", "Bolt Ltd")])
    cypher(
        """UNWIND [['partners', 'acme'], ['partners', 'bolt'], ['licensing', '']] AS m
        CREATE (:Model:_Graphrec {key: m[0] + m[1], kind: m[0], company: m[1], revision: 1})"""
    )
    assert catalog.status().stale_models == 0
    catalog.add([patent(3, "Ann Hall")])
    notes = " ".join(catalog.status().notes)
    assert "Acme Inc. is older" in notes and "licensing model is older" in notes
    assert "Bolt" not in notes


def test_load_and_status_commands(cli, tmp_path):
    sheet = tmp_path / "patents.csv"
    sheet.write_text(
        "id,title,date,assignees,inventors\n"
        "1001,Ladder,2020,Acme Tools Inc.,Ann Hall; Bo Ray\n"
        "1002,Stool,2021,Acme Toolls Inc.,Ann Hall\n"
        "1003,Bench,,Acme Tools Inc.,Ann Hall\n"
    )
    loaded = cli("load", sheet, "--format", "json", "--skipped", tmp_path / "skipped.csv")
    assert json.loads(loaded.stdout).items() >= {"added": 2, "skipped": 1}.items()
    assert "Acme Toolls Inc." in loaded.stderr and "companies group" in loaded.stderr
    assert "Bench" in (tmp_path / "skipped.csv").read_text()
    counts = {"patents": 2, "inventors": 3, "companies": 2, "co_inventions": 1, "feedback": 0}
    assert json.loads(cli("status", "--format", "json").stdout).items() >= counts.items()
