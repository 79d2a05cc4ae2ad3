"""The part of the graph that a change can reach, read and derived anew.

Starting from the patents that a change names, it takes in everyone on them, every colleague whose
name could change who they are, and all of those people's patents. A patent whose people, owners or
invention then turn out differently becomes a seed in its turn, until nothing more changes.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from graphrec.catalog.entries import Entry
from graphrec.catalog.lucene import any_of, batched
from graphrec.catalog.namesakes import (
    Use,
    bearers,
    rivals,
    tagged,
    uses_of_person,
    uses_of_seats,
    with_a_bearing,
)
from graphrec.graph import Graph
from graphrec.identity.corrections import Correction, correct, group_tops
from graphrec.identity.filings import Filing, Seat, filing_of
from graphrec.identity.inventions import links, name_inventions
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
        self._sought: set[Use] = set()
        self._distant: dict[str, set[Name]] = defaultdict(set)  # who only possibly matches what
        self._stored_seats: dict[str, list[Seat]] = defaultdict(list)  # by person, as they were
        self._with_patents: set[str] = set()  # people whose patents have all been read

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
            while self._widen():
                self._resolve()
            name_inventions(self._filings())
            if len(self.seeds) < len(self.entries):
                fresh.update(self._unsettled())
        for key, entry in self.entries.items():
            if entry.stored and entry.filing and key not in self.seeds:
                entry.filing.invention = entry.stored.invention  # its family was not all read
        unknown = [] if self._complete else self.people.keys() - self._asked
        for batch in batched(unknown, _READ_AT_ONCE):
            found = self._graph.read("catalog/read_people", keys=batch)
            self.stored_people.update(row["key"] for row in found)

    def release(self) -> None:
        """Part filings from their seats, which frees both far faster than the collector would."""
        for filing in self._filings():
            filing.seats = ()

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
        self._gather_linked(seeds)
        seats = [seat for entry in seeds if entry.filing for seat in entry.filing.seats]
        keys = {key for entry in seeds if entry.stored for key in entry.stored.seats}
        self._gather_people(keys, {use for seat in seats for use in uses_of_seats([seat])})
        self._gather_same_teams(seeds)

    def _gather_people(self, keys: set[str], uses: set[Use]) -> None:
        """Read these people and the rivals of these uses, then theirs, until there are no more."""
        while True:
            given = {seat.mention.id for seat in self._seats_in_focus()} - {""}
            ids = set(map(id_key, given)) - self._asked
            if not (ids or keys - self._asked or uses - self._sought):
                return
            uses |= self._read_people(keys | ids)
            keys, distant = rivals(self._graph, uses - self._sought, self._asked)
            for key, names in distant.items():
                self._distant[key] |= names
            keys |= self._merged_into(ids - self.stored_people)
            self._sought |= uses

    def _widen(self) -> bool:
        """Someone who joins a company brings all their names to it. True if that finds anyone."""
        if self._complete:
            return False
        known = len(self.stored_people)
        uses = {use for seats in self.people.values() for use in uses_of_seats(seats)}
        self._gather_people(set(), uses)
        if len(self.stored_people) == known and (keys := self._distant_with_a_bearing()):
            self._gather_people(keys, set())
        return len(self.stored_people) > known

    def _distant_with_a_bearing(self) -> set[str]:
        """Judged against the people in focus both as they were stored and as they now resolve."""
        if not (keys := self._distant.keys() - self._asked):
            return set()
        self._read_patents_of(keys)
        stored = self._stored_seats
        distant = ((key, self._distant[key], stored[key]) for key in keys)
        people = [*self.people.values(), *(stored[key] for key in self.stored_people)]
        return set(with_a_bearing(distant, people))

    def _gather_same_teams(self, seeds: list[Entry]) -> None:
        """Patents of other owners may be a seed's invention, if all the names are the same."""
        now = [entry.filing for entry in seeds if entry.filing]
        before = [filing_of(e.key, e.stored.record, {}) for e in seeds if e.stored and e.rewritten]
        firsts = {f.seats[0].name for f in now + before if not all(s.mention.id for s in f.seats)}
        self._read_patents_of(bearers(self._graph, firsts))

    def _gather_linked(self, seeds: list[Entry]) -> None:
        wanted = {entry.key for entry in seeds}
        for entry in seeds:
            if entry.filing:
                wanted |= links(entry.key, entry.filing.record)
            if entry.stored:
                wanted |= links(entry.key, entry.stored.record)
        found = self._graph.read("catalog/patents_linked", queries=any_of("links", wanted))
        self.fetch(wanted.union(row["key"] for row in found))

    def _read_people(self, keys: set[str]) -> set[Use]:
        """Read people and their patents. Returns the names that they use."""
        uses: set[Use] = set()
        for batch in batched(keys - self._asked, _READ_AT_ONCE // 5):
            for row in self._graph.read("catalog/read_people", keys=batch):
                self.stored_people.add(row["key"])
                uses.update(uses_of_person(row))
        self._read_patents_of(keys)
        self._asked |= keys
        return uses

    def _read_patents_of(self, people: set[str]) -> None:
        for batch in batched(people - self._with_patents, _READ_AT_ONCE // 5):
            self._read_patents(keys=[], people=batch, abstracts=False)
        self._with_patents |= people

    def _read_patents(self, **params: object) -> None:
        for row in self._graph.read("catalog/read_patents", **params):
            if (key := row["patent"][0]) not in self.entries:
                entry = self.entries[key] = Entry.read(row["patent"], self.groups)
                for seat in entry.filing.seats if entry.filing else ():
                    if seat.person:
                        self._stored_seats[seat.person].append(seat)

    def _merged_into(self, id_keys: set[str]) -> set[str]:
        """The people that a user merged with someone of one of these ids."""
        if not any(any(correction.ids) for correction in self.corrections):
            return set()
        return {row["key"] for row in tagged(self._graph, any_of("tags", id_keys))}

    def _seats_in_focus(self) -> Iterator[Seat]:
        for filing in self._filings():
            if filing.key in self.seeds:
                yield from filing.seats
        for person, seats in self._stored_seats.items():
            if person in self.stored_people:
                yield from (seat for seat in seats if seat.filing.key not in self.seeds)

    def _filings(self) -> list[Filing]:
        return [entry.filing for entry in self.entries.values() if entry.filing]

    def _resolve(self) -> None:
        self.people = resolve(self._seats_in_focus())
        correct(self.people, self.corrections, {filing.key: filing for filing in self._filings()})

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
