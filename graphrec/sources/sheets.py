"""Every other sheet that users supply: companies, links, queries, feedback, staff lists."""

import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from itertools import chain

from graphrec.errors import InputError
from graphrec.sources import cells, limits
from graphrec.sources.files import StrPath, sources
from graphrec.sources.tables import Grid, cell_at, grids

_YES = {"1", "yes", "y", "true", "t", "x", "✓", "✔", "ja", "oui", "wahr", "vrai", "+1"}
_NO = {"0", "no", "n", "false", "f", "nein", "non", "falsch", "faux", "-1"}
_TOTALS = {"total", "totals", "grand total", "sum"}


class SheetRow(dict[str, str]):
    """Text by column. A column that is empty, or optional and absent, gives empty text."""

    def __init__(self, values: Mapping[str, str], line: int) -> None:
        super().__init__(values)
        self.line = line


def read_sheet(
    path: StrPath,
    required: Sequence[str],
    optional: Sequence[str] = (),
    aliases: Mapping[str, Sequence[str]] | None = None,
) -> list[SheetRow]:
    """The rows of a CSV, TSV, Excel, JSON Lines or Parquet file. Other columns are ignored.

    `aliases` gives a column's other headings: `{"patent_id": ["patent", "number"]}`. Case,
    spacing and punctuation never matter. If only one column is required, a plain list with no
    header is that column.
    """
    headings = {name: [name, *(aliases or {}).get(name, ())] for name in (*required, *optional)}
    with ExitStack() as stack:
        known = list(chain.from_iterable(headings.values()))
        tables = [grid for source in sources(path, stack) for grid in grids(source, known)]
        tables = [grid for grid in tables if grid.header]
        if not tables:
            raise InputError(f"{path} is empty. It needs the columns {', '.join(required)}.")

        def missing(grid: Grid) -> list[str]:
            return [name for name in required if grid.find(headings[name]) is None]

        best = min(tables, key=lambda grid: (len(missing(grid)), grid.find(known) is None))
        if not missing(best):
            return _rows(best, headings)
        if len(required) == 1 and best.find(known) is None and (plain := _as_list(best, required)):
            return _rows(plain, headings)
        raise InputError(
            f"{best.name} has no column named {' or '.join(missing(best))}. Its columns are: "
            f"{best.headings()}. Give it a header row with {', '.join(required)}."
        )


def yes_or_no(text: str) -> bool:
    """Read 1 or 0, yes or no, true or false. Anything else is an InputError."""
    word = re.sub(r"(?:[.,]0*)?(?:e\+0+)?$", "", cells.ungrouped(text).casefold())
    if word not in _YES | _NO:
        raise InputError(f"{text!r} is neither yes nor no. Write 1 or 0.")
    return word in _YES


def _as_list(grid: Grid, header: Sequence[str]) -> Grid | None:
    """A table without a header as one column, in which `Doe, Jane` needs no quotes."""
    rows = []
    for line, row in grid.all_rows():
        filled = [cell for cell in row if cell.strip()]
        if filled and filled[0].startswith(("#", "```", "sep=")):
            continue
        if len(filled) > 1:
            return None
        rows.append((line, filled))
    return Grid(grid.name, list(header), 0, rows.__iter__)


def _rows(grid: Grid, headings: Mapping[str, Sequence[str]]) -> list[SheetRow]:
    positions = {name: grid.find(spellings) for name, spellings in headings.items()}
    rows = []
    for line, row in grid.body():
        if grid.overflows(row):
            raise InputError(
                f"{grid.name}, line {line} has more cells than the header. "
                "Put quotation marks around text that has a comma in it."
            )
        values = {name: _cell(name, cell_at(row, at)) for name, at in positions.items()}
        if max(map(len, values.values())) > limits.ABSTRACT:
            raise InputError(
                f"{grid.name}, line {line} has a cell of over {limits.ABSTRACT:,} characters. "
                "Shorten it."
            )
        if any(values.values()):
            rows.append(SheetRow(values, line))
    if rows and _is_total(rows[-1]):
        rows.pop()
    return rows


def _cell(column: str, text: str) -> str:
    is_id = column == "id" or column.endswith("_id")  # where NA may well be a value
    return cells.identifier(text if is_id else cells.value(text))


def _is_total(row: SheetRow) -> bool:
    """Whether a row is a spreadsheet's closing sum: that word, and nothing else but numbers."""
    words = [text for text in row.values() if any(map(str.isalpha, text))]
    return len(words) == 1 and words[0].casefold().rstrip(":") in _TOTALS
