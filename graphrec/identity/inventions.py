"""Which patents are one invention: an application, its grant and their family."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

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
    for filing in filings:
        filing.invention = filing.key
        for link in links(filing.key, filing.record):
            unions.join(filing.key, link)
    for trait in (_title, _priority):
        for alike in _sharing(trait, filings):
            for same_team in _by_team(alike):
                if not all(_family(filing.record) for filing in same_team):
                    unions.join_all(filing.key for filing in same_team)

    earliest: dict[str, str] = {}
    related = (filing for filing in filings if filing.key in unions)
    for filing in sorted(related, key=lambda filing: (filing.date, filing.key)):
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


def _title(filing: Filing) -> str:
    return " ".join(folded_words(filing.record.title))


def _priority(filing: Filing) -> str:
    return str(filing.record.priority_date or "")


def _sharing(trait: Callable[[Filing], str], filings: Iterable[Filing]) -> Iterable[list[Filing]]:
    """Groups of filings with inventors that have a trait in common."""
    first: dict[str, Filing] = {}
    groups: dict[str, list[Filing]] = {}
    for filing in filings:
        value = trait(filing) if filing.seats else ""
        if value and (earlier := first.setdefault(value, filing)) is not filing:
            groups.setdefault(value, [earlier]).append(filing)
    return groups.values()


def _by_team(filings: list[Filing]) -> Iterator[list[Filing]]:
    """Filings by the same people or, since a new owner makes new people, by the same names."""
    teams: dict[frozenset[str], list[Filing]] = defaultdict(list)
    for filing in filings:
        teams[frozenset([seat.person for seat in filing.seats])].append(filing)
        if not all(seat.mention.id for seat in filing.seats):
            teams[frozenset([core(seat.name) for seat in filing.seats])].append(filing)
    return (team for team in teams.values() if len(team) > 1)
