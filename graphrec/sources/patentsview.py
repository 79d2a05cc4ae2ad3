"""PatentsView's bulk tables, streamed one after another and joined on `patent_id`."""

from collections import defaultdict
from collections.abc import Container, Iterator
from itertools import chain
from operator import itemgetter

from graphrec.errors import InputError
from graphrec.progress import track
from graphrec.records import Mention, NameOrder, PatentRecord
from graphrec.sources import cells, limits, names
from graphrec.sources.dates import Calendar, DateOrder, plain_day
from graphrec.sources.layouts import GRAPHREC
from graphrec.sources.owners import OwnerFilter
from graphrec.sources.reading import Reading, Skipped
from graphrec.sources.tables import Grid

# Each table's columns. The first two identify it; the others may be missing.
TABLES = {
    "g_patent": ["patent_id", "patent_title", "patent_date", "withdrawn", "patent_abstract"],
    "g_patent_abstract": ["patent_id", "patent_abstract"],
    "g_application": ["patent_id", "filing_date"],
    "g_cpc_current": ["patent_id", "cpc_group", "cpc_sequence"],
    "g_assignee_disambiguated": [
        "patent_id",
        "disambig_assignee_organization",
        "assignee_sequence",
        "disambig_assignee_individual_name_first",
        "disambig_assignee_individual_name_last",
    ],
    "g_inventor_disambiguated": [
        "patent_id",
        "disambig_inventor_name_last",
        "inventor_sequence",
        "disambig_inventor_name_first",
        "inventor_id",
        "location_id",
    ],
    "g_location_disambiguated": [
        "location_id",
        "disambig_country",
        "disambig_city",
        "disambig_state",
    ],
}
HEADINGS = [column for columns in TABLES.values() for column in columns]

Values = tuple[str, ...]


def table_of(grid: Grid) -> str | None:
    """The PatentsView table that a grid is, if any. A sheet that holds more is none of them."""
    lists = (GRAPHREC.spellings(field) for field in ("inventors", "assignees", "classes"))
    if grid.find(chain(["title", "abstract"], *lists)) is not None:
        return None
    for table, columns in TABLES.items():
        if all(grid.find([column]) is not None for column in columns[:2]):
            return table
    return None


