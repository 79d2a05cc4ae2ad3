"""Derived patents, people and ties as the rows that the write queries take."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from graphrec.catalog.entries import Entry
from graphrec.catalog.lucene import BY_NAME, OWNERLESS, indexed
from graphrec.days import Day
from graphrec.graph import Row
from graphrec.identity.companies import company_key
from graphrec.identity.filings import Filing, Seat
from graphrec.identity.inventions import links
from graphrec.identity.matching import tags
from graphrec.identity.people import id_key, profile
from graphrec.identity.statements import classes_of, is_dead
from graphrec.text import fulltext


def patent_row(entry: Entry, filing: Filing, revision: int) -> Row:
    record = filing.record
    properties: Row = {
        "key": entry.key,
        "revision": revision,
        "date": filing.date,
        "invention": filing.invention,
        "scope": fulltext.scope(filing.owners, filing.date),
        "seats": " ".join([seat.person for seat in filing.seats]),
    }
    if entry.restated:  # otherwise it may have been read without its abstract
        properties |= {
            "id": record.id,
            "title": record.title,
            "abstract": record.abstract,
            "classes": classes_of(record),
            "legal_status": record.legal_status,
            "dead": is_dead(record.legal_status),
            "links": indexed(links(entry.key, record)) or None,
            **fulltext.text_properties(record.title, record.abstract),
            **entry.provenance(record),
        }
    return properties


def link_row(filing: Filing) -> list[Any]:
    seats = [
        [key, seat.mention.name, seat.mention.country, seat.mention.location]
        for key, seat in filing.team().items()
    ]
    owners = [
        [
            key,
            name,
            None if company_key(name) == key else company_key(name),
            name in filing.record.individual_assignees or None,
        ]
        for key, name in filing.owners.items()
    ]
    return [filing.key, seats, owners]


def person_row(key: str, seats: Sequence[Seat]) -> Row:
    shown = profile(key, seats)
    names = {name for seat in seats for name in seat.names()}
    ids = {seat.mention.id for seat in seats}
    marks = {id_key(id) if id else BY_NAME for id in ids} - {key}  # also ids that a merge brought
    words = {word for name in names for word in name.words + name.spelled_out}
    dates: dict[str, list[Day]] = defaultdict(list)
    for filing in {seat.filing for seat in seats}:
        if not filing.owners:
            marks.add(OWNERLESS)
        for company in filing.owners:
            dates[company].append(filing.date)
    return {
        "key": key,
        "id": shown.id,
        "name": shown.name,
        "country": shown.country,
        "location": shown.location,
        "spellings": [text for text, _ in shown.spellings],
        "orders": [order.value for _, order in shown.spellings],
        "words": indexed(words),
        "tags": indexed(marks.union(*(tags(name)[0] for name in names))),
        "companies": [[company, min(on), max(on), len(on)] for company, on in dates.items()],
    }


def tie_rows(
    key: str, seats: Sequence[Seat], others: Collection[str] | None
) -> Iterator[list[Any]]:
    """A person's ties to those with larger keys: to `others`, or to all if that is None.

    A joint invention counts once, on the date of the earliest patent of it that the two share.
    """
    joint: dict[str, dict[str, dict[str, Day]]] = defaultdict(lambda: defaultdict(dict))
    for filing in sorted({seat.filing for seat in seats}, key=lambda filing: filing.date):
        for company in filing.owners:
            partners = joint[company]
            for seat in filing.seats:
                if seat.person > key and (others is None or seat.person in others):
                    partners[seat.person].setdefault(filing.invention, filing.date)
    for company, partners in joint.items():
        if partners:
            yield [key, company, [[other, list(on.values())] for other, on in partners.items()]]
