"""Recognising an erased person in files loaded later, without keeping their name."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from graphrec.identity.companies import company_key
from graphrec.identity.corrections import Correction, Kind, group_tops
from graphrec.identity.filings import Seat, name_of
from graphrec.identity.folding import digest
from graphrec.identity.matching import core, middle
from graphrec.identity.names import Name, parse
from graphrec.records import Mention, PatentRecord


def erasure_digests(
    salt: str, seats: Sequence[Seat], namesakes: Iterable[Seat], groups: Mapping[str, str]
) -> list[str]:
    """What recognises a person in later files, but no namesake whom the store already knows."""
    middles = {middle(name) for seat in seats for name in seat.names()}
    fullest = [m for m in middles if not any(o != m and o.startswith(m) for o in middles)]
    marks: set[str] = set()
    for seat in seats:
        companies = _companies(seat.filing.record, {})
        for mention in (seat.mention, *seat.aliases):
            name = name_of(mention)
            marks.update(_marks(mention, seat.filing.key, companies))
            marks.update(_at(companies, _carried(name, fullest) if name.words else ()))
    for seat in namesakes:
        companies = _companies(seat.filing.record, groups)
        for mention in (seat.mention, *seat.aliases):
            marks.difference_update(_marks(mention, seat.filing.key, companies))
            marks.difference_update(_at(companies, _sought(name_of(mention))))
            marks.difference_update(_at(companies, _carried(name_of(mention), ())))
    return sorted(digest(salt, mark) for mark in marks)


class Erasures:
    """Takes erased people out of records, and counts the mentions `left_out`."""

    def __init__(self, corrections: Sequence[Correction]) -> None:
        self.left_out = 0
        self._groups = group_tops(corrections)
        self._salted = [(c.key, frozenset(c.digests)) for c in corrections if c.kind is Kind.ERASE]

    def scrub(self, key: str, record: PatentRecord) -> PatentRecord:
        if not self._salted:
            return record
        companies = _companies(record, self._groups)
        gone = [mention for mention in record.inventors if self._covers(mention, key, companies)]
        self.left_out += len(gone)
        erased = [name_of(mention) for mention in gone]

        def kept(owner: str) -> bool:
            on_patent = self._knows(f"on {key} {_spelling(parse(owner))}")
            return not on_patent and all(core(parse(owner)) != core(name) for name in erased)

        return replace(
            record,
            inventors=tuple(mention for mention in record.inventors if mention not in gone),
            assignees=tuple(filter(kept, record.assignees)),
            individual_assignees=tuple(filter(kept, record.individual_assignees)),
        )

    def _covers(self, mention: Mention, key: str, companies: Collection[str]) -> bool:
        marks = [*_marks(mention, key, companies), *_at(companies, _sought(name_of(mention)))]
        # Someone with another id is someone else, unless they sit in the erased person's seat.
        return any(self._knows(m) for m in marks if not (mention.id and m.startswith("at ")))

    def _knows(self, mark: str) -> bool:
        return any(digest(salt, mark) in digests for salt, digests in self._salted)


def _companies(record: PatentRecord, groups: Mapping[str, str]) -> set[str]:
    """The keys of a patent's owners, and of all companies in their groups."""
    tops = {groups.get(key, key) for key in map(company_key, record.assignees or ("",))}
    return tops.union(member for member, top in groups.items() if top in tops)


def _marks(mention: Mention, patent: str, companies: Collection[str]) -> Iterator[str]:
    name = name_of(mention)
    if mention.id:
        yield f"id {mention.id}"
    if name.words:
        yield f"on {patent} {_spelling(name)}"
        yield f"on {patent} {core(name)}"
        yield from _at(companies, [_spelling(name)])


def _at(companies: Collection[str], forms: Iterable[str]) -> list[str]:
    return [f"at {company} {form}" for form in forms for company in companies]


def _carried(name: Name, middles: Iterable[str]) -> Iterator[str]:
    """The forms by which `_sought` finds someone whose fullest middle names are `middles`."""
    stem = f"{core(name)}, {name.suffix}"
    yield f"{stem} starts "
    for word in middles:
        yield f"{stem} is {word}"
        yield f"{stem} starts {word[:1]}"


def _sought(name: Name) -> list[str]:
    """A middle name fits itself, its initial, and none: Adam fits A., but neither B. nor Alan."""
    stem, word = f"{core(name)}, {name.suffix}", middle(name)
    return [f"{stem} starts {word}", *(f"{stem} is {form}" for form in ("", word[:1], word))]


def _spelling(name: Name) -> str:
    return " ".join(sorted([*name.words, name.suffix])).strip()
