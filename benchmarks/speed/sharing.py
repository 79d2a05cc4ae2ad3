"""Two processes on one database: this one, whose caches are warm, and the graphrec command."""

import json
import tempfile
from collections.abc import Iterator
from typing import Any

from benchmarks.speed import processes
from benchmarks.speed.bench import Ask, Bench
from benchmarks.speed.figures import Figure


def measure(bench: Bench) -> Iterator[Figure]:
    """The other process comes in through `neo4j://`, and has a cache folder of its own."""
    partners = bench.store.partners
    home = tempfile.mkdtemp(dir=bench.folder)
    account = bench.server.environment()
    account["NEO4J_URI"] = account["NEO4J_URI"].replace("bolt://", "neo4j://")

    def other(*arguments: object) -> Any:
        words = ["--home", home, *arguments, "--format", "json"]
        return json.loads(processes.run("graphrec", words, bench.folder, account).output)

    def here(ask: Ask) -> dict[str, float]:
        return {row.inventor_id: row.score for row in partners.recommend(*ask)}

    def there(ask: Ask) -> dict[str, float]:
        rows = other("recommend", ask.inventor, "--topic", ask.topic)
        return {row["inventor_id"]: row["score"] for row in rows}

    def seen(change: str, before: dict[str, float], ask: Ask) -> Figure:
        holds = before != here(ask) == there(ask)
        outcome = "same new scores" if holds else "stale or different scores"
        return Figure(f"Two processes, after {change}", outcome, met=holds)

    [ask] = bench.asks(1)
    here(ask), there(ask)
    path, ask = bench.new_patents(10)  # whose asker was unknown before
    other("load", path)
    yield seen("the other's load", {}, ask)
    path, ask = bench.new_patents(10)
    bench.store.catalog.load(path)
    yield seen("this one's load", {}, ask)

    before = here(ask)
    other("train", "--model", "paper")
    yield seen("the other's training", before, ask)
    before = here(ask)
    partners.train()
    yield seen("this one's training", before, ask)

    before = here(ask)
    other("feedback", ask.inventor, next(iter(before)), "--no", "--topic", ask.topic)
    yield seen("the other's feedback", before, ask)
    before = here(ask)
    partners.feedback.give(ask.inventor, next(iter(before)), False, ask.topic)
    yield seen("this one's feedback", before, ask)
