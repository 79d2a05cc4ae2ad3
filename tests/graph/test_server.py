"""The local server's life. Starting one takes seconds, so each test follows a longer story."""

import json
import os
import socket
import subprocess
import sys
import time

import neo4j
import psutil
import pytest

import graphrec
from graphrec.demo.portfolio import generate
from graphrec.errors import DatabaseError
from graphrec.graph import launch

COMMAND = [sys.executable, "-m", "graphrec"]
OPEN_STORE = [sys.executable, "-c", "import graphrec; print(graphrec.connect().graph.store_id)"]


def processes_of(server):
    argument = launch.home_argument(server.folder)
    return [p for p in psutil.process_iter(["cmdline"]) if argument in (p.info["cmdline"] or [])]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_commands_started_at_once_share_one_private_server(private_server, run_cli):
    racers = [subprocess.Popen(OPEN_STORE, stdout=subprocess.PIPE) for _ in range(3)]
    store_ids = {racer.communicate()[0] for racer in racers}
    assert [racer.returncode for racer in racers] == [0, 0, 0] and len(store_ids) == 1
    [process] = processes_of(private_server)

    listening = [c.laddr.ip for c in process.net_connections() if c.status == psutil.CONN_LISTEN]
    assert [ip.removeprefix("::ffff:") for ip in listening] == ["127.0.0.1"] * 2
    assert sys.platform == "win32" or private_server.folder.stat().st_mode & 0o077 == 0

    settings = dict(line.split("=") for line in run_cli("db", "env").stdout.splitlines())
    assert list(settings) == ["NEO4J_URI", "NEO4J_USERNAME", "NEO4J_PASSWORD"]
    uri, username, password = settings.values()
    with neo4j.GraphDatabase.driver(uri, auth=(username, password)) as driver:
        assert not driver.verify_authentication(("neo4j", "neo4j"))
        shown = dict(driver.execute_query("SHOW SETTINGS YIELD name, value").records)
    assert shown["dbms.usage_report.enabled"] == shown["client.allow_telemetry"] == "false"

    for verb in ("start", "status"):
        result = run_cli("db", verb, "--format", "json")
        assert json.loads(result.stdout)["pid"] == process.pid
        assert password not in result.output + " ".join(process.cmdline())

    assert "Stopped" in run_cli("db", "stop").stderr
    assert processes_of(private_server) == []
    assert "not running" in run_cli("db", "stop").stderr


def test_a_killed_server_comes_back_despite_a_reused_pid_and_a_taken_port(private_server):
    with graphrec.connect() as before:
        first = private_server.running()
        psutil.Process(first.pid).kill()
        with pytest.raises(DatabaseError, match="Run the command again"):
            before.graph.read("store/ping")

    record = private_server.folder / "server.json"
    record.write_text(json.dumps(json.loads(record.read_text()) | {"pid": os.getpid()}))
    assert private_server.running() is None
    assert not private_server.stop()

    with socket.create_server(("127.0.0.1", first.bolt_port)), graphrec.connect() as after:
        assert after.graph.store_id == before.graph.store_id
        assert private_server.running().bolt_port != first.bolt_port


def test_an_interrupted_start_is_taken_over_and_a_read_only_restart_explained(
    private_server, monkeypatch, run_cli, tmp_path
):
    with subprocess.Popen([*COMMAND, "db", "start"]) as starter:
        wait_until(lambda: processes_of(private_server))
        starter.kill()
    [orphan] = processes_of(private_server)
    with graphrec.connect() as store:
        assert private_server.running().pid == orphan.pid
        records = generate(50)
        store.catalog.add(records)

        private_server.stop()
        monkeypatch.setitem(launch.SETTINGS, "server.databases.default_to_read_only", "true")
        private_server.start()
        assert store.graph.read("store/ping") == [{"open": 1}]  # the same connection object

    recommend = ["recommend", records[-1].inventors[0].id]
    for reading in (["status"], ["backup", tmp_path / "backup"], [*recommend, "--no-save"]):
        assert run_cli(*reading).exit_code == 0
    for writing in (recommend, ["train"]):
        result = run_cli(*writing)
        assert result.exit_code == 1 and "read-only" in result.stderr


def test_a_server_that_cannot_start_says_why(private_server, monkeypatch, run_cli):
    monkeypatch.setitem(launch.SETTINGS, "no.such.setting", "1")
    result = run_cli("db", "start")
    assert result.exit_code == 1
    assert "no.such.setting" in result.stderr and str(private_server.log_file) in result.stderr


def test_status_starts_nothing_and_mentions_an_outside_server(private_server, monkeypatch, run_cli):
    monkeypatch.setenv("NEO4J_URI", "neo4j://127.0.0.1:7687")
    result = run_cli("db", "status", "--format", "json")
    assert json.loads(result.stdout)["running"] is False
    assert "other commands use neo4j://127.0.0.1:7687" in result.stderr
    assert not private_server.folder.exists()
