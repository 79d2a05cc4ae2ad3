"""The one write path. Loads, corrections, removals and recovery are all a `Change`.

A change alters what the files said or what users corrected, and everything else is derived from
those. One too large for a single transaction marks the store as unfinished until its last one.
The next change that finds the mark derives the whole store anew, so a crash needs no other repair.
"""

import shutil
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING

from graphrec.bulk import without_garbage_collection
from graphrec.catalog import steps
from graphrec.catalog.answers import Succession
from graphrec.catalog.entries import Entry, Statement
from graphrec.catalog.neighbourhood import Neighbourhood
from graphrec.catalog.steps import InAnyOrder, Step, in_batches, step
from graphrec.catalog.writer import Writer
from graphrec.graph import Graph, Transaction
from graphrec.identity.corrections import Correction, Kind, group_parents
from graphrec.identity.erasure import Erasures
from graphrec.progress import log, track

if TYPE_CHECKING:
    from tqdm import tqdm

_WORTH_A_NOTE = 20_000  # patents, from which resolving names takes seconds


@contextmanager
def changing(graph: Graph) -> Iterator[None]:
    """Hold the lock that every change needs, from its first read to its last write."""
    with without_garbage_collection(), graph.lock("data"):
        graph.refuse_foreign_labels()
        yield


def read_corrections(graph: Graph) -> list[Correction]:
    rows = (row["correction"] for row in graph.read("catalog/read_corrections"))
    return [Correction(**{**row, "kind": Kind(row["kind"])}) for row in rows]


