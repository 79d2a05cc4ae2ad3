"""A throwaway local store, and the people and patents in it that the parts work with."""

import contextlib
import random
import tempfile
import threading
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from benchmarks.speed import processes
from graphrec import Store
from graphrec.graph import Row, open_local
from graphrec.graph.server import LocalServer
from graphrec.partners.inquiry import Inquiry
from graphrec.records import Mention, PatentRecord
from graphrec.sources import write_csv

_SAMPLED = 3000
_SAMPLE = """
MATCH (company:Company) WITH company ORDER BY company.patents DESC LIMIT 1
MATCH (company)<-[:ASSIGNED_TO]-(patent:Patent)
WITH company, patent ORDER BY patent.key
WITH company, collect(patent) AS patents
UNWIND range(0, size(patents) - 1, 1 + size(patents) / $sampled) AS position
WITH company, patents[position] AS patent
RETURN patent {.id, .title, .abstract, .date, .classes} AS patent, company.name AS company,
  COLLECT {
    MATCH (patent)<-[:INVENTED]-(person:Inventor)
    RETURN person {.key, .id, .name, .country, .location} ORDER BY person.key
  } AS team
"""


class Ask(NamedTuple):
    inventor: str
    topic: str


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.server = LocalServer(folder / "home")
        self.seconds: dict[str, float] = {}  # measured so far, for later rows to compare with
        self.server_memory = 0  # the peak resident bytes
        self.cleanup = contextlib.ExitStack()
        self.source = Path()
        self._chance = random.Random(0)

    @classmethod
    @contextlib.contextmanager
    def started(cls) -> Iterator["Bench"]:
        """An empty store with its indexes, on a new server that is deleted afterwards."""
        with tempfile.TemporaryDirectory(prefix="graphrec-bench-") as folder:
            bench = cls(Path(folder))
            with bench.cleanup:
                bench.cleanup.callback(bench.server.stop)
                bench._watch(psutil.Process(bench.server.start().pid))
                bench.cleanup.enter_context(bench.store)
                yield bench

    @cached_property
    def store(self) -> Store:
        return Store(open_local(self.server.home))

    def run(self, *arguments: object, module: str = "graphrec") -> processes.Finished:
        return processes.run(module, ["--home", self.server.home, *arguments], self.folder)

    def cypher(self, statement: str, **params: Any) -> list[Row]:
        return self.store.graph.transaction(lambda tx: list(tx.execute(statement, params)))

    @cached_property
    def sample(self) -> list[Row]:
        """Patents of the largest company, each with its `team`."""
        return [row for row in self.cypher(_SAMPLE, sampled=_SAMPLED) if row["team"]]

    def asks(self, count: int) -> list[Ask]:
        """Titles, each asked by one of its inventors. So prolific people ask more often."""
        return [
            Ask(self._chance.choice(row["team"])["id"], row["patent"]["title"])
            for row in self._chance.choices(self.sample, k=count)
        ]

    def inquiries(self, count: int) -> list[Inquiry]:
        workplaces = self.store.partners.workplaces
        return [Inquiry.about(workplaces, *ask, None) for ask in self.asks(count)]

    def new_patents(self, count: int) -> tuple[Path, Ask]:
        """A file of patents by known teams, each with a newcomer; and the last newcomer's ask."""
        series = self._chance.randrange(10**5, 10**6)
        date = max(row["patent"]["date"] for row in self.sample)
        records = []
        for number, row in enumerate(self._chance.sample(self.sample, count)):
            team = [
                Mention(p["name"], p["id"] * (p["id"] != p["key"]), p["country"], p["location"])
                for p in row["team"]
            ]
            name = " ".join("".join(self._chance.choices("aeioklmnrst", k=7)) for _ in range(2))
            newcomer = replace(team[0], name=name.title(), id=team[0].id and f"N{series}-{number}")
            text = self._chance.choice(self.sample)["patent"]
            records.append(
                PatentRecord(
                    f"XY{series}{number:03}",
                    text["title"],
                    date,
                    abstract=text["abstract"],
                    assignees=(row["company"],),
                    inventors=(*team, newcomer),
                    classes=tuple(text["classes"]),
                )
            )
        path = self.folder / f"new-{series}.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            write_csv(records, file)
        return path, Ask(newcomer.id or newcomer.name, text["title"])

    def _watch(self, server: psutil.Process) -> None:
        def sample() -> None:
            with contextlib.suppress(psutil.Error):
                while not done.wait(0.5):
                    self.server_memory = max(self.server_memory, server.memory_info().rss)

        done = threading.Event()
        self.cleanup.callback(done.set)
        threading.Thread(target=sample, daemon=True).start()
