"""SIGKILL, for graphrec and for Neo4j, in the middle of a load, a training run and feedback."""

import contextlib
import signal
import sys
import threading
import time
from dataclasses import replace
from typing import NamedTuple

import psutil
import pytest

import graphrec
from graphrec.demo.portfolio import COMPANY, generate, prospects
from graphrec.licensing import Company, Link
from graphrec.sources import read_patents
from tests.catalog.support import from_scratch
from tests.conftest import DisposableNeo4j
from tests.reliability.support import (
    ASKER,
    RECORDS,
    TOPIC,
    answers,
    catalogue,
    export,
    ranking,
    served,
    stored_answers,
)
from tests.rounding import about

OLDER = RECORDS[:120]
NEWER = [replace(r, inventors=r.inventors[:2]) for r in RECORDS[60:120]] + RECORDS[120:]


class Clean(NamedTuple):
    graph: list[str]
    ranking: dict[str, float]


@pytest.fixture(scope="module")
def clean(neo4j_server, tmp_path_factory):
    """What a newer export, which corrects some patents and adds others, gives without a crash."""
    folder = tmp_path_factory.mktemp("clean")
    with neo4j_server.empty_store(folder) as store:
        store.catalog.add(OLDER)
        store.catalog.load(export(NEWER, folder / "newer.csv"))
        return Clean(catalogue(neo4j_server.cypher), ranking(store))


@pytest.mark.parametrize(
    ("query", "times"),
    [("begin", 1), ("create_ties", 2), ("update_patents", 1), ("link_patents", 3), ("finish", 1)],
)
def test_a_killed_load_is_reported_and_running_it_again_equals_a_clean_one(
    clean, store, cli, cypher, start, tmp_path, query, times
):
    store.catalog.add(OLDER)
    before = catalogue(cypher)
    load = ["load", export(NEWER, tmp_path / "newer.csv")]
    start(load, hold=(f"catalog/{query}", times)).until_held().kill()

    if query == "begin":
        assert catalogue(cypher) == before
    else:
        assert "unfinished" in cli("status").stderr
        for question in (["recommend", ASKER, "--no-save"], ["experts"]):
            result = cli(*question, "--topic", TOPIC)
            assert result.exit_code == 0, result.output
            assert "incomplete" in result.stderr
    ranking(store)  # whatever this caches must not outlast the repair

    assert cli(*load).exit_code == 0
    assert catalogue(cypher) == clean.graph
    assert ranking(store) == about(clean.ranking)
    assert store.catalog.status().unfinished_loads == 0
    assert "incomplete" not in cli("recommend", ASKER).stderr


def test_a_killed_first_load_can_be_removed(store, cli, cypher, start, tmp_path):
    load = ["load", export(RECORDS, tmp_path / "all.csv")]
    start(load, hold=("catalog/link_patents", 2)).until_held().kill()
    assert "incomplete" in cli("experts", "--topic", TOPIC).stderr
    assert cli("loads", "remove", "all.csv", "--yes").exit_code == 0
    assert catalogue(cypher) == []


def test_a_killed_training_leaves_the_model_before_it(store, cli, start):
    store.catalog.add(RECORDS)
    store.partners.train()
    before = served(store)
    assert before.model.queries > 0

    for hold in [("partners/candidates", 10), ("partners/publish_model", 1)]:
        start(["train", "--model", "paper"], hold=hold).until_held().kill()
        with graphrec.connect() as newcomer:
            assert served(newcomer).model.id == before.model.id
            assert served(newcomer).weights.tolist() == before.weights.tolist()

    assert cli("train").exit_code == 0
    assert served(store).model.id != before.model.id
    assert served(store).weights == pytest.approx(before.weights)


def test_killed_feedback_keeps_each_acknowledged_answer_once(store, cli, start):
    store.catalog.add(RECORDS)
    given = answers(12)
    commands = [answer.command for answer in given]

    uncommitted = start(*commands, hold=("feedback/answer", 3)).until_held()
    uncommitted.kill()
    assert uncommitted.acknowledged == 2
    assert stored_answers(store) == sorted(given[:2])

    in_full_flow = start(*commands).until_acknowledged(6)
    in_full_flow.kill()
    safe = in_full_flow.acknowledged
    assert stored_answers(store) in (sorted(given[:safe]), sorted(given[: safe + 1]))

    for command in commands:
        assert cli(*command).exit_code == 0
    assert stored_answers(store) == sorted(given)
    assert served(store).pending == len(given)


