"""Any tabular file as a header and rows of text, wherever in the file the header is."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import dropwhile, islice
from typing import TypeAlias

from graphrec.errors import InputError
from graphrec.sources import cells, limits
from graphrec.sources.files import Kind, Source, UnknownFileError
from graphrec.sources.text_rows import delimited_rows, is_json, json_rows

Row: TypeAlias = tuple[int, list[str]]  # the line number, and the cells

HEADER_WITHIN = 60  # rows
_FILLER = " \t\r\n\xa0-=`\x1a"
_DELIMITERS = "\t,;|"


@dataclass(frozen=True)
class Grid:
    """A table in a file, which stays closed until the rows are read."""

    name: str
    header: list[str]
    header_line: int
    all_rows: Callable[[], Iterable[Row]]

    def rows(self) -> Iterator[Row]:
        """The rows under the header, which may be shorter or longer than it."""
        return dropwhile(lambda row: row[0] <= self.header_line, self.all_rows())

    def find(self, headings: Iterable[str]) -> int | None:
        """The position of the first of `headings` that the table has."""
        keys = [heading_key(heading) for heading in self.header]
        return next((keys.index(key) for key in map(heading_key, headings) if key in keys), None)

    def body(self) -> Iterator[Row]:
        """The rows that hold something: not blanks, rules, or the header over again."""
        rows = (
            (line, row)
            for line, row in self.rows()
            if any(cell.strip(_FILLER) for cell in row) and row != self.header
        )
        yield from islice(rows, limits.ROWS)
        if next(rows, None):
            raise InputError(f"{self.name} has over {limits.ROWS:,} rows. Split it up.")

    def overflows(self, row: list[str]) -> bool:
        """Whether a row has cells past the header's last, as when a comma lacks its quotes."""
        return any(map(str.strip, row[len(self.header) :]))

    def headings(self) -> str:
        """The header, for a message."""
        named = [cells.tidy(heading)[:40] for heading in self.header if heading.strip()]
        return ", ".join(named[:40]) or "none"


def cell_at(row: list[str], position: int | None) -> str:
    return row[position] if position is not None and position < len(row) else ""


def heading_key(heading: str) -> str:
    """A heading without case, accents, spacing or punctuation: `Inventor(s)` is `inventors`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", heading[:200]).casefold())


def grids(source: Source, headings: Iterable[str]) -> list[Grid]:
    """The tables in a file. The header is the early row that has most of `headings`."""
    known = set(map(heading_key, headings)) - {""}
    if source.kind is Kind.TEXT:
        return [_grid(source.name, _text_rows(source, known), known)]
    if source.kind is Kind.PARQUET:
        from graphrec.sources.parquet import parquet_rows

        return [_grid(source.name, parquet_rows(source).__iter__, known)]
    if source.kind in (Kind.XLSX, Kind.XLS):
        from graphrec.sources.workbooks import worksheets

        return [_grid(name, rows.__iter__, known) for name, rows in worksheets(source)]
    raise UnknownFileError(f"{source.name} is not a table. Save it as CSV or xlsx.")


def _text_rows(source: Source, known: Collection[str]) -> Callable[[], Iterable[Row]]:
    if is_json(source.head):
        return partial(json_rows, source)
    lines = re.split(r"[\r\n]+", source.head)[:HEADER_WITHIN]

    def fit(delimiter: str) -> tuple[int, int]:
        """The most known headings in one line, then the most separators."""
        rows = [line.split(delimiter, limits.COLUMNS) for line in lines]
        found, header = max(((_count(row, known), row) for row in rows), default=(0, []))
        if found:
            return found, len(header)
        # A comma before a space is more likely part of a name than a separator.
        return 0, sum(
            line.count(delimiter) - line.count(", ") * (delimiter == ",") for line in lines
        )

    return partial(delimited_rows, source, max(_DELIMITERS, key=fit))


def _count(row: list[str], known: Collection[str]) -> int:
    return len(set(map(heading_key, row[: limits.COLUMNS])).intersection(known))


def _grid(name: str, rows: Callable[[], Iterable[Row]], known: Collection[str]) -> Grid:
    early: list[Row] = []
    try:
        early += islice((row for row in rows() if any(map(str.strip, row[1]))), HEADER_WITHIN)
    except InputError as fault:  # it is raised again if the table proves to be wanted
        if not any(_count(row, known) for _, row in early):
            raise UnknownFileError(str(fault)) from fault
    if not early:
        return Grid(name, [], 0, rows)
    scores = [_count(row, known) for _, row in early]
    if not any(scores):
        scores = [sum(map(bool, row)) for _, row in early]
    line, header = early[scores.index(max(scores))]
    if len(header) > limits.COLUMNS:
        raise UnknownFileError(
            f"{name} has over {limits.COLUMNS:,} columns. Keep those that you need."
        )
    return Grid(name, header, line, rows)
