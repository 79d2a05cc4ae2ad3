"""Licensing beside what the catalog changes: groups, legal statuses and interrupted loads."""

import json

from graphrec.licensing import Link

BRAKE, PUMP = "US9000001B2", "US9000003B2"


def test_a_member_keeps_its_links_and_answers_through_a_grouping(store, licensing, patent, cypher):
    owners = {"US1B2": "Acme Inc.", "US2B2": "Acme Labs"}
    store.catalog.add(patent(n, f"Hinge {n}", assignees=(owner,)) for n, owner in owners.items())
    licensing.feedback(PUMP, "Acme Labs", relevant=False)
    store.catalog.group("Acme", "Acme Labs")
    licensing.feedback(BRAKE, "Acme Labs", relevant=True)
    licensing.add(links=[Link(BRAKE, "Acme Labs")])
    assert len(licensing.answers(company="Acme")) == 2
    assert len(licensing.answers(company="Acme Labs")) == 2
    store.catalog.undo()
    tied = cypher("MATCH (c:Company)-[:FEEDBACK|INTERESTED_IN]-() RETURN c.name AS name")
    assert tied == [{"name": "Acme Labs"}] * 3


def test_a_blank_status_does_not_keep_a_family_alive(store, licensing, patent):
    statuses = {"US1B2": "Expired", "US2A1": "", "US3B2": "Expired", "US4B2": "Active"}
    families = {"US1B2": "Hinge", "US2A1": "Hinge", "US3B2": "Latch", "US4B2": "Latch"}
    store.catalog.add(
        patent(number, name, family_id=name, legal_status=statuses[number])
        for number, name in families.items()
    )
    assert {asset.title for asset in licensing.portfolio()} & {"Hinge", "Latch"} == {"Latch"}


def test_an_interrupted_change_is_mended_before_ranking_or_training(licensing, cypher):
    for ask in (licensing.train, lambda: licensing.companies(BRAKE)):
        cypher("MATCH (s:GraphrecStore) SET s.unfinished = true")
        cypher("MATCH ()-[owned:ASSIGNED_TO]->() DELETE owned")
        ask()
        assert cypher("MATCH ()-[owned:ASSIGNED_TO]->() RETURN count(owned) AS n") == [{"n": 6}]


def test_a_ranking_leaves_a_running_change_alone(store, licensing, cypher):
    cypher("MATCH (s:GraphrecStore) SET s.unfinished = true")
    with store.graph.lock("data"):
        assert licensing.companies(BRAKE)
    assert cypher("MATCH (s:GraphrecStore) RETURN s.unfinished AS still") == [{"still": True}]


def test_the_overview_takes_a_format(licensing, cli):
    assert json.loads(cli("license", "--format", "json").stdout)["prospects"] == 5
