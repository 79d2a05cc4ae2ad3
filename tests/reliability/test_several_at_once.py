"""Separate processes on one store."""

import pytest

import graphrec
from graphrec.demo.portfolio import prospects
from graphrec.licensing import Company
from tests.catalog.support import from_scratch, snapshot
from tests.reliability.support import (
    ASKER,
    RECORDS,
    TOPIC,
    answers,
    export,
    ranking,
    served,
    stored_answers,
)
from tests.rounding import about


def test_two_overlapping_loads_into_a_new_database_equal_one(store, cypher, start, tmp_path):
    whole = from_scratch(store, cypher, RECORDS)
    cypher("MATCH (n) DETACH DELETE n")
    parts = {"early.csv": RECORDS[:160], "late.csv": RECORDS[80:]}
    loads = [start(["load", export(part, tmp_path / name)]) for name, part in parts.items()]
    for load in loads:
        assert load.finish() == 0, load.output
    assert snapshot(cypher) == whole
    assert len(cypher("MATCH (store:GraphrecStore) RETURN store")) == 1


def test_a_waiting_load_takes_over_from_one_that_is_killed(store, cypher, start, tmp_path):
    whole = from_scratch(store, cypher, RECORDS)
    from_scratch(store, cypher)
    load = ["load", export(RECORDS, tmp_path / "all.csv")]
    first = start(load, hold=("catalog/link_patents", 2)).until_held()
    second = start(load).until_said("Waiting for another graphrec command")
    first.kill()
    assert second.finish() == 0, second.output
    assert snapshot(cypher) == whole


def test_questions_and_answers_go_on_beside_a_load(store, cli, cypher, start, tmp_path):
    from_scratch(store, cypher, RECORDS)
    expected = ranking(store)
    cypher("MATCH (n) DETACH DELETE n")
    assert cli("load", export(RECORDS[:120], tmp_path / "early.csv")).exit_code == 0
    with graphrec.connect() as asking:
        asking.licensing.add([Company(c.name, c.description, c.id) for c in prospects(RECORDS)[0]])
        early = ranking(asking)
        [candidate, *_] = early
        load = ["load", export(RECORDS, tmp_path / "all.csv")]
        loading = start(load, hold=("catalog/begin", 1)).until_held()
        assert ranking(asking) == early
        loading.release()
        topics = []
        while loading.running:
            topics.append(f"{TOPIC} {len(topics)}")
            asking.partners.feedback.give(ASKER, candidate, True, topics[-1])
            assert asking.partners.recommend(ASKER, topics[-1])
            assert asking.licensing.companies(RECORDS[0].id)
        assert loading.finish() == 0, loading.output
        assert topics
        assert sorted(answer.topic for answer in stored_answers(asking)) == sorted(topics)
        asking.partners.feedback.forget(ASKER)
        assert ranking(asking) == about(expected)


def test_feedback_from_eight_processes_equals_the_same_given_one_by_one(store, cypher, start):
    store.catalog.add(RECORDS)
    untaught = served(store).weights
    given = answers(26)
    # All give the first two answers, and three more of their own.
    shares = [given[:2] + given[2 + n :: 8] for n in range(8)]
    processes = [
        start(*(a.command for a in share), hold=("partners/candidates", 1)) for share in shares
    ]
    for process in processes:
        process.until_held()
    for process in processes:
        process.release()
    for process in processes:
        assert process.finish() == 0, process.output
    assert stored_answers(store) == sorted(given)
    assert len(cypher("MATCH ()-[searched:SEARCHED]->() RETURN searched")) == 3
    at_once = served(store).weights

    for asker in {answer.inventor for answer in given}:
        store.partners.feedback.forget(asker)
    assert served(store).weights == pytest.approx(untaught)
    for answer in given:
        store.partners.feedback.give(*answer)
    assert served(store).weights == pytest.approx(at_once)
    assert at_once != pytest.approx(untaught)


def test_an_answer_given_during_training_still_counts(store, start):
    store.catalog.add(RECORDS)
    before, during = answers(2)
    store.partners.feedback.give(*before)
    training = start(["train"], hold=("partners/candidates", 10)).until_held()
    store.partners.feedback.give(*during)
    assert training.finish() == 0, training.output
    assert served(store).model.queries > 0
    assert served(store).pending == 1


def test_an_open_store_sees_another_processs_load_model_and_answers(store, start, tmp_path):
    store.catalog.add(RECORDS[:120])
    seen = [ranking(store)]
    rejected = next(iter(seen[0]))
    for command in (
        ["load", export(RECORDS, tmp_path / "all.csv")],
        ["train"],
        ["feedback", ASKER, rejected, "--no", "--topic", TOPIC],
    ):
        other = start(["--home", tmp_path / "theirs", *command])
        assert other.finish() == 0, other.output
        with graphrec.connect(tmp_path / f"fresh-{len(seen)}") as uncached:
            seen.append(ranking(store))
            assert seen[-1] == about(ranking(uncached))
        assert seen[-1] != about(seen[-2])
    assert rejected not in seen[-1]
