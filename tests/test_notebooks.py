"""Results in a notebook: as a DataFrame, as HTML, and through py2neo."""

import sys

import pytest
from bs4 import BeautifulSoup

from graphrec.demo.portfolio import generate
from graphrec.errors import GraphrecError, InputError
from graphrec.interop import search_subgraph
from graphrec.partners.results import Recommendation, Subtopic
from graphrec.table import Table

RECORDS = generate(120)
ASKER, TOPIC = RECORDS[-1].inventors[0].id, RECORDS[-1].title


@pytest.fixture(scope="module")
def answered(neo4j_server, tmp_path_factory):
    """A store in which the search has a no and a yes, beside another search with its own."""
    with neo4j_server.empty_store(tmp_path_factory.mktemp("home")) as store:
        store.catalog.add(RECORDS)
        partners = store.partners
        no, other, yes = (row.inventor_id for row in partners.recommend(ASKER, TOPIC, top=3))
        partners.feedback.give(ASKER, no, False, TOPIC)
        partners.feedback.give(ASKER, yes, True, TOPIC)
        partners.recommend(ASKER, "another idea")
        partners.feedback.give(ASKER, other, True, "another idea")
        yield store, partners.recommend(ASKER, TOPIC), {no: False, yes: True}


def test_a_result_becomes_a_dataframe(answered):
    pandas = pytest.importorskip("pandas")
    _, ranking, _ = answered
    frame = ranking.to_dataframe()
    assert frame["name"].tolist() == [row.name for row in ranking]
    assert frame["referral"].tolist() == [str(row.referral) for row in ranking]
    assert pandas.api.types.is_float_dtype(frame["score"])
    assert frame[frame["new"]]["rank"].tolist() == [row.rank for row in ranking if row.new]
    assert list(Table(Recommendation, []).to_dataframe().columns) == list(frame.columns)


def test_a_result_displays_as_a_table(answered):
    _, ranking, _ = answered
    page = BeautifulSoup(ranking._repr_html_(), "html.parser")
    headings, *rows = ([cell.text for cell in row.children] for row in page("tr"))
    assert page.caption.text == ranking.title
    assert [row[headings.index("name")] for row in rows] == [row.name for row in ranking]
    assert [note.text for note in page("p")] == list(ranking.notes)


def test_displayed_text_stays_text():
    markup = "<script>alert(1)</script>"
    table = Table(Subtopic, [Subtopic(markup, 1)], title=markup, notes=[markup])
    page = BeautifulSoup(table._repr_html_(), "html.parser")
    assert not page("script")
    assert page.text.count(markup) == 3


def test_a_search_becomes_a_py2neo_subgraph(answered):
    py2neo = pytest.importorskip("py2neo")
    store, ranking, answers = answered
    subgraph = search_subgraph(store, ASKER, TOPIC)

    def links(kind):
        return [link for link in subgraph.relationships if type(link).__name__ == kind]

    assert isinstance(subgraph, py2neo.Subgraph)
    scores = {row.inventor_id: row.score for row in ranking}
    assert {link.end_node["id"]: link["score"] for link in links("RECOMMENDED")} == scores
    assert {link.end_node["id"]: link["relevant"] for link in links("FEEDBACK")} == answers
    assert [link.end_node["topic"] for link in links("SEARCHED")] == [TOPIC]
    people = {ASKER, *scores, *answers}
    assert sorted(n["id"] for n in subgraph.nodes if n.has_label("Inventor")) == sorted(people)
    teams = [{person.id for person in record.inventors} & people for record in RECORDS]
    pairs = {frozenset((a, b)) for team in teams for a in team for b in team - {a}}
    assert {frozenset(node["id"] for node in tie.nodes) for tie in links("CO_INVENTED")} == pairs
    with pytest.raises(InputError, match="no stored search"):
        search_subgraph(store, ASKER, "never asked")


def test_py2neo_reads_scores_and_feedback_back_by_itself(answered, neo4j_server):
    py2neo = pytest.importorskip("py2neo")
    _, ranking, answers = answered
    uri, user, password = (
        neo4j_server.environment[f"NEO4J_{name}"] for name in ("URI", "USERNAME", "PASSWORD")
    )
    graph = py2neo.Graph(uri, auth=(user, password))
    try:
        asker = graph.nodes.match("Inventor", id=ASKER).first()
        search = graph.nodes.match("Search", topic=TOPIC).first()["key"]
        scored, judged = (
            graph.relationships.match([asker], kind, search=search).all()
            for kind in ("RECOMMENDED", "FEEDBACK")
        )
        assert sorted((link["rank"], link.end_node["name"], link["score"]) for link in scored) == [
            (row.rank, row.name, row.score) for row in ranking
        ]
        assert {link.end_node["id"]: link["relevant"] for link in judged} == answers
    finally:
        graph.service.connector.close()


def test_without_py2neo_the_extra_is_named(answered, monkeypatch):
    monkeypatch.setitem(sys.modules, "py2neo", None)
    with pytest.raises(GraphrecError, match=r"graphrec\[py2neo\]"):
        search_subgraph(answered[0], ASKER, TOPIC)
