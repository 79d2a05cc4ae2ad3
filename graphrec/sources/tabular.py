"""The one reader behind every tabular format: a grid and a layout in, patent records out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from graphrec.days import Day, year_of, years_before
from graphrec.records import Mention, NameOrder, PatentRecord
from graphrec.sources import cells, limits, names, teams
from graphrec.sources.dates import Calendar, DateOrder
from graphrec.sources.layouts import GRAPHREC, Fields, Layout, Splitter
from graphrec.sources.reading import Reading, Skipped, Unusable
from graphrec.sources.tables import Grid, cell_at

DATES = ("date", "filing_date", "priority_date")

_DATE_IN_TEXT = re.compile(r"(?<= )(?:\d{8}(?!\w| +\w)|\d{4}-\d\d-\d\d|\d\d\.\d\d\.\d{4})")
_NAME_ORDERS = {order.value: order for order in NameOrder}


def read_grid(
    grid: Grid,
    layout: Layout,
    positions: Mapping[str, int],
    date_order: DateOrder | None,
    reading: Reading,
) -> Sequence[PatentRecord]:
    """The usable rows. The others, and remarks on the file, are added to `reading`."""
    rows = list(grid.body())

    def column(field: str) -> set[str]:
        return {cell_at(row, positions[field]) for _, row in rows} if field in positions else set()

    is_own_sheet = layout is GRAPHREC and "name_order" not in positions  # so not from `convert`
    team_columns = teams.numbered_columns(grid) if is_own_sheet else []
    if is_own_sheet and "inventor_ids" not in positions and not team_columns:
        by_comma = teams.commas_separate_people(column("inventors"))
        layout = replace(layout, people=teams.by_comma if by_comma else teams.by_semicolon)
        if by_comma:
            reading.notes.append(f"{grid.name}: commas were taken to separate inventors.")
    dates = ((field, text) for field in DATES for cell in column(field) for text in _list(cell))
    reader = _RowReader(layout, Calendar(grid.name, dates, date_order, layout.dotted))
    blank = dict.fromkeys([*layout.fields(), "priorities", "year"], "")

    records = []
    for line, row in rows:
        fields = blank | {field: row[at] for field, at in positions.items() if at < len(row)}
        if team_columns:
            team = [fields["inventors"], *(cell_at(row, at) for at in team_columns)]
            fields["inventors"] = ";".join(cells.distinct(cells.entries(";".join(team))))
        try:
            if grid.overflows(row):
                raise Unusable("more cells than the header has")
            records.append(reader.record(fields, line))
        except Unusable as fault:
            raw = dict(zip(grid.header, row, strict=False))
            reading.skipped.append(Skipped(grid.name, line, str(fault), raw))
    for remark, lines in reader.remarks.items():
        reading.notes.append(f"{grid.name}: {remark} ({len(lines):,}, first on line {lines[0]}).")
    if is_own_sheet and len(patents := teams.gathered(records)) < len(records):
        reading.notes.append(f"{grid.name}: rows that differ only in their inventor were joined.")
        return patents
    return records


class _RowReader:
    def __init__(self, layout: Layout, calendar: Calendar) -> None:
        self.layout, self.calendar = layout, calendar
        self.remarks: dict[str, list[int]] = {}
        self._known_days: dict[tuple[str, str], Day] = {}

    def record(self, row: Fields, line: int) -> PatentRecord:
        layout = self.layout
        if layout.adjust:
            layout.adjust(row)
        if layout.has_html:
            row["title"] = cells.without_markup(row["title"])
            row["abstract"] = cells.without_markup(row["abstract"])
        number = cells.identifier(cells.value(row["id"]))
        if cells.is_rounded(number):
            raise Unusable("an id that a spreadsheet has rounded, such as 1.2E+11")
        date, filing_date, priority_date = self._days(row, line)
        record = PatentRecord(
            id=number,
            title=cells.value(row["title"]),
            date=date,
            priority_date=priority_date,
            filing_date=filing_date,
            abstract=cells.value(row["abstract"]),
            assignees=_owners(layout.owners, row["assignees"]),
            inventors=self._inventors(row, line),
            classes=_classes(row["classes"]) or _classes(row["ipc"]),
            family_id=_family(row["family_id"]),
            legal_status=cells.value(row["legal_status"]),
            related_ids=_list(row["related_ids"]),
            individual_assignees=_list(row["individual_assignees"]),
        )
        if fault := limits.fault(record):
            raise Unusable(fault)
        return record

    def _days(self, row: Fields, line: int) -> tuple[Day, Day | None, Day | None]:
        """The publication, filing and priority dates. Either of the others can stand in."""
        published, filed, priority = [self._day(row[field], field, line) for field in DATES]
        if not priority and row["priorities"]:
            priority = self._earliest(_DATE_IN_TEXT.findall(row["priorities"]), "priorities", line)
        if published and row["year"].strip() == str(year_of(published) - 100):
            published = years_before(published, 100)
        if (
            filed and published and year_of(filed) > year_of(published) + 50
        ):  # a two-digit year of the last century
            filed = years_before(filed, 100)
        return published or filed or priority or 0, filed, priority

    def _day(self, cell: str, field: str, line: int) -> Day | None:
        if not cell or (cell, field) in self._known_days:
            return self._known_days.get((cell, field))
        if day := self._earliest(_list(cell), field, line):
            self._known_days[cell, field] = day
        return day

    def _earliest(self, texts: Iterable[str], field: str, line: int) -> Day | None:
        earliest = None
        for text in texts:
            if day := self.calendar.day(text, field, line):
                earliest = min(day, earliest or day)
            elif field in DATES and text.strip("0-/."):
                self.remarks.setdefault(f"unreadable {field} values were ignored", []).append(line)
        return earliest

    def _inventors(self, row: Fields, line: int) -> tuple[Mention, ...]:
        people = self.layout.people(row["inventors"])
        if len(people) > 4 * limits.NAMES:  # before any work is spent on them
            raise Unusable(f"over {limits.NAMES:,} inventors or owners")
        ids = _parallel(row["inventor_ids"], people)
        if ids is None:
            raise Unusable("inventor_ids do not line up with inventors")
        places = []
        for field in ("inventor_countries", "inventor_locations"):
            if (entries := _parallel(row[field], people)) is None:
                remark = f"{field} that do not line up with inventors were ignored"
                self.remarks.setdefault(remark, []).append(line)
            places.append(entries or [])
        order = _NAME_ORDERS.get(row["name_order"].strip().lower(), self.layout.order)
        columns = zip_longest(people, ids, *places, fillvalue="")
        mentions = [found for parts in columns if (found := _mention(order, *parts))]
        return names.listed_once(mentions)


def _parallel(cell: str, people: list[str]) -> list[str] | None:
    """A list with one entry for each inventor; None if it has more or fewer."""
    if not cell:
        return []
    entries = cells.entries(cell)
    if len(entries) == len(people):
        return entries
    filled, named = _filled_length(entries), _filled_length(people)
    return entries[:filled] if filled == named or not (filled and named) else None


def _filled_length(entries: list[str]) -> int:
    return max((at for at, text in enumerate(entries, 1) if cells.entry(text)), default=0)


@lru_cache(maxsize=1 << 16)
def _mention(order: NameOrder, text: str, key: str, country: str, place: str) -> Mention | None:
    (name, tag), key = names.untagged(text), key and cells.identifier(cells.entry(key))
    country, place = country and cells.entry(country), place and cells.entry(place)
    return Mention(name or key, key, country or tag, place, order) if name or key else None


@lru_cache(maxsize=1 << 16)
def _owners(split: Splitter, cell: str) -> tuple[str, ...]:
    return cells.distinct(names.untagged(owner)[0] for owner in split(cell))


def _family(cell: str) -> str:
    """A number that is rounded, or that says there is none, would join unrelated patents."""
    family = cell and cells.ungrouped(cells.value(cell))
    return "" if family in ("0", "-1") or cells.is_rounded(family) else family


def _list(cell: str) -> tuple[str, ...]:
    return cells.distinct(cells.entries(cell)) if cell else ()


def _classes(cell: str) -> tuple[str, ...]:
    return cells.classes(cells.entries(cell)) if cell else ()
