"""The part of the graph that a change can reach, read and derived anew.

Starting from the patents that a change names, it takes in everyone on them, everyone whose name
might be one of theirs, and all of those people's patents. A patent whose people, owners or
invention then turn out differently becomes a seed in its turn, until nothing more changes.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from graphrec.catalog.entries import Entry, names_of
from graphrec.catalog.lucene import BY_NAME, any_of, batched
from graphrec.graph import Graph, Row
from graphrec.identity.corrections import Correction, correct, group_tops
from graphrec.identity.filings import Seat
from graphrec.identity.inventions import links, name_inventions
from graphrec.identity.matching import core, match, tags
from graphrec.identity.names import Name
from graphrec.identity.people import id_key, resolve
from graphrec.progress import track

_READ_AT_ONCE = 10_000


class Neighbourhood:
    def __init__(self, graph: Graph, corrections: Sequence[Correction], *, empty: bool) -> None:
        self.corrections = corrections
        self.groups = group_tops(corrections)
        self.entries: dict[str, Entry] = {}
        self.seeds: set[str] = set()
        self.people: dict[str, list[Seat]] = {}  # as they now resolve, each with all their seats
        self.stored_people: set[str] = set()
        self._graph = graph
        self._complete = empty  # the store holds nothing that has not been read
        self._asked: set[str] = set()
        self._sought: set[tuple[Name, bool]] = set()

    def fetch(self, keys: Iterable[str], *, abstracts: bool = False) -> None:
        """Read patents. Those whose statements may change must first be read with `abstracts`."""
        missing = [] if self._complete else [key for key in keys if key not in self.entries]
        for batch in track(list(batched(missing, _READ_AT_ONCE)), "Reading stored patents"):
            self._read_patents(keys=batch, people=[], abstracts=abstracts)

    def fetch_all(self, patents: Iterable[str], people: Iterable[str]) -> None:
        self.fetch(patents, abstracts=True)
        self.stored_people.update(people)
        self._complete = True

    def settle(self, seeds: Iterable[str]) -> None:
        fresh = set(seeds)
        while fresh := self._with_corrected(fresh) - self.seeds:
            self.seeds |= fresh
            self._gather([self.entries[key] for key in fresh])
            fresh.clear()
            self._resolve()
            if len(self.seeds) < len(self.entries):
                fresh.update(self._unsettled())
        unknown = [] if self._complete else self.people.keys() - self._asked
        for batch in batched(unknown, _READ_AT_ONCE):
            found = self._graph.read("catalog/read_people", keys=batch)
            self.stored_people.update(row["key"] for row in found)

    def _with_corrected(self, keys: set[str]) -> set[str]:
        """A merge or a split is replayed whole or not at all."""
        for correction in self.corrections:
            if not keys.isdisjoint(correction.patents):
                self.fetch(correction.patents)
                keys = keys.union(correction.patents)
        return keys & self.entries.keys()

    def _gather(self, seeds: list[Entry]) -> None:
        if self._complete:
            return
        filings = [entry.filing for entry in seeds if entry.filing]
        self._gather_linked(seeds)
        seats = [seat for filing in filings for seat in filing.seats]
        keys = {key for entry in seeds if entry.stored for key in entry.stored.seats}
        names = {(name, not seat.mention.id) for seat in seats for name in seat.names()}
        while True:
            ids = {id_key(id) for id in {seat.mention.id for seat in seats} if id} - self._asked
            names |= self._read_people(keys | ids)
            keys = self._merged_into(ids - self.stored_people) | self._namesakes(names)
            seats = list(self._seats_in_focus())
            if keys <= self._asked and not ids:
                return

    def _gather_linked(self, seeds: list[Entry]) -> None:
        wanted = {entry.key for entry in seeds}
        for entry in seeds:
            if entry.filing:
                wanted |= links(entry.key, entry.filing.record)
            if entry.stored:
                wanted |= links(entry.key, entry.stored.record)
        found = self._graph.read("catalog/patents_linked", queries=any_of("links", wanted))
        self.fetch(wanted.union(row["key"] for row in found))

    def _read_people(self, keys: set[str]) -> set[tuple[Name, bool]]:
        """Read people and their patents. Returns their names, and whether those identify them."""
        names: set[tuple[Name, bool]] = set()
        for batch in batched(keys - self._asked, _READ_AT_ONCE // 5):
            for row in self._graph.read("catalog/read_people", keys=batch):
                self.stored_people.add(row["key"])
                by_name = BY_NAME in row["tags"].split()
                names.update((name, by_name) for name in names_of(row))
            self._read_patents(keys=[], people=batch, abstracts=False)
        self._asked |= keys
        return names

    def _read_patents(self, **params: object) -> None:
        for row in self._graph.read("catalog/read_patents", **params):
            if (key := row["patent"][0]) not in self.entries:
                self.entries[key] = Entry.read(row["patent"], self.groups)

    def _merged_into(self, id_keys: set[str]) -> set[str]:
        """The people that a user merged with someone of one of these ids."""
        if not any(any(correction.ids) for correction in self.corrections):
            return set()
        return {row["key"] for row in self._tagged(any_of("tags", id_keys))}

    def _namesakes(self, names: set[tuple[Name, bool]]) -> set[str]:
        """People whose names match. Two people who both have ids cannot affect each other."""
        seekers: dict[str, list[Name]] = defaultdict(list)
        among_all: set[str] = set()
        among_unidentified: set[str] = set()
        for name, by_name in names - self._sought:
            for tag in tags(name)[1]:
                seekers[tag].append(name)
                (among_all if by_name else among_unidentified).add(tag)
        self._sought |= names
        queries = any_of("tags", among_all)
        queries += [f"+tags:{BY_NAME} +{query}" for query in any_of("tags", among_unidentified)]
        return {
            row["key"]
            for row in self._tagged(queries)
            if row["key"] not in self._asked
            and any(
                match(name, other) or core(name) == core(other)
                for other in names_of(row)
                for tag in tags(other)[0]
                for name in seekers.get(tag, ())
            )
        }

    def _tagged(self, queries: list[str]) -> list[Row]:
        return self._graph.read("catalog/people_tagged", queries=queries) if queries else []

    def _seats_in_focus(self) -> Iterator[Seat]:
        for entry in self.entries.values():
            if entry.filing and entry.key in self.seeds:
                yield from entry.filing.seats
            elif entry.filing and entry.stored:
                for seat, person in zip(entry.filing.seats, entry.stored.seats, strict=False):
                    if person in self.stored_people:
                        yield seat

    def _resolve(self) -> None:
        self.people = resolve(self._seats_in_focus())
        filings = {key: entry.filing for key, entry in self.entries.items() if entry.filing}
        correct(self.people, self.corrections, filings)
        name_inventions(filings.values())

    def _unsettled(self) -> Iterator[str]:
        """Patents that came out differently, or that share or shared an invention with a seed."""
        seeds: Collection[Entry] = [self.entries[key] for key in self.seeds]
        before = {entry.stored.invention for entry in seeds if entry.stored}
        after = {entry.filing.invention for entry in seeds if entry.filing}
        for key, entry in self.entries.items():
            if key in self.seeds or not entry.stored or not entry.filing:
                continue
            if (
                entry.stored.invention in before
                or entry.filing.invention in after
                or entry.relinked
            ):
                yield key
