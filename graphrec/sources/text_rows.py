"""Rows of text from CSV, TSV and JSON, each with its line number."""

import csv
import json
import re
from collections.abc import Iterator
from functools import partial

from graphrec.errors import InputError
from graphrec.sources import limits
from graphrec.sources.cells import text_of
from graphrec.sources.files import Source

csv.field_size_limit(max(csv.field_size_limit(), limits.LINE))

# What may stand between objects: an array's punctuation, comments and Markdown fences.
_JSON_GAP = r"(?:[\s,\[\]\ufeff]|(?:#|//|```).*)*+"
_JSON_VALUE = re.compile(_JSON_GAP + "(.)")
_JSON_START = re.compile(_JSON_GAP + r'\{\s*"')


class _Lines:
    """The lines of a file, remembering the last."""

    def __init__(self, source: Source) -> None:
        self.source, self.last = source, ""

    def __iter__(self) -> Iterator[str]:
        with self.source.text() as text:
            for self.last in iter(partial(text.readline, limits.LINE), ""):
                if len(self.last) == limits.LINE:
                    fault = f"has a line of over {limits.LINE:,} characters. Export it again."
                    raise InputError(f"{self.source.name} {fault}")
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
                    f"{source.name}, line {line}: a quotation mark is never closed, or the file "
                    "is cut short. Mend that line, or export the file again."
                ) from error
            yield line, next(parse([lines.last]))


def is_json(head: str) -> bool:
    return _JSON_START.match(head) is not None


def json_rows(source: Source) -> Iterator[tuple[int, list[str]]]:
    """JSON Lines, or one array of objects, under a header that holds every key."""
    with source.text() as text:
        items = list(_json_values(text.read()))
    keys = list(dict.fromkeys(key for _, item in items if isinstance(item, dict) for key in item))
    if len(keys) * len(items) > limits.JSON_CELLS:
        raise InputError(f"{source.name} has over {limits.JSON_CELLS:,} values. Split it up.")
    yield 0, keys
    for line, item in items:
        if not isinstance(item, dict):
            raise InputError(f"{source.name}, line {line} is not a whole JSON object. Mend it.")
        yield line, [text_of(item.get(key)) for key in keys]


def _json_values(content: str) -> Iterator[tuple[int, object]]:
    """Each value and its line, ending with None at the first that cannot be parsed."""
    decode = json.JSONDecoder(strict=False).raw_decode
    line, start, end = 1, 0, 0
    while value := _JSON_VALUE.match(content, end):
        line += content.count("\n", start, value.start(1))
        start = value.start(1)
        try:
            item, end = decode(content, start)
        except (ValueError, RecursionError):
            yield line, None
            return
        yield line, item
