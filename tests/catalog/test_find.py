import pytest

from graphrec.catalog import find
from graphrec.errors import NotFoundError
from tests.catalog.support import patent


@pytest.fixture(scope="module")
def graph(neo4j_server, tmp_path_factory):
    with neo4j_server.empty_store(tmp_path_factory.mktemp("home")) as store:
        store.catalog.add(
            [
                patent(1, "William J. Sandoval=E1; Ann Hall=E2", title="Folding ladder"),
                patent(2, "Ann Hall=E3; José Núñez; 王伟", "Bolt Tools Ltd"),
                patent("EP1234567B1", "Ann Hall=E2", "Bolt Labs AG"),
            ]
        )
        neo4j_server.cypher(
            """UNWIND [['cog', 'c1'], ['cog~2', 'c2']] AS c
            CREATE (:Company:_Graphrec {key: c[0], id: c[1], name: 'Cog plc', listed: true})"""
        )
        yield store.graph


@pytest.mark.parametrize(
    "text", ["E1", " william sandoval", "Sandoval, William J", "sandoval", "W. Sandoval",
             "SANDOVAL WILLIAM", "Bill Sandoval"]
)  # fmt: skip
def test_an_inventor_as_people_type_them(graph, text):
    assert find.inventor(graph, text).name == "William J. Sandoval"


def test_colleagues_win_among_namesakes(graph):
    assert find.inventor(graph, "Ann Hall", company="bolt-tools").id == "E3"
    assert find.inventor(graph, "hall", company="acme").id == "E2"
    assert find.inventor(graph, "sandoval", company="bolt-tools").id == "E1"
    assert [found.id for found in find.suggest_inventors(graph, "a", company="acme")] == ["E2"]


def test_an_inventor_without_a_given_id(graph):
    found = find.inventor(graph, "jose nunez")
    assert find.inventor(graph, found.id) == found
    assert find.inventor(graph, "王伟").name == "王伟"


def test_doubt_lists_the_likely_matches(graph):
    found = find.inventors(graph, ["Ann Hall", "Wiliam Sandovall", "William X. Sandoval", "E2"])
    assert found["Ann Hall"].matches == (
        "Ann Hall (id E2; Acme Inc.; 2 patents)",
        "Ann Hall (id E3; Bolt Tools Ltd; 1 patent)",
    )
    assert found["Wiliam Sandovall"].matches[0].startswith("William J. Sandoval")
    assert found["William X. Sandoval"].matches[0].startswith("William J. Sandoval")
    assert found["E2"].id == "E2"


@pytest.mark.parametrize("text", ["", "  ", 'x/y "AND" (z*', "\\", "OR", "zq " * 5000, "\x00"])
def test_any_text_is_only_text(graph, text):
    for one in (find.inventor, find.company, find.patent):
        with pytest.raises(NotFoundError):
            one(graph, text)
    assert find.suggest_inventors(graph, text) == []
    assert len(find.suggest_companies(graph, text)) in (0, 5)
    assert len(find.suggest_patents(graph, text)) in (0, 3)


def test_companies(graph):
    assert find.company(graph, "ACME, Incorporated").key == "acme"
    assert find.company(graph, "c2").key == "cog~2"
    found = find.companies(graph, ["Cog", "Acmee", "bolt"])
    assert sorted(found["Cog"].matches) == ["Cog plc (id c1)", "Cog plc (id c2)"]
    assert found["Acmee"].matches == ("Acme Inc. (id acme)",)
    assert len(found["bolt"].matches) == 2


@pytest.mark.parametrize(
    ("text", "id"),
    [("9,000,001", "US9000001"), ("us-9000001-b2", "US9000001"), ("EP 1234567", "EP1234567B1")],
)
def test_patents(graph, text, id):
    assert find.patent(graph, text).id == id


def test_type_ahead(graph):
    assert [found.id for found in find.suggest_inventors(graph, "ha an")] == ["E2", "E3"]
    assert [found.key for found in find.suggest_companies(graph, "too")] == ["bolt-tools"]
    assert [found.id for found in find.suggest_patents(graph, "90000", 1)] == ["US9000001"]
    assert [found.id for found in find.suggest_patents(graph, "fold lad")] == ["US9000001"]
