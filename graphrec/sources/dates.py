"""Dates as people and spreadsheets write them. Day and month are never guessed."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from graphrec.days import Day, to_day
from graphrec.errors import InputError
from graphrec.sources.cells import ungrouped

YEARS = range(1790, 2100)

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_TIME = r"(?:[T ,]+\d\d?:\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})(?:[-/.年년 ]+(\d\d?)(?:[-/.月월 ]+(\d\d?))?)?[.日일]?{_TIME}")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)?(?:T\d+Z?|\d{6})?")
_YEAR_LAST = re.compile(rf"(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{{4}}|\d\d){_TIME}")
_MONTH_YEAR = re.compile(r"(\d\d?)[-/.](\d{4})")
_NUMBER = re.compile(r"-?\d{5,13}(?:\.\d+)?")
_EXCEL_EPOCH = datetime.date(1899, 12, 30)
_UNIX_EPOCH = datetime.date(1970, 1, 1)


class DateOrder(StrEnum):
    """What comes first in a date such as 03/04/2020."""

    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


@dataclass(frozen=True, slots=True)
class _Written:
    """A date with the year last, read both ways."""

    separator: str
    day_first: Day | None
    month_first: Day | None

    @property
    def proves(self) -> DateOrder | None:
        if bool(self.day_first) == bool(self.month_first):
            return None
        return DateOrder.DAY_FIRST if self.day_first else DateOrder.MONTH_FIRST


class Calendar:
    """Reads one file's dates, taking the order of day and month from those that show it.

    `dates` are all the file's (column, text) pairs. `chosen` is the user's order, and `dotted`
    the one that the file's format uses for dates with dots.
    """

    def __init__(
        self,
        file: str,
        dates: Iterable[tuple[str, str]] = (),
        chosen: DateOrder | None = None,
        dotted: DateOrder | None = None,
    ) -> None:
        self._file, self._chosen, self._dotted = file, chosen, dotted
        # By separator and column; the column "" stands for the whole file.
        self._proofs: dict[tuple[str, str], dict[DateOrder, str]] = defaultdict(dict)
        for column, text in dates:
            if isinstance(date := _parse(text), _Written) and (order := date.proves):
                self._proofs[date.separator, column].setdefault(order, text)
                self._proofs[date.separator, ""].setdefault(order, text)

    def day(self, text: str, column: str, line: int) -> Day | None:
        """The date, or None if the text is not one. An unknown month or day is the first."""
        date = _parse(text)
        if not isinstance(date, _Written):
            return date
        if date.proves or date.day_first == date.month_first:
            return date.day_first or date.month_first
        order = self._order(date.separator, column, f"{self._file}, line {line}: {text!r}")
        return date.day_first if order is DateOrder.DAY_FIRST else date.month_first

    def _order(self, separator: str, column: str, where: str) -> DateOrder:
        proofs = self._proofs[separator, column] or self._proofs[separator, ""]
        if len(proofs) == 1:
            [(order, proof)] = proofs.items()
            if self._chosen in (None, order):
                return order
            raise InputError(
                f"{where} was to be read {self._chosen}, but the file's {proof!r} is {order}. "
                "Leave out --date-order, or write the dates as yyyy-mm-dd."
            )
        if usual := self._chosen or (self._dotted if separator == "." and not proofs else None):
            return usual
        clue = f"has both ({' and '.join(proofs.values())})" if proofs else "does not show which"
        raise InputError(
            f"{where} could be day first or month first, and the file {clue}. Add "
            "--date-order day-first or --date-order month-first, or write the dates as yyyy-mm-dd."
        )


def plain_day(text: str) -> Day | None:
    """A date from a format that never writes them ambiguously."""
    date = _parse(text)
    return None if isinstance(date, _Written) else date


@lru_cache(maxsize=1 << 16)
def _parse(text: str) -> Day | _Written | None:
    if len(text) > 60:
        return None
    text = ungrouped(text).lstrip("'")
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    if match := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
        year, month, day = map(int, match.groups("0"))
        return _day(year, month or 1, day or 1)
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), _year(match[4])
        return _Written(match[2], _day(year, second, first), _day(year, first, second))
    if match := _MONTH_YEAR.fullmatch(text):
        return _day(int(match[2]), int(match[1]), 1)
    return _counted(float(text)) if _NUMBER.fullmatch(text) else _spelled(text)


def _counted(number: float) -> Day | None:
    """A spreadsheet's count of days, or a data frame's count of seconds or milliseconds."""
    if 0 < number < 1e5:
        date = _EXCEL_EPOCH + datetime.timedelta(days=number)
    elif abs(number) >= 1e8:
        date = _UNIX_EPOCH + datetime.timedelta(seconds=number / (1000 if abs(number) > 4e9 else 1))
    else:
        return None
    return to_day(date) if date.year in YEARS else None


def _spelled(text: str) -> Day | None:
    """`7 June 1995`, `Jun. 7, 1995`, `07-Jun-95`, `1995-Jun-07` or `June 1995`."""
    words = [word[:3] for word in re.findall("[a-z]+", text.lower())]
    months = [_MONTHS.index(word) + 1 for word in words if word in _MONTHS]
    match months, sorted(re.findall(r"\d+", re.sub(r"\d+:\d.*", "", text)), key=len):
        case [month], [day, year] if len(year) in (2, 4):
            return _day(_year(year), month, int(day))
        case [month], [year] if len(year) == 4:
            return _day(int(year), month, 1)
    return None


def _year(digits: str) -> int:
    """A two-digit year is the latest that is not in the future."""
    if len(digits) == 4:
        return int(digits)
    now = datetime.date.today().year
    return now - (now - int(digits)) % 100


def _day(year: int, month: int, day: int) -> Day | None:
    try:
        return to_day(datetime.date(year, month, day)) if year in YEARS else None
    except ValueError:
        return None
