"""Feedback does not wait for the lock that changes hold, and so may land in the middle of one."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from graphrec.catalog import find, steps
from tests.catalog.support import answer, answers, names, patent


@pytest.fixture(autouse=True)
def _people(catalog):
    catalog.add([patent(1, "Ann Hall; Bo Ray"), patent(2, "Ann Wren; Cy Poe")])


@pytest.fixture
def meanwhile(monkeypatch):
    """`meanwhile(act)` acts once the next change is planned, before its first write."""

    def arrange(act):
        run = steps.run
        monkeypatch.setattr(steps, "run", lambda *args: (act(), run(*args)))

    return arrange


@pytest.fixture
def give(catalog):
    """Ann Wren's yes to Cy Poe, by a command that looked them up before any change."""
    asker, candidate = (find.inventor(catalog.graph, name).key for name in ("Ann Wren", "Cy Poe"))
    said = {"search": "s", "topic": "", "relevant": True, "chance": 0.5, "gradient": []}
    return lambda: catalog.graph.write(
        "feedback/answer", asker=asker, candidate=candidate, company="acme", **said
    )[0]["stored"]


def test_an_answer_follows_a_merge(catalog, cypher, meanwhile):
    meanwhile(lambda: answer(cypher, "Ann Wren", "Bo Ray"))
    catalog.merge("Ann Hall", "Ann Wren")
    [ann] = [name for name in names(cypher) if "Ann" in name]
    assert answers(cypher) == [(ann, "Bo Ray", "acme", True)]


def test_a_withdrawn_answer_stays_away(catalog, cypher, meanwhile):
    answer(cypher, "Ann Wren", "Bo Ray")
    meanwhile(lambda: cypher("MATCH ()-[f:FEEDBACK]->() DELETE f"))
    catalog.group("Apex", "Acme")
    assert answers(cypher) == []


def test_an_answer_between_transactions_keeps_no_erased_person(catalog, cypher, give, monkeypatch):
    monkeypatch.setattr(steps, "TRANSACTION_WEIGHT", 1)
    stored = []
    prepare = catalog.graph.under_my_locks

    def answering_first(work):
        stored.append(give())
        return prepare(work)

    monkeypatch.setattr(catalog.graph, "under_my_locks", answering_first)
    catalog.erase("Ann Wren")
    assert stored[:2] == [1, 1] and stored[-1] == 0
    assert names(cypher) == ["Ann Hall", "Bo Ray", "Cy Poe"]
    assert cypher("MATCH (s:Search) RETURN s") == []


def test_an_answer_for_a_company_that_was_just_grouped_is_refused(catalog, give):
    catalog.group("Apex", "Acme")
    assert give() == 0


def test_feedback_waits_while_answers_are_held(catalog, give):
    def hold(tx):
        tx.run("catalog/hold_answers")
        giving = other.submit(give)
        assert not wait([giving], timeout=0.5).done
        return giving

    give()  # so that the query is already planned
    with ThreadPoolExecutor(1) as other:
        assert catalog.graph.transaction(hold).result() == 1
