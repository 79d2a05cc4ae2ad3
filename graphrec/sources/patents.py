"""Reading patent files of any known format, each recognised from its content."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack

from graphrec.errors import InputError
from graphrec.records import PatentRecord
from graphrec.sources import patentsview, recognition, tabular, uspto
from graphrec.sources.dates import DateOrder
from graphrec.sources.files import Kind, Source, StrPath, UnknownFileError, sources
from graphrec.sources.layouts import GRAPHREC
from graphrec.sources.owners import OwnerFilter
from graphrec.sources.reading import Reading, gaps
from graphrec.sources.tables import Grid, grids


def read_patents(
    paths: StrPath | Iterable[StrPath],
    *,
    company: str | Sequence[str] | None = None,
    columns: Mapping[str, str] | None = None,
    date_order: str | None = None,
) -> Reading:
    """Read files, folders and archives. Raises InputError if one cannot be understood.

    `company` keeps the patents of that owner, or of those owners. `columns` maps graphrec's
    columns to a sheet's own headings, as in `{"id": "Patent No"}`. `date_order` is "day-first" or
    "month-first", for a file whose dates do not show which.
    """
    if date_order and date_order not in list(DateOrder):
        raise InputError(f"The date order is day-first or month-first, not {date_order!r}.")
    reader = _Reader(
        OwnerFilter([company] if isinstance(company, str) else company) if company else None,
        recognition.checked_mapping(columns or {}),
        DateOrder(date_order) if date_order else None,
    )
    with ExitStack() as stack:
        for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
            reader.read_path(path, stack)
        return reader.finish()


class _Reader:
    def __init__(
        self, owners: OwnerFilter | None, columns: dict[str, str], order: DateOrder | None
    ) -> None:
        self.owners, self.columns, self.order = owners, columns, order
        self.reading = Reading()
        self.tables = patentsview.PatentsView(self.reading)
        self.formats: Counter[str] = Counter()  # records kept, by format
        self.unmet = dict(columns)  # mapped headings that no file has had yet
        self.passed_over: list[str] = []

    def read_path(self, path: StrPath, stack: ExitStack) -> None:
        """A folder, archive or workbook may hold other things too, if it holds any patents."""
        understood = len(self.reading.files)
        faults: dict[str, UnknownFileError] = {}
        for source in sources(path, stack):
            try:
                faults |= self._read_source(source)
            except UnknownFileError as fault:
                faults[source.name] = fault
        if len(self.reading.files) == understood:
            # The longest message is about the file that looks most like a table.
            messages = map(str, faults.values())
            raise InputError(max(messages, key=len, default=f"{path} holds no files."))
        self.passed_over += faults

    def _read_source(self, source: Source) -> dict[str, UnknownFileError]:
        if source.kind is Kind.TEXT and uspto.is_uspto(source.head):
            with source.text() as text:
                self._keep("USPTO XML", uspto.read_uspto(source.name, text, self.reading))
            self.reading.files.append(source.name)
            return {}
        faults = {}
        headings = [*recognition.HEADINGS, *patentsview.HEADINGS, *self.columns.values()]
        for grid in grids(source, headings):
            try:
                self._read_grid(grid, source.size)
                self.reading.files.append(grid.name)
            except UnknownFileError as fault:
                faults[grid.name] = fault
        return faults

    def _read_grid(self, grid: Grid, size: int) -> None:
        is_mapped = grid.find(self.columns.values()) is not None
        if not is_mapped and (table := patentsview.table_of(grid)):
            self.tables.add(table, grid, size)
            return
        found = recognition.recognise(grid, self.columns)
        self.unmet = {field: h for field, h in self.unmet.items() if grid.find([h]) is None}
        records = tabular.read_grid(grid, found.layout, found.positions, self.order, self.reading)
        self._keep(found.layout.name, records)
        if found.layout is GRAPHREC and (unread := recognition.unread_headings(grid, found)):
            self.reading.notes.append(
                f"{grid.name}: these columns were not read: {_some(unread)}. "
                'To use one, add --column FIELD="HEADING".'
            )

    def _keep(self, format_name: str, records: Iterable[PatentRecord]) -> None:
        kept = [r for r in records if self.owners is None or self.owners.keeps(r.assignees)]
        self._add(format_name, kept)

    def _add(self, format_name: str, records: list[PatentRecord]) -> None:
        self.reading.records += records
        self.formats[format_name] += len(records)

    def finish(self) -> Reading:
        reading = self.reading
        for field, heading in self.unmet.items():
            raise InputError(f"No file has a column headed {heading!r}. Check --column {field}=.")
        if self.tables:
            self._add("PatentsView", list(self.tables.records(self.owners, self.order)))
            reading.notes += self.tables.notes()
        if self.owners:
            self.owners.refuse_unmatched()
            reading.notes += self.owners.notes()
        if not reading.records:
            raise InputError(_nothing_usable(reading))
        counts = ", ".join(f"{count:,} as {name}" for name, count in self.formats.items())
        reading.notes.insert(0, f"Records read: {counts}.")
        if self.passed_over:
            reading.notes.append(f"Passed over, as not patent data: {_some(self.passed_over)}.")
        reading.notes += gaps(reading.records)
        return reading


def _nothing_usable(reading: Reading) -> str:
    files = _some(reading.files) or "the files"
    if not reading.skipped:
        return f"There are no patents in {files}, only headings. Export the results again."
    return (
        f"Nothing in {files} can be used, starting at line {reading.skipped[0].row}: "
        f"{reading.skipped_summary()}. `graphrec convert --help` says what is needed."
    )


def _some(names: Sequence[str], most: int = 8) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
