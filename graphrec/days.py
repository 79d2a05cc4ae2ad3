"""Dates as yyyymmdd integers: readable in Neo4j Browser, ordered, and cheap over Bolt."""

import datetime
from typing import TypeAlias

Day: TypeAlias = int


def now(timespec: str = "seconds") -> str:
    """The time as it is stored: ISO 8601, in UTC."""
    return datetime.datetime.now(datetime.UTC).isoformat(timespec=timespec)


def to_day(date: datetime.date) -> Day:
    return date.year * 10000 + date.month * 100 + date.day


def year_of(day: Day) -> int:
    return day // 10000


def iso(day: Day) -> str:
    return f"{day // 10000:04}-{day // 100 % 100:02}-{day % 100:02}"


def years_before(day: Day, years: int) -> Day:
    return day - years * 10000
