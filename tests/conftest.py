"""Fixtures that give tests a real, disposable Neo4j.

It runs in a container where a Docker engine answers, and as graphrec's local server otherwise.
Set GRAPHREC_TEST_SERVER to a folder to keep a local one running there between test runs.
"""

import contextlib
import os
import secrets
from dataclasses import dataclass
from pathlib import Path

import neo4j
import pytest
from click.testing import CliRunner

import graphrec
from graphrec.cli import main
from graphrec.graph import launch
from graphrec.graph.server import LocalServer
from graphrec.progress import log


@pytest.fixture(scope="session", autouse=True)
def _away_from_real_stores(tmp_path_factory):
    """No test can reach the developer's own server or local store."""
    home = tmp_path_factory.mktemp("default-home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(name)
        patch.setenv("GRAPHREC_HOME", str(home))
        # Short-lived servers never earn back the optimising compiler's work.
        patch.setenv("GRAPHREC_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1")
        yield
    LocalServer(home).stop()


@pytest.fixture(autouse=True)
def _notes_off_again():
    """A command run in this process turns notes on; the next test must not inherit that."""
    yield
    log.handlers = []
    log.setLevel("NOTSET")


@dataclass(frozen=True)
class DisposableNeo4j:
    """A server that these fixtures started, and so the only kind that they ever empty."""

    environment: dict[str, str]
    driver: neo4j.Driver

    def cypher(self, statement, **params):
        """Run Cypher as an independent client would."""
        return [record.data() for record in self.driver.execute_query(statement, params).records]

    def wipe(self):
        self.cypher("MATCH (n) DETACH DELETE n")

    def empty_store(self, home):
        """Delete everything and open a new store; for fixtures of a wider scope than `store`."""
        self.wipe()
        return graphrec.connect(home, driver=self.driver)


@pytest.fixture(scope="session")
def neo4j_server(_away_from_real_stores, tmp_path_factory):
    """The server that the whole run shares."""
    with contextlib.ExitStack() as stack:
        if kept := os.environ.get("GRAPHREC_TEST_SERVER"):
            environment = LocalServer(Path(kept) / "disposable").environment()
        elif _docker_answers():
            environment = stack.enter_context(_container())
        else:
            server = LocalServer(tmp_path_factory.mktemp("neo4j"))
            stack.callback(server.stop)
            environment = server.environment()
        driver = neo4j.GraphDatabase.driver(
            environment["NEO4J_URI"],
            auth=(environment["NEO4J_USERNAME"], environment["NEO4J_PASSWORD"]),
            notifications_min_severity="OFF",
        )
        yield DisposableNeo4j(environment, stack.enter_context(driver))


@pytest.fixture
def store(neo4j_server, tmp_path_factory, monkeypatch):
    """An empty store. `graphrec.connect()`, commands and subprocesses all reach this one."""
    home = tmp_path_factory.mktemp("home")
    for name, value in (neo4j_server.environment | {"GRAPHREC_HOME": str(home)}).items():
        monkeypatch.setenv(name, value)
    with neo4j_server.empty_store(home) as opened:
        yield opened


@pytest.fixture
def cypher(store, neo4j_server):
    """`cypher("MATCH ...", **params)` gives a list of dicts from the database behind `store`."""
    return neo4j_server.cypher


@pytest.fixture
def store_env(store):
    """The environment in which a subprocess uses `store`."""
    return dict(os.environ)


@pytest.fixture
def run_cli():
    """`run_cli("db", "status")` gives click's Result, and sets up no store. Crashes are raised."""

    def run(*args, **options):
        return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False, **options)

    return run


@pytest.fixture
def cli(store, run_cli):
    """`cli("status", "--format", "json")` gives click's Result of a command on `store`."""
    return run_cli


@pytest.fixture
def private_server(tmp_path_factory, monkeypatch):
    """A LocalServer, not yet started, that a test may kill. Commands and subprocesses use it."""
    server = LocalServer(tmp_path_factory.mktemp("private") / "Zoë's store #1")
    monkeypatch.delenv("NEO4J_URI", raising=False)
    monkeypatch.setenv("GRAPHREC_HOME", str(server.home))
    yield server
    server.stop()


def _docker_answers():
    """Whether an engine answers that can run Neo4j's image on this machine's loopback."""
    import docker
    import requests
    from testcontainers.core.docker_client import DockerClient

    try:
        engine = DockerClient(timeout=5)
        with contextlib.closing(engine.client) as client:
            return client.info()["OSType"] == "linux" and engine.host() == "localhost"
    except (docker.errors.DockerException, requests.RequestException):
        return False


@contextlib.contextmanager
def _container():
    from testcontainers.community.neo4j import Neo4jContainer
    from testcontainers.core.config import testcontainers_config

    testcontainers_config.ryuk_disabled = True  # it would publish a port on all interfaces
    password = secrets.token_hex(16)
    container = Neo4jContainer(launch.IMAGE, password=password)
    container.ports = {container.port: ("127.0.0.1", None)}  # a free port, on loopback only
    with container.with_envs(**launch.container_environment()):
        yield {
            "NEO4J_URI": container.get_connection_url(),
            "NEO4J_USERNAME": launch.USERNAME,
            "NEO4J_PASSWORD": password,
        }