class PatentsView:
    """The tables met among the files. Only rows of the patents that are kept stay in memory."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._grids: dict[str, list[Grid]] = {}
        self._size = 0

    def __bool__(self) -> bool:
        return bool(self._grids)

    def add(self, table: str, grid: Grid, size: int) -> None:
        self._grids.setdefault(table, []).append(grid)
        self._size += size

    def records(
        self, owners: OwnerFilter | None, order: DateOrder | None
    ) -> Iterator[PatentRecord]:
        self._refuse_unusable(filtered=owners is not None)
        kept, assignees = self._assignees(owners)
        patents = list(self._rows("g_patent", kept))
        kept = {values[0] for _, _, values in patents}
        abstracts = {n: text for _, _, (n, text) in self._rows("g_patent_abstract", kept)}
        filed = {n: plain_day(text) for _, _, (n, text) in self._rows("g_application", kept)}
        classes = self._lists("g_cpc_current", kept)
        inventors = self._inventors(kept)
        dates = (("patent_date", values[2]) for _, _, values in patents)
        calendar = Calendar(self._grids["g_patent"][0].name, dates, order)
        for file, line, values in patents:
            number, title, date, withdrawn, abstract = values
            firms = [_owner(row) for row in assignees.get(number, ())]
            record = PatentRecord(
                id=cells.identifier(cells.value(number)),
                title=cells.value(title),
                date=calendar.day(date, "patent_date", line) or filed.get(number) or 0,
                filing_date=filed.get(number),
                abstract=cells.value(abstracts.get(number, abstract)),
                assignees=cells.distinct(name for name, _ in firms),
                individual_assignees=cells.distinct(name for name, person in firms if person),
                inventors=inventors.get(number, ()),
                classes=cells.classes(row[1] for row in classes.get(number, ())),
                legal_status="withdrawn" if withdrawn.strip().lower() in _TRUE else "",
            )
            if fault := limits.fault(record):
                raw = dict(zip(TABLES["g_patent"], values, strict=True))
                self._reading.skipped.append(Skipped(file, line, fault, raw))
            else:
                yield record

    def notes(self) -> list[str]:
        absent = [table for table in TABLES if table not in self._grids]
        return [f"PatentsView tables not among the files: {', '.join(absent)}."] if absent else []

    def _refuse_unusable(self, *, filtered: bool) -> None:
        for table in ["g_patent", "g_assignee_disambiguated"] if filtered else ["g_patent"]:
            if table not in self._grids:
                raise InputError(
                    f"PatentsView's table {table} is needed with {', '.join(self._grids)}. "
                    "Put the tables in one folder, and give that folder."
                )
        if not filtered and self._size > limits.UNFILTERED_TABLES:
            raise InputError(
                f"These PatentsView tables hold {self._size // limits.MB:,} MB, too much to load "
                'whole. Keep one owner\'s patents with --company "NAME".'
            )

    def _assignees(
        self, owners: OwnerFilter | None
    ) -> tuple[set[str] | None, dict[str, list[Values]]]:
        """The patents to keep (None for all), and their owners."""
        table = "g_assignee_disambiguated"
        kept = None
        if owners:
            rows = self._rows(table, None)
            kept = {row[0] for _, _, row in rows if owners.keeps([row[1] or _owner(row)[0]])}
        return kept, self._lists(table, kept)  # a second pass, which finds co-owners too

    def _inventors(self, kept: Container[str]) -> dict[str, tuple[Mention, ...]]:
        teams = self._lists("g_inventor_disambiguated", kept)
        used = {row[-1] for team in teams.values() for row in team}
        places = {
            key: (cells.entry(country), ", ".join(cells.distinct([city, state])))
            for _, _, (key, country, city, state) in self._rows("g_location_disambiguated", used)
        }

        def mention(row: Values) -> Mention:
            _, last, _, first, key, place = row
            # Without the location table, its ids still tell who works at the same place.
            country, location = places.get(place, ("", "" if places else cells.entry(place)))
            name, key = names.written_out(first, last), cells.entry(key)
            return Mention(name or key, key, country, location, NameOrder.GIVEN_FIRST)

        return {number: names.listed_once(map(mention, team)) for number, team in teams.items()}

    def _lists(self, table: str, kept: Container[str] | None) -> dict[str, list[Values]]:
        """Each patent's rows, in the order of the table's third column."""
        lists = defaultdict(list)
        for _, _, values in self._rows(table, kept):
            lists[values[0]].append(values)
        for rows in lists.values():
            rows.sort(key=lambda values: values[2].strip().zfill(8))
        return lists

    def _rows(self, table: str, kept: Container[str] | None) -> Iterator[tuple[str, int, Values]]:
        """The file, line and declared columns of each row whose key is kept."""
        if kept is not None and not kept:
            return
        for grid in self._grids.get(table, ()):
            width = len(grid.header)
            positions = [grid.find([column]) for column in TABLES[table]]
            pick = itemgetter(*(-1 if at is None else at for at in positions))
            key = positions[0] or 0
            for line, row in track(grid.rows(), f"Reading {table}", unit=" rows", unit_scale=True):
                if len(row) > key and (kept is None or row[key].strip() in kept) and any(row):
                    row[key] = row[key].strip()
                    yield grid.name, line, pick(row + [""] * max(1, width + 1 - len(row)))


_TRUE = {"1", "1.0", "true", "yes"}


def _owner(row: Values) -> tuple[str, bool]:
    """An assignee's name, and whether it is a person's."""
    _, organisation, _, first, last = row
    firm = cells.entry(cells.unescape(organisation))
    return firm or names.written_out(cells.value(first), cells.value(last)), not firm
