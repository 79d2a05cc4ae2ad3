"""The shape of every result: rows of one dataclass, and notes on how to read them."""

import csv
import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from typing import TYPE_CHECKING, Any, Generic, TextIO, TypeVar

if TYPE_CHECKING:
    import pandas
    from _typeshed import DataclassInstance

Row = TypeVar("Row", bound="DataclassInstance")

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def detail(**options: Any) -> Any:
    """Declare a column that JSON and CSV carry but that the table for people leaves out."""
    return field(metadata={"detail": True}, **options)


@dataclass(frozen=True)
class Table(Generic[Row]):
    """Rows that iterate, index, export and display. A nested value shows as its `str`."""

    row_type: type[Row]
    rows: Sequence[Row]
    title: str = ""
    notes: Sequence[str] = ()

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: int) -> Row:
        return self.rows[index]

    def noting(self, note: str) -> "Table[Row]":
        return replace(self, notes=[*self.notes, note])

    def columns(self, *, details: bool = True) -> list[str]:
        return [f.name for f in fields(self.row_type) if details or "detail" not in f.metadata]

    def to_records(self) -> list[dict[str, Any]]:
        return [asdict(row) for row in self.rows]

    def to_dataframe(self) -> "pandas.DataFrame":
        """The rows as a DataFrame; needs the `notebook` extra."""
        import pandas

        return pandas.DataFrame(self._flat_rows(), columns=self.columns())

    def to_csv(self, file: TextIO) -> None:
        """Write a sheet in which no text can act as a formula or a terminal command."""
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(self.columns())
        writer.writerows(map(sheet_cell, row) for row in self._flat_rows())

    def _flat_rows(self) -> list[list[Any]]:
        columns = self.columns()
        return [[_flat(getattr(row, column)) for column in columns] for row in self.rows]

    def _repr_html_(self) -> str:
        def tags(tag: str, texts: Sequence[str]) -> str:
            return "".join(f"<{tag}>{html.escape(text)}</{tag}>" for text in texts)

        columns = self.columns(details=False)
        body = "".join(
            f"<tr>{tags('td', [display(getattr(row, column)) for column in columns])}</tr>"
            for row in self.rows
        )
        head = tags("caption", [self.title]) + f"<tr>{tags('th', columns)}</tr>"
        return f"<table>{head}{body}</table>{tags('p', self.notes)}"


def printable(text: str) -> str:
    """Text without the control characters that a terminal would obey."""
    return _CONTROLS.sub("\ufffd", text)


def sheet_cell(value: Any) -> Any:
    """A CSV cell: text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if isinstance(value, bool):
        return int(value)
    if not isinstance(value, str):
        return value
    text = printable(value)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def display(value: Any, separator: str = "; ") -> str:
    """A value as people read it."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.2f}"
        case list() | tuple():
            return separator.join(map(display, value))
    return printable(str(value))


def _flat(value: Any) -> Any:
    return value if value is None or isinstance(value, int | float | str) else display(value)
