"""Which format a table is in, judged by its header and the user's column mapping."""

from collections.abc import Mapping
from dataclasses import dataclass

from graphrec.errors import InputError
from graphrec.sources.files import UnknownFileError
from graphrec.sources.layouts import FIELDS, GRAPHREC, LAYOUTS, PAPER_MARKS, Layout
from graphrec.sources.tables import Grid, heading_key
from graphrec.sources.tabular import DATES
from graphrec.sources.teams import numbered_columns

HEADINGS = [
    heading
    for layout in LAYOUTS
    for spellings in (*layout.headings.values(), layout.marks)
    for heading in spellings.split("|")
]


@dataclass(frozen=True)
class Recognised:
    layout: Layout
    positions: dict[str, int]  # of each field that the table has


def checked_mapping(columns: Mapping[str, str]) -> dict[str, str]:
    """A user's mapping from fields to headings, with the fields spelled as graphrec does."""
    fields = {heading_key(name): field for field in FIELDS for name in GRAPHREC.spellings(field)}
    for field in columns:
        if heading_key(field) not in fields:
            raise InputError(
                f"graphrec has no column named {field!r}. Write --column FIELD=HEADING, where "
                f"HEADING is in your file and FIELD is one of: {', '.join(FIELDS)}."
            )
    return {fields[heading_key(field)]: heading for field, heading in columns.items()}


def recognise(grid: Grid, columns: Mapping[str, str]) -> Recognised:
    if not grid.header:
        raise UnknownFileError(f"{grid.name} is empty.")
    paper_marks = sum(grid.find([mark]) is not None for mark in ["Lens ID", *PAPER_MARKS])
    if paper_marks > 1 and grid.find(["Inventors", "Applicants", "Display Key"]) is None:
        raise UnknownFileError(
            f"{grid.name} is a Lens export of scholarly papers, not of patents. "
            "On lens.org, search under Patents and export again."
        )
    mapped = _positions(grid, {field: [heading] for field, heading in columns.items()})
    candidates = []
    for layout in LAYOUTS:
        if layout is GRAPHREC or grid.find(layout.marks.split("|")) is not None:
            found = _positions(grid, {field: layout.spellings(field) for field in layout.fields()})
            candidates.append(Recognised(layout, found | mapped))
    # A sheet of the user's own may share a heading with an export: the fullest reading wins.
    best = min(candidates, key=lambda each: (len(_missing(each.positions)), -len(each.positions)))
    if missing := _missing(best.positions):
        raise UnknownFileError(_unknown_columns(grid, missing, best.positions, columns))
    return best


def unread_headings(grid: Grid, recognised: Recognised) -> list[str]:
    used = {*recognised.positions.values(), *numbered_columns(grid)}
    return [name.strip() for at, name in enumerate(grid.header) if at not in used and name.strip()]


def _positions(grid: Grid, spellings: Mapping[str, list[str]]) -> dict[str, int]:
    return {field: at for field in spellings if (at := grid.find(spellings[field])) is not None}


def _missing(positions: Mapping[str, int]) -> list[str]:
    missing = [field for field in ("id", "title") if field not in positions]
    return missing if positions.keys() & set(DATES) else [*missing, "date"]


def _unknown_columns(
    grid: Grid, missing: list[str], positions: Mapping[str, int], columns: Mapping[str, str]
) -> str:
    wanted = missing if "inventors" in positions else [*missing, "inventors"]
    example = " ".join(f'--column {field}="HEADING"' for field in wanted)
    absent = [f"{heading!r}" for heading in columns.values() if grid.find([heading]) is None]
    licensing = grid.find(["company", "company id", "industry"]) is not None or (
        grid.find(["name"]) is not None and grid.find(["description"]) is not None
    )
    return (
        f"{grid.name} is not a patent export that graphrec knows: it has no column for "
        f"{', '.join(missing)}{' and none headed ' + ' or '.join(absent) if absent else ''}.\n"
        f"Its columns are: {grid.headings()}.\n"
        f"If it is your own sheet, say which of them holds what:\n  {example}\n"
        f"These can be mapped: {', '.join(FIELDS)}."
    ) + "\nIf it lists companies or licensing links, use `graphrec license load`." * licensing
