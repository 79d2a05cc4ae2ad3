"""Rows of text from CSV, TSV and JSON, each with its line number."""

import csv
import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from graphrec.errors import InputError
from graphrec.sources import limits
from graphrec.sources.cells import text_of
from graphrec.sources.files import Source, UnknownFileError

csv.field_size_limit(max(csv.field_size_limit(), limits.LINE))


class _Lines:
    """The lines of a file, remembering the last."""

    def __init__(self, source: Source) -> None:
        self.source, self.last = source, ""

    def __iter__(self) -> Iterator[str]:
        with self.source.text() as text:
            for self.last in iter(partial(text.readline, limits.LINE), ""):
                if len(self.last) == limits.LINE:
                    raise InputError(
                        f"{self.source.name} has a line of over {limits.LINE:,} characters, "
                        "so it is not a table with one record a line. Export it again."
                    )
                yield self.last


def delimited_rows(source: Source, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Rows of CSV. A stray quote is let pass, unless it would swallow the following lines."""
    parse = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    lines = _Lines(source)
    reader = parse(lines, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            yield line, next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if reader.line_num > line or lines.last.count('"') % 2:
                raise InputError(
                    f"{source.name}, line {line}: a quotation mark is never closed, or the file is cut "
                    "short. Mend that line, or export the file again."
                ) from error
            yield line, next(parse([lines.last]))


def json_rows(source: Source) -> list[tuple[int, list[str]]]:
    """JSON Lines, or one array of objects, under a header that holds every key."""
    objects = list(_objects(source))
    keys = list(dict.fromkeys(key for _, item in objects for key in item))
    if len(keys) > limits.COLUMNS:
        raise UnknownFileError(
            f"{source.name} is not a table: its objects do not share their keys."
        )
    return [
        (0, keys),
        *((line, [text_of(item.get(key)) for key in keys]) for line, item in objects),
    ]


def _objects(source: Source) -> Iterator[tuple[int, dict[str, Any]]]:
    with source.text() as text:
        content = text.read()
    decode = json.JSONDecoder(strict=False).raw_decode
    line, position, found = 1, 0, False
    while (start := _next_value(content, position)) < len(content):
        line += content.count("\n", position, start)
        try:
            item, position = decode(content, start)
        except (ValueError, RecursionError):
            item = None
        if not isinstance(item, dict):
            fault = InputError if found else UnknownFileError
            raise fault(
                f"{source.name}, line {line}: this is not a whole JSON object. Mend or delete it."
            )
        yield line, item
        line, found = line + content.count("\n", start, position), True


def _next_value(content: str, position: int) -> int:
    """Skip what stands between the objects of JSON Lines or of an array."""
    while position < len(content) and content[position] in " \t\r\n,[]\ufeff":
        position += 1
    return position
