"""Recognising an erased person in files loaded later, without keeping their name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from graphrec.identity.companies import company_key
from graphrec.identity.corrections import Correction, Kind
from graphrec.identity.filings import Seat, name_of
from graphrec.identity.folding import digest
from graphrec.identity.matching import core
from graphrec.identity.names import Name, parse
from graphrec.records import Mention, PatentRecord


def erasure_digests(salt: str, seats: Iterable[Seat], namesakes: Iterable[Seat]) -> list[str]:
    """What recognises a person in later files, but no namesake whom the store already knows."""

    def marks(seat: Seat) -> Iterator[str]:
        record = seat.filing.record
        for mention in (seat.mention, *seat.aliases):
            yield from _marks(mention, seat.filing.key, record)
        for owner in record.assignees:  # also without their middle names
            yield f"at {company_key(owner)} {core(seat.name)}"

    shared = {mark for seat in namesakes for mark in marks(seat)}
    return sorted({digest(salt, m) for seat in seats for m in marks(seat) if m not in shared})


class Erasures:
    """Takes erased people out of records."""

    def __init__(self, corrections: Iterable[Correction]) -> None:
        self._salted = [(c.key, frozenset(c.digests)) for c in corrections if c.kind is Kind.ERASE]

    def scrub(self, key: str, record: PatentRecord) -> PatentRecord:
        if not self._salted:
            return record
        gone = [mention for mention in record.inventors if self._covers(mention, key, record)]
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

    def _covers(self, mention: Mention, key: str, record: PatentRecord) -> bool:
        marks = _marks(mention, key, record)
        # Someone with another id is someone else, unless they sit in the erased person's seat.
        return any(self._knows(m) for m in marks if not (mention.id and m.startswith("at ")))

    def _knows(self, mark: str) -> bool:
        return any(digest(salt, mark) in digests for salt, digests in self._salted)


def _marks(mention: Mention, patent: str, record: PatentRecord) -> Iterator[str]:
    name = name_of(mention)
    if mention.id:
        yield f"id {mention.id}"
    if name.words:
        yield f"on {patent} {_spelling(name)}"
        yield f"on {patent} {core(name)}"
        for owner in record.assignees or ("",):
            yield f"at {company_key(owner)} {_spelling(name)}"


def _spelling(name: Name) -> str:
    return " ".join(sorted([*name.words, name.suffix])).strip()
