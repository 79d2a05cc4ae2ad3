import csv
import io
import json
from dataclasses import replace

import pytest

from graphrec.errors import InputError, NotFoundError
from graphrec.partners import Filters, Query
from tests.partners.conftest import ACME, patent

SAVED = "MATCH (:Inventor {id: 'ann'})-[r:RECOMMENDED]->(c) RETURN c.id, r.rank, r.score"


def ids(rows):
    return [row.inventor_id for row in rows]


def by_id(rows):
    return {row.inventor_id: row for row in rows}


def test_a_row_says_who_why_and_through_whom(acme):
    result = acme.recommend("Ann Ames", "cathode binder")
    rows = by_id(result)
    assert set(rows) == {"bob", "cat", "dan", "eve", "fay", "gus", "old"}
    assert set(ids(result)[:2]) == {"bob", "cat"}
    assert [row.score for row in result] == sorted((row.score for row in result), reverse=True)
    assert (rows["bob"].new, rows["cat"].new) == (False, True)
    assert rows["cat"].nearest_patents[0].title == "Battery cathode binder"
    assert str(rows["cat"].referral) == "via Bob Best, last joint patent 2021"
    assert str(rows["dan"].referral) == "via Bob Best and Cat Cole, last joint patent 2019"
    assert str(rows["eve"].referral) == "no short chain"
    assert str(rows["old"].last_patent) == "2006 (inactive)"
    assert "Acme" in result.title
    assert "general weights" in result.notes[0]


def test_a_topic_reaches_people_with_no_shared_neighbour(acme):
    on_radar, on_ovens = (by_id(acme.recommend("ann", topic)) for topic in ("radar", "ovens"))
    assert on_radar["eve"].rank < on_radar["gus"].rank
    assert on_ovens["eve"].rank > on_ovens["gus"].rank


@pytest.mark.parametrize(
    "topic",
    [
        'radar / "antenna" AND (feed OR',
        "radar~ ^2 title_terms:* \\",
        "radar'}) DELETE n //",
        "radar " + " ".join(f"w{n}x" for n in range(3000)),
    ],
    ids=["operators", "lucene", "cypher", "a page"],
)
def test_any_text_is_a_topic(acme, topic):
    assert by_id(acme.recommend("ann", topic))["eve"].nearest_patents[0].title.startswith("Radar")


@pytest.mark.parametrize(
    ("topic", "note"), [("", "No topic"), ("zeppelin", "No patent matches"), ("/?", "No patent")]
)
def test_without_a_matching_topic_it_says_so_and_still_answers(acme, topic, note):
    result = acme.recommend("ann", topic)
    assert note in result.notes[0]
    assert ids(result)[0] == "bob"


def test_the_heading_says_when_the_topic_was_ignored(acme):
    assert "matches no patent" in acme.recommend("ann", "zeppelin").title
    assert acme.recommend("ann", "radar").title == "Partners for Ann Ames at Acme"


def test_an_unquoted_topic_is_pointed_to_its_option(run_cli):
    result = run_cli("recommend", "ann", "radar", "antenna")
    assert (result.exit_code, "--topic" in result.stderr) == (2, True)


def test_a_topic_beyond_the_limit_is_refused(acme):
    with pytest.raises(InputError, match="summary"):
        acme.recommend("ann", "word " * 50_000)


def test_an_unknown_name_lists_likely_matches(acme):
    with pytest.raises(NotFoundError, match="Ann Ames"):
        acme.recommend("Ann Amez")


def test_scores_are_written_back_in_place_of_that_searchs_earlier_ones(acme, cypher):
    acme.recommend("ann", "cathode binder", top=5)
    rows = acme.recommend("ann", " Cathode, BINDER ", top=2)
    saved = {tuple(row.values()) for row in cypher(SAVED)}
    assert saved == {(row.inventor_id, row.rank, row.score) for row in rows}
    acme.recommend("ann", "radar", top=3)
    assert len(cypher(SAVED)) == 5


def test_no_save_stores_nothing(acme, cli, cypher):
    assert cli("recommend", "ann", "--topic", "secret anode", "--no-save").exit_code == 0
    assert cypher("MATCH (search:Search) RETURN search") == cypher(SAVED) == []


def test_partners_come_from_the_company_with_most_recent_patents(store, acme):
    store.catalog.add(
        [patent(20 + n, f"Pump {n}a", 2001 + n, "Ann Ames, Zed Zorn", "Bygone") for n in range(4)]
    )
    assert "zed" not in ids(acme.recommend("ann"))
    assert ids(acme.recommend("ann", company="Bygone")) == ["zed"]


def test_an_inventor_with_no_company_is_told_what_to_do(store):
    store.catalog.add([replace(record, assignees=()) for record in ACME])
    with pytest.raises(InputError, match="--as-company"):
        store.partners.recommend("ann")


def test_a_lone_inventor_gets_an_empty_list(store):
    store.catalog.add([ACME[6]])
    result = store.partners.recommend("eve", "radar")
    assert len(result) == 0
    assert "Nobody" in result.notes[-1]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        (Filters(active_since=2021), {"bob", "cat", "eve", "fay"}),
        (Filters(countries=["se"]), {"eve", "fay"}),
        (Filters(staff=["Cole, Cat", "dan", "Nobody Known"]), {"cat", "dan"}),
        (Filters(subtopic="drying ovens"), {"cat", "dan"}),
    ],
)
def test_filters(acme, filters, expected):
    result = acme.recommend("ann", "battery", filters=filters)
    assert set(ids(result)) == expected
    assert ("Nobody Known" in result.notes[-1]) == bool(filters.staff)


def test_a_long_list_reaches_beyond_the_usual_candidates(store, generated, question):
    everyone = store.catalog.status().inventors - 1
    assert len(generated.recommend(*question, top=2000, save=False)) == everyone


def test_apart_gives_the_best_of_both_kinds(acme):
    assert sorted(row.new for row in acme.recommend("ann", top=2, apart=True)) == [0, 0, 1, 1]


def test_a_batch_gives_what_single_calls_give(acme):
    queries = [Query("a", "ann", "radar"), Query("b", "Nobody Known"), Query("c", "dan", "anode")]
    batch = acme.recommend_batch(queries, top=3, new=True)
    assert [(row.query_id, row.inventor_id, row.score) for row in batch] == [
        (query.query_id, row.inventor_id, row.score)
        for query in queries[::2]
        for row in acme.recommend(query.inventor, query.topic, top=3, new=True)
    ]
    assert batch.notes[-1].startswith("Skipped b:")


def test_the_command_reads_batches_staff_lists_and_topic_files(acme, cli, tmp_path):
    (queries := tmp_path / "queries.csv").write_text("query_id;inventor;topic\nq1;Ann Ames;radar\n")
    (staff := tmp_path / "staff.csv").write_text("Last name,First name\nEk,Eve\n")
    (idea := tmp_path / "idea.txt").write_text("Radar\nfor a café", encoding="utf-16")
    printed = cli("recommend", "--batch", queries, "--staff", staff, "--format", "csv").stdout
    [row] = csv.DictReader(io.StringIO(printed))
    assert (row["query_id"], row["rank"], row["inventor_id"]) == ("q1", "1", "eve")
    printed = cli("recommend", "ann", "--topic-file", idea, "--new", "--format", "json").stdout
    assert {row["inventor_id"] for row in json.loads(printed) if row["nearest_patents"]} == {
        "eve",
        "fay",
    }