def test_licensing_keeps_its_model_and_answers_through_a_kill(store, cli, cypher, start):
    store.catalog.add(RECORDS)
    companies, links = prospects(RECORDS)
    store.licensing.add(
        [Company(c.name, c.description, c.id) for c in companies], [Link(*link) for link in links]
    )
    store.licensing.train()
    store.licensing.feedback(RECORDS[0].id, "C001", relevant=True)

    def stored():
        return cypher("MATCH (m:Model) RETURN properties(m)"), list(store.licensing.answers())

    before = stored()
    retrain = ["license", "train", "--model", "svm"]
    start(retrain, hold=("licensing/publish_model", 1)).until_held().kill()
    change = ["license", "feedback", RECORDS[0].id, "C001", "--no"]
    start(change, hold=("licensing/delete_answers", 1)).until_held().kill()
    assert stored() == before
    assert cli(*change).exit_code == 0
    assert [answer.relevant for answer in store.licensing.answers()] == [False]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_during_a_query_is_an_interruption_and_stores_nothing(store, neo4j_server, cypher):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # background jobs ignore it
    write = "MATCH (store:GraphrecStore) SET store.touched = true"

    def interrupt(blocker):
        while not cypher("SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH 'Blocked'"):
            time.sleep(0.05)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        blocker.rollback()

    with graphrec.connect() as own, neo4j_server.driver.session() as session:
        blocker = session.begin_transaction()
        blocker.run(write).consume()
        helper = threading.Thread(target=interrupt, args=[blocker])
        helper.start()
        with pytest.raises(KeyboardInterrupt):
            own.graph.transaction(lambda tx: list(tx.execute(write)))
        helper.join()
    assert cypher("MATCH (store:GraphrecStore) RETURN store.touched AS it") == [{"it": None}]


# Each start of Neo4j takes seconds, so every kill catches a load, a training run and feedback.
OUTAGES = [
    [("partners/candidates", 10), ("catalog/create_patents", 2), ("partners/describe", 1)],
    [("partners/publish_model", 1), ("catalog/link_patents", 1), ("feedback/answer", 3)],
]


def test_neo4j_is_killed_under_a_load_a_training_run_and_feedback(
    private_server, run_cli, start, tmp_path
):
    load = ["load", export(generate(120, company="Other Works Ltd"), tmp_path / "other.csv")]
    said, acknowledged = "", []
    with graphrec.connect() as store:
        store.catalog.add(RECORDS)

    for number, holds in enumerate(OUTAGES):
        given = answers(5, f"{TOPIC} {number}")
        stream = [*(answer.command for answer in given), ["recommend", ASKER]]
        jobs = zip([[["train", "--company", COMPANY]], [load], stream], holds, strict=True)
        # One by one, since training waits for a load that has begun.
        processes = [start(*commands, hold=hold).until_held() for commands, hold in jobs]
        _kill(private_server.running().pid)
        for process in processes:
            process.release()
        for process in processes:
            assert process.finish() == 1, process.output
            assert "Run the command again" in process.output
            assert "Traceback" not in process.output
            said += process.output
        acknowledged += given[: processes[-1].acknowledged]

        status = run_cli("status")  # starts the server
        assert "unfinished" in status.stderr
        said += status.output
        with graphrec.connect() as store:
            assert stored_answers(store) == sorted(acknowledged)
            assert served(store).model.id == "general"

    assert len(acknowledged) == 5 + 2
    for command in (load, ["train", "--company", COMPANY], ["db", "start"], ["db", "status"]):
        result = run_cli(*command)
        assert result.exit_code == 0, result.output
        said += result.output
    with graphrec.connect() as store:
        assert served(store).model.queries > 0
        assert store.catalog.status().notes == []
        cypher = DisposableNeo4j(private_server.environment(), store.graph.driver).cypher
        recovered = catalogue(cypher)
        assert recovered == from_scratch(store, cypher, RECORDS, read_patents([load[1]]).records)

    password = private_server.password
    assert password in run_cli("db", "env").stdout
    said += run_cli("db", "stop").output
    logs = [log.read_text("utf-8", "replace") for log in private_server.log_file.parent.iterdir()]
    assert not any(secret in text for text in [said, *logs] for secret in (password, TOPIC))


def _kill(pid):
    server = psutil.Process(pid)
    server.kill()
    with contextlib.suppress(psutil.NoSuchProcess):
        server.wait(30)
