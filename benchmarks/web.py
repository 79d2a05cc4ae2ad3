"""What HTTP adds to a recommendation, and whether many clients at once lose anything.

    python -m benchmarks.web [PATH...]

The patents in PATH, or 4,000 generated ones, go into a temporary store with a server of its own.
Each search is made once in Python and once through `graphrec serve`, in alternating order. Then
every client searches and answers, over and over, and the stored answers are counted.
"""

import contextlib
import http.client
import itertools
import json
import logging
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import click

from graphrec.cli.common import prints
from graphrec.demo.portfolio import generate
from graphrec.graph import open_local
from graphrec.graph.server import LocalServer
from graphrec.progress import log, track
from graphrec.sources import read_patents
from graphrec.store import Store

GENERATED = 4000
WARM_UP = 10  # searches that are not timed


class Search(NamedTuple):
    inventor: str
    topic: str


@dataclass(frozen=True)
class Figures:
    python_ms: float  # medians
    http_ms: float
    ratio: float
    clients: int
    requests: int
    errors: int
    answers_acknowledged: int
    answers_lost: int
    retrained_meanwhile: bool


@dataclass
class Client:
    """One kept-alive connection, and what came of its requests."""

    connection: http.client.HTTPConnection
    requests: int = 0
    errors: int = 0
    acknowledged: set[tuple[str, str, bool]] = field(default_factory=set)

    def post(self, path: str, body: dict[str, Any]) -> Any:
        """The reply, or None after an error."""
        self.requests += 1
        try:
            headers = {"Content-Type": "application/json"}
            self.connection.request(
                "POST", f"/api/partners/{path}", json.dumps(body).encode(), headers
            )
            reply = self.connection.getresponse()
            content = reply.read()
            if reply.status == 200:
                return json.loads(content)
        except (OSError, http.client.HTTPException):
            self.connection.close()
        self.errors += 1
        return None

    def search_and_answer(self, number: int, searches: list[Search], until: float) -> None:
        rng = random.Random(number)
        for turn in itertools.takewhile(lambda _: time.monotonic() < until, itertools.count()):
            inventor, title = rng.choice(searches)
            topic = f"{title} client{number}turn{turn}"  # so that no answer replaces another
            body = {"inventor": inventor, "topic": topic}
            for row in (self.post("recommend", body) or {"rows": []})["rows"][:2]:
                candidate, relevant = row["inventor_id"], rng.random() < 0.5
                if self.post("feedback", body | {"candidate": candidate, "relevant": relevant}):
                    self.acknowledged.add((topic, candidate, relevant))


def connect(url: str) -> Client:
    return Client(http.client.HTTPConnection(urlsplit(url).netloc, timeout=60))


def medians(store: Store, url: str, searches: list[Search]) -> tuple[float, float]:
    """Milliseconds for a search in Python, and over HTTP."""
    client, timings = connect(url), ([], [])
    ways = (
        lambda search: store.partners.recommend(*search),
        lambda search: client.post("recommend", search._asdict()),
    )
    for turn, search in enumerate(track(searches, "Timing")):
        for way in (turn % 2, 1 - turn % 2):
            start = time.perf_counter()
            ways[way](search)
            timings[way].append(1000 * (time.perf_counter() - start))
    if client.errors:
        raise click.ClickException(f"{client.errors} of the timed requests failed.")
    in_python, over_http = (statistics.median(times[WARM_UP:]) for times in timings)
    return in_python, over_http


def measure(store: Store, url: str, searches: list[Search], count: int, seconds: int) -> Figures:
    in_python, over_http = medians(store, url, searches)
    clients, until = [connect(url) for _ in range(count)], time.monotonic() + seconds
    with ThreadPoolExecutor(count) as pool:
        list(pool.map(lambda n: clients[n].search_and_answer(n, searches, until), range(count)))
    acknowledged = set().union(*(client.acknowledged for client in clients))
    stored = {(a.topic, a.candidate, a.relevant) for a in store.partners.feedback.answers()}
    return Figures(
        in_python,
        over_http,
        over_http / in_python,
        count,
        sum(client.requests for client in clients),
        sum(client.errors for client in clients),
        len(acknowledged),
        len(acknowledged - stored),
        store.catalog.status().models > 0,
    )


@contextlib.contextmanager
def served_store() -> Iterator[tuple[Store, str]]:
    with contextlib.ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.callback(LocalServer(home).stop)
        store = stack.enter_context(Store(open_local(home)))
        local = {
            k: v for k, v in os.environ.items() if not k.startswith(("NEO4J_", "GRAPHREC_SECRET"))
        }
        command = [sys.executable, "-m", "graphrec", "--home", str(home), "serve", "--port", "0"]
        process = stack.enter_context(
            subprocess.Popen(command, env=local, stdout=subprocess.PIPE, text=True)
        )
        stack.callback(process.terminate)
        yield store, process.stdout.readline().strip()


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--timed", default=100, show_default=True, help="Searches to time.")
@click.option("--clients", default=16, show_default=True)
@click.option("--seconds", default=60, show_default=True)
@prints
def main(paths: tuple[Path, ...], timed: int, clients: int, seconds: int) -> Figures:
    logging.basicConfig(format="%(message)s")
    log.setLevel(logging.INFO)
    records = read_patents(paths).records if paths else generate(GENERATED)
    latest = sorted((r for r in records if r.inventors and r.assignees), key=lambda r: -r.date)
    latest = latest[: WARM_UP + timed]
    searches = [Search(r.inventors[0].id or r.inventors[0].name, r.title) for r in latest]
    with served_store() as (store, url):
        store.catalog.add(records)
        return measure(store, url, searches, clients, seconds)


if __name__ == "__main__":
    main()
