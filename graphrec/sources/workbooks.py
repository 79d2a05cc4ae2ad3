"""Rows of text from Excel workbooks, xlsx or xls."""

import io
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from graphrec.errors import InputError
from graphrec.sources import limits
from graphrec.sources.cells import text_of
from graphrec.sources.files import Kind, Source, UnknownFileError

_PROGRAM = Path(__file__).with_name("workbook_process.py")


def worksheets(source: Source) -> Iterator[tuple[str, list[tuple[int, list[str]]]]]:
    """Each sheet's name for messages, and its numbered rows."""
    sheets = json.loads(_opened(source))
    for title, rows in sheets.items():
        name = f"{source.name} (sheet {title})" if len(sheets) > 1 else source.name
        yield name, [(line, list(map(text_of, row))) for line, row in rows]


def _opened(source: Source) -> bytes:
    data, unpacked = source.read(), source.size
    if source.kind is Kind.XLSX:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
    if unpacked > source.allowance:
        raise InputError(limits.expansion_message(source.name))
    command = [sys.executable, "-P", str(_PROGRAM), str(limits.workbook_memory(unpacked))]
    run = subprocess.run(command, input=data, capture_output=True, check=False)
    if len(run.stdout) > source.allowance:
        raise InputError(limits.expansion_message(source.name))
    if run.returncode == 0:
        return run.stdout
    if re.search(rb"(?i)memory ?(?:error|allocation)|cell limit|is null", run.stderr):
        raise InputError(
            f"{source.name} needs far more memory than a workbook of its size should. "
            "Delete stray cells far from the table, or save it as CSV."
        )
    # Word documents and Windows' thumbnail files begin as xls files do.
    fault = InputError if source.kind is Kind.XLSX else UnknownFileError
    raise fault(
        f"{source.name} cannot be opened as a workbook. "
        "Save it again as xlsx or CSV, without a password."
    )
