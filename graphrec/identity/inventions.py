"""Which patents are one invention: an application, its grant and their family."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from graphrec.identity.filings import Filing
from graphrec.identity.folding import digest, folded_words
from graphrec.identity.matching import core
from graphrec.identity.numbers import patent_key, shared_number
from graphrec.identity.unions import Unions
from graphrec.records import PatentRecord

_NO_FAMILY = ("", "0", "-1")


def name_inventions(filings: Collection[Filing]) -> None:
    """Set each filing's `invention` to the key of the earliest filing of its invention.

    The files' own family data comes first. Otherwise the same inventors make one invention with
    the same priority date or the same title, unless the files give each of them a family.
    """
    unions: Unions[str] = Unions()
    lookalikes: dict[object, list[Filing]] = defaultdict(list)
    for filing in filings:
        for link in links(filing.key, filing.record):
            unions.join(filing.key, link)
        if filing.seats:
            lookalikes[" ".join(folded_words(filing.record.title))].append(filing)
            lookalikes[filing.record.priority_date].append(filing)
    for shared, alike in lookalikes.items():
        if shared and len(alike) > 1:
            for same_team in _by_team(alike):
                if not all(_family(filing.record) for filing in same_team):
                    unions.join_all(filing.key for filing in same_team)

    earliest: dict[str, str] = {}
    for filing in sorted(filings, key=lambda filing: (filing.date, filing.key)):
        filing.invention = earliest.setdefault(unions.root(filing.key), filing.key)


def links(key: str, record: PatentRecord) -> set[str]:
    """The family and the other publications that the files tie a patent to."""
    found = {shared_number(patent_key(id)) for id in record.related_ids if id.strip()}
    found.add(shared_number(key))
    if family := _family(record):
        found.add(digest("family", family))
    return found - {key}


def _family(record: PatentRecord) -> str:
    family = record.family_id.strip()
    return "" if family in _NO_FAMILY else family.lstrip("0")


def _by_team(filings: list[Filing]) -> Iterator[list[Filing]]:
    """Filings by the same people or, since a new owner makes new people, by the same names."""
    teams: dict[frozenset[str], list[Filing]] = defaultdict(list)
    for filing in filings:
        teams[frozenset([seat.person for seat in filing.seats])].append(filing)
        if not all(seat.mention.id for seat in filing.seats):
            teams[frozenset([core(seat.name) for seat in filing.seats])].append(filing)
    return (team for team in teams.values() if len(team) > 1)
