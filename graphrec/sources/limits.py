"""The most that graphrec reads. Each limit is well above what real exports hold."""

import datetime

from graphrec.days import to_day
from graphrec.identity.filings import collaboration_date
from graphrec.records import PatentRecord

MB = 1_000_000

# An archive, workbook or Parquet file may grow to FREE_EXPANSION or to EXPANSION times its size.
EXPANSION = 100
FREE_EXPANSION = 50 * MB
ARCHIVE_DEPTH = 3
ARCHIVE_MEMBERS = 100_000

LINE = 5_000_000  # characters in a line of text, in any cell, or on an XML front page
ROWS = 1_000_000  # in one table, other than PatentsView's
COLUMNS = 2_000
JSON_CELLS = 20_000_000  # objects times keys
UNFILTERED_TABLES = 500 * MB  # of PatentsView's tables, when no company is chosen

NAME = 500  # characters in an id, a name, a place, a class or a status
TITLE = 5_000
ABSTRACT = 100_000
NAMES = 500  # inventors, or owners, of one patent
LIST = 5_000  # classes, or related publications


def expansion_allowed(size: int) -> int:
    """The bytes that a file of `size` bytes may unpack to."""
    return max(FREE_EXPANSION, size * EXPANSION)


def workbook_memory(unpacked: int) -> int:
    """The bytes of memory in which a workbook of `unpacked` bytes must open."""
    return 300 * MB + 10 * unpacked


def expansion_message(name: str) -> str:
    return (
        f"{name} unpacks to more than {EXPANSION} times its size, which no real export does. "
        "If you trust it, unpack it or save it as CSV, and give that instead."
    )


def fault(record: PatentRecord) -> str:
    """Why a record cannot be used, in words; empty if it can."""
    if not record.id:
        return "no id"
    if not record.date:
        return "no readable date"
    if collaboration_date(record) > to_day(datetime.date.today()):
        return "a date in the future"  # it would become the day on which its company is seen
    if len(record.title) > TITLE:
        return f"a title of over {TITLE:,} characters"
    if len(record.abstract) > ABSTRACT:
        return f"an abstract of over {ABSTRACT:,} characters"
    if len(record.inventors) > NAMES or len(record.assignees) > NAMES:
        return f"over {NAMES:,} inventors or owners"
    if len(record.classes) > LIST or len(record.related_ids) > LIST:
        return f"over {LIST:,} classes or related publications"
    texts = [record.id, record.family_id, record.legal_status, *record.assignees]
    texts += record.classes + record.related_ids + record.individual_assignees
    for person in record.inventors:
        texts += person.name, person.id, person.country, person.location
    if max(map(len, texts)) > NAME:
        return f"an id, name or class of over {NAME:,} characters"
    return ""
