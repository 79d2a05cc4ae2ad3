"""What the loads said about a patent, as it is kept on the patent's node.

`loads` names the load behind each statement, oldest first, and `said` holds the statements as
JSON. A statement leaves out a title or abstract that is the patent's own, and one that repeats
the statement before it is empty.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from graphrec.graph import Row
from graphrec.identity.filings import Filing, filing_of
from graphrec.identity.names import Name, parse
from graphrec.identity.statements import combine
from graphrec.records import Mention, NameOrder, PatentRecord

_TEXTS = ("family_id", "legal_status", "priority_date", "filing_date")
_LISTS = ("assignees", "classes", "related_ids", "individual_assignees")
_ORDERS = {order.value: order for order in NameOrder}
_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Statement(NamedTuple):
    load: str
    record: PatentRecord


class Stored(NamedTuple):
    """A patent as the last change left it."""

    statements: Sequence[Statement]
    record: PatentRecord
    seats: list[str]  # the key of the person in each seat
    owners: list[str]
    invention: str


@dataclass(slots=True, eq=False)
class Entry:
    """A patent in the course of a change. Without statements it has no filing, and is deleted."""

    key: str
    statements: Sequence[Statement] = ()
    stored: Stored | None = None
    filing: Filing | None = None

    @classmethod
    def read(cls, row: list[Any], groups: Mapping[str, str]) -> "Entry":
        key, title, abstract, loads, said, seats, invention, owners = row
        statements: list[Statement] = []
        for load, text in zip(loads, said, strict=True):
            record = _decode(text, title, abstract) if text else statements[-1].record
            statements.append(Statement(load, record))
        record = combine([statement.record for statement in statements])
        stored = Stored(tuple(statements), record, seats.split(), owners, invention)
        filing = filing_of(key, record, groups)
        for seat, person in zip(filing.seats, stored.seats, strict=False):
            seat.person = person
        return cls(key, stored.statements, stored, filing)

    def restate(self, statements: Iterable[Statement], groups: Mapping[str, str]) -> None:
        self.statements = statements = tuple(statements)
        if not statements:
            self.filing = None
            return
        record = combine([statement.record for statement in statements])
        if not self.filing or record != self.filing.record:
            self.filing = filing_of(self.key, record, groups)

    @property
    def restated(self) -> bool:
        return not self.stored or self.statements != self.stored.statements

    @property
    def rewritten(self) -> bool:
        """Whether the statements now add up to another record."""
        if self.stored and self.filing:
            return self.filing.record != self.stored.record
        return bool(self.stored or self.filing)

    @property
    def relinked(self) -> bool:
        """Whether it now has other people or other owners."""
        if not self.stored or not self.filing:
            return True
        seats = [seat.person for seat in self.filing.seats]
        return seats != self.stored.seats or self.filing.owners.keys() != set(self.stored.owners)

    @property
    def changed(self) -> bool:
        if not self.stored or not self.filing:
            return self.rewritten
        return self.filing.invention != self.stored.invention or self.relinked or self.rewritten

    def provenance(self, record: PatentRecord) -> dict[str, list[str]]:
        """The `loads` and `said` of a patent whose statements add up to `record`."""
        said, previous = [], None
        for _, stated in self.statements:
            said.append("" if stated == previous else _encode(stated, record))
            previous = stated
        return {"loads": [statement.load for statement in self.statements], "said": said}


def names_of(inventor: Row) -> list[Name]:
    """Every way in which patents spell a stored inventor."""
    orders = (_ORDERS[order] for order in inventor["orders"])
    return list(map(parse, inventor["spellings"], orders))


def _encode(record: PatentRecord, combined: PatentRecord) -> str:
    fields: dict[str, Any] = {"id": record.id, "date": record.date}
    if record.title != combined.title:
        fields["title"] = record.title
    if record.abstract != combined.abstract:
        fields["abstract"] = record.abstract
    for name in _TEXTS + _LISTS:
        if value := getattr(record, name):
            fields[name] = value
    fields["inventors"] = [(m.name, m.id, m.country, m.location, m.order) for m in record.inventors]
    return _to_json(fields)


def _decode(text: str, title: str, abstract: str) -> PatentRecord:
    fields = {"title": title, "abstract": abstract, **json.loads(text)}
    for name in _LISTS:
        if name in fields:
            fields[name] = tuple(fields[name])
    fields["inventors"] = tuple(
        Mention(name, id, country, location, _ORDERS[order])
        for name, id, country, location, order in fields["inventors"]
    )
    return PatentRecord(**fields)