class Change:
    """Name what changes, then `derive` and `commit`, all while `changing`.

    `corrections` are all that hold once it is done. If `forgetting`, feedback goes with the people
    who go; otherwise a person stays for as long as feedback involves them.
    """

    def __init__(
        self,
        graph: Graph,
        corrections: Sequence[Correction] | None = None,
        *,
        forgetting: bool = False,
    ) -> None:
        [state] = graph.read("catalog/read_state")
        self._graph = graph
        self._revision: int = state["revision"]
        self._recovering: bool = state["unfinished"]
        self._forgetting = forgetting
        self._earlier = read_corrections(graph)
        self._corrections = self._earlier if corrections is None else corrections
        self.erasures = Erasures(self._corrections)
        self._seeds: list[str] = []
        self._gained: dict[str, set[str]] = defaultdict(set)  # company: how new patents spell it
        self._unsure: set[str] = set()  # companies that may have lost patents
        self.area = Neighbourhood(graph, self._corrections, empty=state["empty"])
        self.changed: list[Entry] = []
        self.gone: set[str] = set()  # people with no seat left
        self.forgotten: set[str] = set()  # those of them whose feedback goes too
        self.closed_companies: Collection[str] = ()  # deleted whatever ties them
        if self._recovering:
            log.info("The last change was interrupted. Checking the whole store first.")
            [everything] = graph.read("catalog/all_keys")
            self.area.fetch_all(everything["patents"], everything["people"])
            self.restate(everything["patents"], lambda entry: entry.statements)
            self._seeds.extend(everything["patents"])
            self._unsure.update(everything["companies"])

    def restate(self, keys: Collection[str], edit: Callable[[Entry], Iterable[Statement]]) -> None:
        """Replace what is said of each patent with what `edit` returns for it."""
        self.area.fetch(keys, abstracts=True)
        entries, groups, scrub = self.area.entries, self.area.groups, self.erasures.scrub
        for key in track(keys, "Reading names", unit=" patents"):
            entry = entries.get(key) or entries.setdefault(key, Entry(key))
            entry.restate((Statement(load, scrub(key, said)) for load, said in edit(entry)), groups)
            if entry.rewritten:
                self._seeds.append(key)

    def revisit(self, keys: Collection[str]) -> None:
        """Derive these patents anew, since a correction bears on them."""
        self.area.fetch(keys)
        self._seeds.extend(keys)

    def derive(self) -> None:
        area = self.area
        if len(self._seeds) > _WORTH_A_NOTE:
            log.info("Working out who is who...")
        area.settle(self._seeds)
        self.changed = [e for key, e in area.entries.items() if key in area.seeds and e.changed]
        self.gone = area.stored_people - area.people.keys()
        self._succession = Succession(self.changed, area.people)
        if self._forgetting:
            unseated = {key for e in self.changed if e.stored for key in e.stored.seats}
            self.forgotten |= (self.gone & unseated) - self._succession.heirs.keys()
            idle = {row["key"] for row in self._graph.read("catalog/idle_people")}
            self.gone |= idle - area.people.keys()
        for entry in self.changed:
            self._unsure.update(entry.stored.owners if entry.stored else ())
            for company, name in entry.filing.owners.items() if entry.filing else ():
                self._gained[company].add(name)

    def commit(self, first: Iterable[Step] = (), last: Iterable[Step] = ()) -> None:
        """Write it. `first` commits with the first transaction, and `last` with the last."""
        self._drop_cache()  # before too, in case this process does not live to see the end
        writer = Writer(self.area, self.changed, self._revision + 1, everyone=self._recovering)
        bar: tqdm[object] = track(None, "Writing", total=writer.total_ticks, unit_scale=True)
        with bar:
            writer.tick = bar.update
            steps.run(self._graph, self._steps(writer, first, last))
        self._drop_cache()

    def _drop_cache(self) -> None:
        if self._forgetting or self._recovering:
            shutil.rmtree(self._graph.cache_dir, ignore_errors=True)

    def _move_answers(self, tx: Transaction) -> None:
        self._succession.move_answers(tx, self.gone, self.forgotten, self.closed_companies)

    def _steps(
        self, writer: Writer, first: Iterable[Step], last: Iterable[Step]
    ) -> Iterator[Step | InAnyOrder]:
        yield step("begin")
        yield from first
        if self._forgetting:
            closed = list(self.closed_companies)
            yield step("forget_answers", people=list(self.forgotten), companies=closed)
        yield from self._write_corrections()
        named = ({"key": key, "name": min(names)} for key, names in self._gained.items())
        yield from in_batches("create_companies", named)
        yield InAnyOrder.alternating(writer.people(stored=False), writer.patents(stored=False))
        yield from writer.people(stored=True)
        # Answers move before seats do: once a seat is rewritten, nothing tells who had it.
        yield Step(self._move_answers)
        yield from writer.stale_ties()
        yield from writer.patents(stored=True)
        yield InAnyOrder.alternating(writer.ties(), writer.links())
        yield from writer.provenance()
        yield from _discard("Patent", [entry.key for entry in self.changed if not entry.filing])
        yield from in_batches("retire_people", self.gone, lambda _: 10)
        # Again, for those given meanwhile. From here on, feedback refuses the people who are gone.
        yield Step(self._move_answers)
        yield from _discard("Inventor", self.gone)
        companies = list(self._unsure.union(self._gained))
        counted = (
            {"key": key, "gained": None if key in self._unsure else list(self._gained[key])}
            for key in companies
        )
        yield from in_batches("count_companies", counted)
        yield from _discard("Company", self._unsure)
        yield from _discard("Company", self.closed_companies, regardless=True)
        if self.gone or self._forgetting:
            yield step("discard", label="Search", rows=[], regardless=False)
        altered = bool(self.changed or self._recovering or self.closed_companies)
        yield step(
            "finish", revision=self._revision + altered, companies=companies if altered else []
        )
        yield from last

    def _write_corrections(self) -> Iterator[Step]:
        dropped = [c for c in self._earlier if c.key not in {c.key for c in self._corrections}]
        written = [c for c in self._corrections if c not in self._earlier]
        if dropped:
            keys = [correction.key for correction in dropped]
            yield step("discard", label="Correction", rows=keys, regardless=True)
        for correction in written:
            yield step(
                "write_correction", correction=asdict(correction) | {"kind": correction.kind.value}
            )
        if regrouped := [c for c in dropped + written if c.kind is Kind.GROUP]:
            named = [
                {"key": key, "name": name}
                for correction in self._corrections
                if correction.kind is Kind.GROUP
                for key, name in zip(correction.companies, correction.names, strict=True)
            ]
            yield step("create_companies", rows=named)
            yield step("write_groups", parents=group_parents(self._corrections))
            self._unsure.update(key for c in regrouped for key in c.companies)


def _discard(label: str, keys: Iterable[str], *, regardless: bool = False) -> Iterator[Step]:
    return in_batches("discard", keys, lambda _: 5, label=label, regardless=regardless)
