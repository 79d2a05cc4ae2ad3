"""Rows of text from a Parquet file."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import duckdb

from graphrec.errors import InputError
from graphrec.sources import limits
from graphrec.sources.cells import text_of
from graphrec.sources.files import Source, reporting_damage

_SETTINGS: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,  # nothing is ever downloaded
    "autoload_known_extensions": False,
    "memory_limit": "1GB",
    "temp_directory": "",
    "threads": 1,
}


def parquet_rows(source: Source) -> list[tuple[int, list[str]]]:
    """The header, then the rows numbered from 1."""
    # A copy serves for a file inside an archive, and for a name that DuckDB would take as a glob.
    with tempfile.TemporaryDirectory() as folder, duckdb.connect(config=_SETTINGS) as database:
        path = Path(folder, "patents.parquet")
        with reporting_damage(source.name), source.open() as file, path.open("wb") as copy:
            shutil.copyfileobj(file, copy)
        try:
            return list(_rows(source, database, str(path)))
        except duckdb.Error as error:
            message = f"{source.name} is damaged, or too large to read as Parquet. Export it again."
            raise InputError(message) from error


def _rows(
    source: Source, database: duckdb.DuckDBPyConnection, path: str
) -> Iterator[tuple[int, list[str]]]:
    sizes = "SELECT sum(total_uncompressed_size + 8 * num_values) FROM parquet_metadata(?)"
    [(declared,)] = database.execute(sizes, [path]).fetchall()
    table = database.read_parquet(path)
    # A long value that repeats is stored once, so the text is measured before any is copied.
    if (declared or 0) > source.allowance or _text_size(table) > source.allowance:
        raise InputError(limits.expansion_message(source.name))
    yield 0, table.columns
    for line, row in enumerate(table.fetchall(), 1):
        yield line, list(map(text_of, row))


def _text_size(table: duckdb.DuckDBPyRelation) -> int:
    [sizes] = table.aggregate("sum(strlen(COLUMNS(*)::VARCHAR))").fetchall()
    return sum(size or 0 for size in sizes)
