"""Small files that ask for gigabytes are refused by a process that cannot have them."""

import gzip
import io
import re
import subprocess
import sys
import zipfile

import duckdb
import pytest

from graphrec.errors import InputError
from graphrec.sources import limits

HEADER = ["id", "title", "date"]
CAPPED_CONVERT = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (500_000_000, 500_000_000))
from graphrec.cli import main
main(prog_name="graphrec")
"""


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def with_sheet(book, rows, shared=""):
    """A workbook with its sheet's XML replaced."""
    archive = zipfile.ZipFile(io.BytesIO(book))
    parts = {name: archive.read(name) for name in archive.namelist()}
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{shared}</t></si></sst>"
    return zipped(parts)


def parquet(folder, query):
    duckdb.sql(f"COPY ({query}) TO '{folder}/made' (FORMAT parquet, COMPRESSION zstd)")
    return (folder / "made").read_bytes()


FAR_CELL = '<row><c r="A1"><v>1</v></c></row><row><c r="XFD1000000"><v>1</v></c></row>'
BOMBS = {
    "gzip": lambda *_: gzip.compress(b"0" * 10**6) * 5000,
    "gzip in gzip": lambda *_: gzip.compress(gzip.compress(b"0" * 10**6) * 5000),
    "zip": lambda *_: zipped({"a.csv": b"0" * 6 * 10**7}),
    "many zips in a zip": lambda *_: zipped(dict.fromkeys("abcdef", zipped({"a": b"0" * 10**7}))),
    "xlsx": lambda book, _: with_sheet(book, " " * 6 * 10**7),
    "xlsx with a far cell": lambda book, _: with_sheet(book, FAR_CELL),
    "xlsx with a repeated string": lambda book, _: with_sheet(
        book, '<row><c t="s"><v>0</v></c></row>' * 10**4, "x" * 10**6
    ),
    "parquet of many rows": lambda _, folder: parquet(folder, "SELECT 1 id FROM range(20000000)"),
    "parquet with a repeated string": lambda _, folder: parquet(
        folder, "SELECT repeat('x', 10000) AS title FROM range(100000)"
    ),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a memory cap")
@pytest.mark.parametrize("bomb", BOMBS)
def test_expansion_is_refused_under_a_memory_cap(bomb, write, workbook, tmp_path):
    path = write(BOMBS[bomb](workbook(Sheet=[HEADER]), tmp_path))
    run = subprocess.run(
        [sys.executable, "-c", CAPPED_CONVERT, "convert", path], capture_output=True, text=True
    )
    assert run.returncode == 1
    assert re.fullmatch("Error: .*(times its size|far more memory).*\n", run.stderr)


def test_archives_nest_only_so_deep(read):
    content = b"id,title,date\n1,V,2020"
    for _ in range(4):
        content = gzip.compress(content)
    with pytest.raises(InputError, match="packed over 3 deep"):
        read(content)


def test_a_table_has_only_so_many_rows(read, monkeypatch):
    monkeypatch.setattr(limits, "ROWS", 2)
    assert len(read("id,title,date\n" + "1,V,2020\n\n" * 2).records) == 2
    with pytest.raises(InputError, match="over 2 rows"):
        read("id,title,date\n" + "1,V,2020\n" * 3)


def test_an_endless_line_is_refused(read):
    with pytest.raises(InputError, match="line of over 5,000,000"):
        read("id,title,date\n1," + "x" * 5_000_000)


def test_rows_past_a_limit_are_skipped_and_large_real_teams_are_not(read):
    def team(size):
        return "; ".join(f"Person {n}" for n in range(size))

    reading = read(
        "id,title,date,inventors,abstract\n"
        f"1,V,2020,{team(133)},\n2,V,2020,{team(501)},\n3,{'x' * 5001},2020,,\n"
        f"4,V,2020,{'x' * 501},\n5,V,2020,,{'x' * 100_001}\n"
    )
    assert [len(record.inventors) for record in reading.records] == [133]
    assert [row.reason for row in reading.skipped] == [
        "over 500 inventors or owners",
        "a title of over 5,000 characters",
        "an id, name or class of over 500 characters",
        "an abstract of over 100,000 characters",
    ]
