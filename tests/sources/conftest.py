import io

import openpyxl
import pytest

from graphrec.sources import read_patents


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a file, and give its path."""

    def write(content, name="patents.csv"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def read(write):
    """Read a file with the given content."""
    return lambda content, **options: read_patents(write(content), **options)


@pytest.fixture
def workbook():
    """The bytes of an xlsx file with the given rows on each named sheet."""

    def workbook(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(data := io.BytesIO())
        return data.getvalue()

    return workbook
