"""The catalog's public methods."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from graphrec.catalog import correcting, duplicates, find, loading, removing, status
from graphrec.catalog.change import Change, changing, read_corrections
from graphrec.catalog.directory import Directory
from graphrec.catalog.results import (
    CompanyRow,
    CorrectionRow,
    DuplicateCompanies,
    DuplicatePeople,
    LoadReport,
    LoadRow,
    Removal,
    Status,
)
from graphrec.graph import Graph
from graphrec.records import PatentRecord
from graphrec.table import Table


class Catalog:
    """People and companies are given by id or by name, and patents by number."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.directory = Directory(graph)

    def load(
        self,
        paths: str | Path | Iterable[str | Path],
        *,
        as_company: str | None = None,
        skipped: str | Path | None = None,
        **options: Any,
    ) -> LoadReport:
        """Read files or folders and `add` their patents.

        Rows that cannot be used are written to the file `skipped`. `options` are those of
        `graphrec.sources.read_patents`: `company`, `columns` and `date_order`.
        """
        from graphrec.sources import read_patents, write_skipped

        listed = [Path(path) for path in ([paths] if isinstance(paths, str | Path) else paths)]
        reading = read_patents(listed, **options)
        notes = list(reading.notes)
        if skipped:
            write_skipped(reading.skipped, Path(skipped))
        if reading.skipped:
            where = f"They are in {skipped}." if skipped else "--skipped FILE writes them out."
            notes.append(f"Rows skipped: {reading.skipped_summary()}. {where}")
        report = loading.add(self.graph, reading.records, as_company, list(map(str, listed)))
        return replace(report, skipped=len(reading.skipped), notes=[*notes, *report.notes])

    def add(self, records: Iterable[PatentRecord], *, as_company: str | None = None) -> LoadReport:
        """Add patents and correct known ones. `as_company` replaces the owners that they name."""
        return loading.add(self.graph, records, as_company, [])

    def recover(self, *, wait: bool = True) -> None:
        """Make the graph whole again if a change was interrupted; `wait` if one is running.

        Every change does this first. The patents that an interrupted load never stored are still
        missing afterwards, and `status` goes on saying so.
        """
        [state] = self.graph.read("catalog/read_state")
        if state["unfinished"] and (wait or not self.graph.is_locked("data")):
            with changing(self.graph):
                change = Change(self.graph)
                change.derive()
                change.commit()

    def status(self) -> Status:
        """The counts, with notes on unfinished loads and on models older than the data."""
        return status.status(self.graph)

    def loads(self) -> Table[LoadRow]:
        return Table(LoadRow, status.loads(self.graph))

    def companies(self) -> Table[CompanyRow]:
        rows = self.graph.read("catalog/list_companies")
        return Table(CompanyRow, [CompanyRow(**row) for row in rows])

    def duplicate_companies(self) -> Table[DuplicateCompanies]:
        """Owners that may be one company, or a parent and its subsidiary."""
        pairs = duplicates.companies(self.graph)
        hint = "`graphrec companies group COMPANY DUPLICATE` joins a pair."
        return Table(DuplicateCompanies, pairs, notes=[hint if pairs else "None found."])

    def duplicate_people(self, company: str | None = None) -> Table[DuplicatePeople]:
        """Inventors of one company who may be one person, the likeliest first."""
        key = find.company(self.graph, company).key if company else None
        pairs = duplicates.people(self.graph, key)
        hint = "`graphrec people merge ID OTHER_ID` joins a pair."
        return Table(DuplicatePeople, pairs, notes=[hint if pairs else "None found."])

    def merge(self, person: str, *others: str) -> CorrectionRow:
        """Make one person of several. The first given id stays; the others still find them."""
        with self._whole():
            return correcting.merge(self.graph, [person, *others])

    def split(
        self, person: str, patents: Sequence[str] = (), *, spelling: str | None = None
    ) -> CorrectionRow:
        """Give `patents`, and those that spell the name as `spelling`, to a new person."""
        with self._whole():
            return correcting.split(self.graph, person, patents, spelling)

    def group(self, parent: str, *members: str) -> CorrectionRow:
        """Treat `members` as part of `parent`, which may be a new name."""
        with self._whole():
            return correcting.group(self.graph, parent, members)

    def corrections(self) -> Table[CorrectionRow]:
        return Table(CorrectionRow, list(map(correcting.row_of, read_corrections(self.graph))))

    def undo(self, correction: str | None = None) -> CorrectionRow:
        """Take back a correction, by default the latest."""
        with self._whole():
            return correcting.undo(self.graph, correction)

    def remove_load(self, load: str, *, dry_run: bool = False) -> Removal:
        """Forget what a load said. Patents that other loads brought go back to what those said."""
        with changing(self.graph):
            return removing.remove_load(self.graph, load, dry_run)

    def remove_company(self, company: str, *, dry_run: bool = False) -> Removal:
        """Remove a company or group with its patents, except those that others co-own."""
        with self._whole():
            return removing.remove_company(self.graph, company, dry_run)

    def erase(self, person: str, *, dry_run: bool = False) -> Removal:
        """Remove a person with their searches and feedback, and keep them out of later loads."""
        with self._whole():
            return removing.erase(self.graph, person, dry_run)

    @contextmanager
    def _whole(self) -> Iterator[None]:
        """For changes that look people or companies up first, and so need them up to date."""
        with changing(self.graph):
            self.recover()
            yield
