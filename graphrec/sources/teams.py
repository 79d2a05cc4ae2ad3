"""The ways in which a company's own sheet lists a team, other than `Ann Lee; Bo Ray`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from graphrec.records import PatentRecord
from graphrec.sources import cells, limits, names
from graphrec.sources.tables import Grid, heading_key

_AND = re.compile(r",? (?:and|&) ")
_NUMBERED = re.compile(r"inventor(?:name)?\d+(?:name)?")


def numbered_columns(grid: Grid) -> list[int]:
    """The positions of `Inventor 1`, `Inventor 2` and so on."""
    return [at for at, name in enumerate(grid.header) if _NUMBERED.fullmatch(heading_key(name))]


def by_semicolon(cell: str) -> list[str]:
    """Cut `Ann Lee; Bo Ray and Cy Fox` into three people."""
    people = cells.entries(cell)
    last = _AND.split(people[-1])
    return people[:-1] + last if all(" " in name for name in last) else people


def by_comma(cell: str) -> list[str]:
    return names.people_by_comma(_AND.sub(", ", cell))


def commas_separate_people(column: Iterable[str]) -> bool:
    """Whether a sheet writes `Ann Lee, Bo Ray`, and not `Lee, Ann` or `Ann Lee; Bo Ray`."""
    teams = others = longest = 0
    for cell in column:
        if len(cells.entries(cell)) > 1:
            return False
        if "," in cell:
            pieces = names.unsuffixed_pieces(_AND.sub(", ", cell))
            if len(pieces) > 1 and all(" " in piece for piece in pieces):
                teams, longest = teams + 1, max(longest, len(pieces))
            elif len(pieces) > 1:
                others += 1
    # One or two cells such as `van der Berg, Jan Willem` prove nothing.
    return teams > 4 * others and max(teams, longest) > 2


def gathered(records: Sequence[PatentRecord]) -> Sequence[PatentRecord]:
    """One record for each patent, if the sheet repeats a patent's row for each of its inventors."""
    if any(len(record.inventors) > 1 for record in records):
        return records
    patents: dict[PatentRecord, list[PatentRecord]] = {}
    for record in records:
        patents.setdefault(replace(record, inventors=()), []).append(record)
    result = []
    for patent, rows in patents.items():
        team = names.listed_once(person for row in rows for person in row.inventors)
        result += [replace(patent, inventors=team)] if 1 < len(team) <= limits.NAMES else rows
    return result if len(result) < len(records) else records
