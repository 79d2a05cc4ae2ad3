"""The steps that write a change's people and patents, and the relationships among them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from graphrec.catalog.entries import Entry
from graphrec.catalog.neighbourhood import Neighbourhood
from graphrec.catalog.rows import link_row, patent_row, person_row, tie_rows
from graphrec.catalog.steps import Step, in_batches, writing
from graphrec.graph import Row, Transaction

T = TypeVar("T")


class Writer:
    """Nodes must be written before their relationships, which find them by element id.

    That is faster than by key, and safe while the change's lock keeps them from being deleted.
    A step looks the ids up only when it runs, since it is made before they exist.
    """

    def __init__(
        self, area: Neighbourhood, changed: Sequence[Entry], revision: int, *, everyone: bool
    ) -> None:
        self._area, self._changed, self._revision = area, changed, revision
        self._touched = dict.fromkeys(area.people) if everyone else self._touched_people()
        self._people: dict[str, str] = {}  # key: element id
        self._patents: dict[str, str] = {}
        self.total_ticks = 2 * (len(self._touched) + len(changed))  # nodes, then relationships
        self.tick: Callable[[], object] = lambda: None

    def people(self, *, stored: bool) -> Iterator[Step]:
        keys = (key for key in self._touched if (key in self._area.stored_people) == stored)
        rows = (person_row(key, self._area.people[key]) for key in self._counting(keys))
        write = partial(_write_nodes, "update_people" if stored else "create_people", self._people)
        return writing(write, rows, lambda row: 1 + len(row["companies"]))

    def patents(self, *, stored: bool) -> Iterator[Step]:
        entries = self._counting(e for e in self._changed if bool(e.stored) == stored)
        rows = (patent_row(e, e.filing, self._revision) for e in entries if e.filing)
        query = "update_patents" if stored else "create_patents"
        return writing(partial(_write_nodes, query, self._patents), rows, lambda _: 3)

    def provenance(self) -> Iterator[Step]:
        """For the patents that stay as they are, though other loads now vouch for them."""
        changed = {entry for entry in self._changed if entry.stored}
        rows = (
            {"key": entry.key, **entry.provenance(entry.filing.record)}
            for entry in self._area.entries.values()
            if entry.stored and entry.filing and entry not in changed and entry.restated
        )
        return in_batches("restate_patents", rows, lambda _: 4)

    def stale_ties(self) -> Iterator[Step]:
        rows = (
            {"key": key, "others": others and [other for other in others if other > key]}
            for key, others in self._touched.items()
            if key in self._area.stored_people
        )
        return in_batches("delete_ties", rows, lambda row: 1 + len(row["others"] or "all"))

    def ties(self) -> Iterator[Step]:
        rows = (
            row
            for key, others in self._counting(self._touched.items())
            for row in tie_rows(key, self._area.people[key], others)
        )
        return writing(self._create_ties, rows, lambda row: len(row[2]))

    def links(self) -> Iterator[Step]:
        rows = (link_row(e.filing) for e in self._counting(self._changed) if e.filing)
        return writing(self._link_patents, rows, lambda row: 2 + len(row[1]))

    def _create_ties(self, rows: list[list[Any]], tx: Transaction) -> None:
        rows = [[self._people[key], company, self._by_id(ties)] for key, company, ties in rows]
        tx.run("catalog/create_ties", rows=rows)

    def _link_patents(self, rows: list[list[Any]], tx: Transaction) -> None:
        rows = [[self._patents[key], self._by_id(seats), owners] for key, seats, owners in rows]
        tx.run("catalog/link_patents", rows=rows)

    def _by_id(self, rows: list[list[Any]]) -> list[list[Any]]:
        return [[self._people[row[0]], *row[1:]] for row in rows]

    def _touched_people(self) -> dict[str, set[str] | None]:
        """Everyone who is or was on a changed patent, with those whose ties to them may differ.

        None stands for everyone.
        """
        people, stored = self._area.people, self._area.stored_people
        partners: dict[str, set[str]] = defaultdict(set)
        for entry in self._changed if stored else ():
            before = entry.stored.seats if entry.stored else []
            after = [seat.person for seat in entry.filing.seats] if entry.filing else []
            for team in (before, after):
                for person in stored.intersection(team):
                    partners[person].update(team)
        return {key: partners.get(key) for key in people if key in partners or key not in stored}

    def _counting(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield item
            self.tick()


def _write_nodes(query: str, ids: dict[str, str], rows: list[Row], tx: Transaction) -> None:
    [written] = tx.run(f"catalog/{query}", rows=rows)
    ids.update(written["ids"])
