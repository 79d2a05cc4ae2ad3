"""A second server for the peers: py2neo writes a copy of the store, and GDS runs on that."""

import contextlib
import itertools
import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import py2neo
from py2neo.bulk import merge_nodes, merge_relationships

from benchmarks.speed.bench import Bench
from benchmarks.speed.figures import Figure, faster, require, timed
from graphrec.catalog import steps
from graphrec.catalog.steps import InAnyOrder, Step
from graphrec.graph import Graph, launch
from graphrec.graph.folders import download_folder

BATCH = 10_000
GDS_VERSION = "2.13.9"  # the series for Neo4j 5.26

_GDS = ["proc", "proc-sysinfo", "opengds-extension", "open-model-catalog", "open-write-services"]
_LABELS = ["Company", "Inventor", "Patent"]
_TYPES = [  # with the properties that tell two between the same nodes apart
    ("Inventor", "INVENTS_FOR", "Company"),
    ("Inventor", "CO_INVENTED", "Inventor", "company"),
    ("Inventor", "INVENTED", "Patent"),
    ("Patent", "ASSIGNED_TO", "Company"),
]


class Copy(NamedTuple):
    bench: Bench
    seconds: float  # that py2neo took to write it


def beside_py2neo(bench: Bench) -> Iterator[Figure]:
    theirs = copy_of(bench).seconds
    yield faster("Writing a first load", _with_finished_rows(bench), "py2neo", theirs, 2)
    yield faster("The same, graphrec making its rows", bench.seconds["write"], "py2neo", theirs, 2)


def _with_finished_rows(bench: Bench) -> float:
    """graphrec's time on a new server if, like py2neo, it starts with every row made."""
    run, times = steps.run, []

    def timed_run(graph: Graph, lazy: Iterable[Step | InAnyOrder]) -> None:
        made = [item if isinstance(item, Step) else InAnyOrder([*item.steps]) for item in lazy]
        times.append(timed(run, graph, made)[0])

    with Bench.started() as fresh, mock.patch.object(steps, "run", timed_run):
        fresh.store.catalog.load(bench.source)
    return sum(times)


@cache
def copy_of(bench: Bench) -> Copy:
    """py2neo gets finished rows, and like graphrec a new server that has all the indexes."""
    with _with_gds():
        peer = bench.cleanup.enter_context(Bench.started())
    client = py2neo.Graph(peer.server.start().uri, auth=(launch.USERNAME, peer.server.password))
    seconds, patterns = 0.0, []
    for label in _LABELS:
        patterns.append(f"(it:{label})")
        for rows in _batches(bench, f"MATCH {patterns[-1]} RETURN properties(it) AS row"):
            seconds += timed(merge_nodes, client.auto(), rows, (label, "key"), {"_Graphrec"})[0]
    for start, kind, end, *keys in _TYPES:
        patterns.append(f"(a:{start})-[it:{kind}]->(b:{end})")
        ends = {"start_node_key": (start, "key"), "end_node_key": (end, "key")}
        read = f"MATCH {patterns[-1]} RETURN [a.key, properties(it), b.key] AS row"
        for rows in _batches(bench, read):
            seconds += timed(merge_relationships, client.auto(), rows, (kind, *keys), **ends)[0]
    for pattern in patterns:
        census = f"MATCH {pattern} RETURN count(it), sum(size(keys(it)))"
        require(peer.cypher(census) == bench.cypher(census), f"both stores have every {pattern}")
    return Copy(peer, seconds)


def _batches(bench: Bench, query: str) -> Iterator[list[Any]]:
    rows = (row["row"] for row in bench.cypher(query))
    while batch := list(itertools.islice(rows, BATCH)):
        yield batch


@contextlib.contextmanager
def _with_gds() -> Iterator[None]:
    """Servers started meanwhile have Graph Data Science, if Maven is here to fetch it."""
    if not shutil.which("mvn"):
        yield
        return
    plugins, plain = _gds_jars(), launch.command

    def command(folder: Path, jars: Path) -> list[str]:
        words = plain(folder, jars)
        words[words.index("-cp") + 1] += f"{os.pathsep}{plugins / '*'}"
        return words

    settings = {
        "server.directories.plugins": str(plugins),
        "dbms.security.procedures.unrestricted": "gds.*",
    }
    with mock.patch.object(launch, "command", command), mock.patch.dict(launch.SETTINGS, settings):
        yield


def _gds_jars() -> Path:
    folder = download_folder() / f"gds-{GDS_VERSION}"
    if not (folder / "jars").exists():
        folder.mkdir(parents=True, exist_ok=True)
        dependencies = "".join(
            f"<dependency><groupId>org.neo4j.gds</groupId><artifactId>{module}</artifactId>"
            f"<version>{GDS_VERSION}</version></dependency>"
            for module in _GDS
        )
        (folder / "pom.xml").write_text(
            "<project><modelVersion>4.0.0</modelVersion><groupId>graphrec</groupId>"
            "<artifactId>gds</artifactId><version>1</version>"
            f"<dependencies>{dependencies}</dependencies></project>"
        )
        goal = ["dependency:copy-dependencies", "-DincludeScope=runtime", "-DoutputDirectory=part"]
        subprocess.run(["mvn", "-B", "-q", *goal], cwd=folder, check=True)
        (folder / "part").rename(folder / "jars")
    return folder / "jars"
