"""A program of its own: a workbook on standard input, its sheets as JSON on standard output.

A sheet is opened whole, as a rectangle with a copy of each repeated string, so a file of a few
kilobytes can ask for gigabytes, and the native reader aborts if it cannot have them. In a process
apart, with capped memory, that ends nothing but the attempt.
"""

import io
import json
import sys

from python_calamine import CalamineWorkbook


def main(memory: int) -> None:
    _cap(memory)
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {}
    for title in book.sheet_names:
        rows = enumerate(book.get_sheet_by_name(title).to_python(skip_empty_area=False), 1)
        sheets[title] = [(line, row) for line, row in rows if row.count("") < len(row)]
    sys.stdout.write(json.dumps(sheets, default=str))


def _cap(memory: int) -> None:
    if sys.platform == "linux":  # other systems have no limit that they enforce
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        inherited, _ = resource.getrlimit(resource.RLIMIT_DATA)
        if inherited == resource.RLIM_INFINITY or inherited > memory:
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))


if __name__ == "__main__":
    main(int(sys.argv[1]))
