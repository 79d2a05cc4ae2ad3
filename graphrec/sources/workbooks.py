"""Rows of text from Excel workbooks, xlsx or xls."""

import io
import re
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from graphrec.errors import InputError
from graphrec.sources import limits
from graphrec.sources.cells import text_of
from graphrec.sources.files import Kind, Source, UnknownFileError, reporting_damage

_ADDRESS = re.compile(rb"""\br\s*=\s*["']([A-Za-z]+)(\d{1,10})""")
_SHARED_STRING = re.compile(rb"<(?:\w+:)?si[\s/>]")
_SHARED_USE = re.compile(rb"""\bt\s*=\s*["']s["'][^<]{1,200}<(?:\w+:)?v>(\d{1,10})""")


def worksheets(source: Source) -> Iterator[tuple[str, list[tuple[int, list[str]]]]]:
    """Each sheet's name for messages, and its numbered rows."""
    data = source.read()
    if source.kind is Kind.XLSX:
        with reporting_damage(source.name):
            _refuse_oversized(source, zipfile.ZipFile(io.BytesIO(data)))
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in book.sheet_names:
            name = f"{source.name} (sheet {title})" if book.sheet_names[1:] else source.name
            yield name, _rows(book.get_sheet_by_name(title))
    except CalamineError as error:
        fault = InputError if source.kind is Kind.XLSX else UnknownFileError  # a .doc, perhaps
        raise fault(
            f"{source.name} cannot be opened as a workbook ({error}). "
            "Save it again as xlsx or CSV, without a password."
        ) from error


def _rows(sheet: CalamineSheet) -> list[tuple[int, list[str]]]:
    rows = enumerate(sheet.iter_rows() if sheet.height else (), 1)
    return [(line, list(map(text_of, row))) for line, row in rows if row.count("") < len(row)]


def _refuse_oversized(source: Source, archive: zipfile.ZipFile) -> None:
    """A sheet is opened whole: each cell of its rectangle, and a copy of each shared string."""
    if sum(member.file_size for member in archive.infolist()) > source.allowance:
        raise InputError(limits.expansion_message(source.name))
    parts = [name for name in archive.namelist() if name.lower().endswith(".xml")]
    shared = b"".join(archive.read(name) for name in parts if "sharedstrings" in name.lower())
    lengths = dict(enumerate(map(len, _SHARED_STRING.split(shared)[1:])))
    copied = 0
    for part in map(archive.read, parts):
        copied += sum(lengths.get(int(use[1]), 0) for use in _SHARED_USE.finditer(part))
        if copied > source.allowance:
            raise InputError(limits.expansion_message(source.name))
        if _area(part) > limits.WORKBOOK_CELLS:
            raise InputError(
                f"{source.name} has a sheet that spans over {limits.WORKBOOK_CELLS:,} cells. "
                "Delete stray cells far from the table, or save it as CSV."
            )


def _area(sheet: bytes) -> int:
    columns, height = set(), 0
    for address in _ADDRESS.finditer(sheet):
        columns.add(address[1])
        height = max(height, int(address[2]))
    return height * max(map(_column_number, columns), default=0)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**i for i, letter in enumerate(letters.upper()[:8][::-1]))
