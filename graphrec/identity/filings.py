"""A patent as identity sees it: its date, its owners, and one seat per inventor."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from graphrec.days import Day, years_before
from graphrec.identity.companies import company_key, has_legal_form
from graphrec.identity.folding import folded_words
from graphrec.identity.matching import Match, match
from graphrec.identity.names import Name, is_latin, parse
from graphrec.identity.scripts import pair_scripts
from graphrec.records import Mention, PatentRecord

LONGEST_PENDENCY = 30  # years from priority to publication

_NOBODY = re.compile(
    r"|n a|none|null|unknown|anonymous|individual|unassigned|et al|not (available|published)"
    r"|the inventor has waived.*|.*renonce a .*|.*nichtnennung.*|erfinder wird nachtraglich.*"
    r"|请求不公布姓名|不公告发明人|其他发明人.*"
)


@dataclass(slots=True, eq=False)
class Filing:
    key: str
    record: PatentRecord
    date: Day
    owners: Mapping[str, str]  # the key of each owner's group, to the owner as written
    seats: Sequence["Seat"] = ()
    invention: str = ""

    def team(self) -> dict[str, "Seat"]:
        """Each person's first seat: someone listed twice counts once."""
        team: dict[str, Seat] = {}
        for seat in self.seats:
            team.setdefault(seat.person, seat)
        return team


@dataclass(slots=True, eq=False)
class Seat:
    """One inventor on one patent."""

    filing: Filing
    mention: Mention
    name: Name
    aliases: tuple[Mention, ...] = ()  # the same inventor, listed again in another script
    person: str = ""

    def names(self) -> list[Name]:
        return [self.name, *map(name_of, self.aliases)]


def filing_of(key: str, record: PatentRecord, groups: Mapping[str, str]) -> Filing:
    """`groups` maps the key of each grouped company to the key at the top of its group."""
    filing = Filing(key, record, collaboration_date(record), {})
    mentions = [m for m in record.inventors if m.id or names_somebody(m.name)]
    if all(is_latin(mention.name) for mention in mentions):
        filing.seats = tuple(Seat(filing, mention, name_of(mention)) for mention in mentions)
    else:
        filing.seats = _seats_across_scripts(filing, mentions)
    owners: dict[str, str] = {}
    for owner in record.assignees:
        if names_somebody(owner) and not _is_inventor(owner, mentions):
            own = company_key(owner)
            top = groups.get(own, own)
            if top not in owners or (own == top and company_key(owners[top]) != top):
                owners[top] = owner
    filing.owners = _shared(tuple(owners.items()))
    return filing


def name_of(mention: Mention) -> Name:
    return parse(mention.name, mention.order)


def collaboration_date(record: PatentRecord) -> Day:
    """The earliest plausible of the priority, filing and publication dates."""
    earliest = years_before(record.date, LONGEST_PENDENCY)
    days = (record.priority_date, record.filing_date, record.date)
    return min(day for day in days if day is not None and day >= earliest)


@lru_cache(maxsize=1 << 16)
def names_somebody(text: str) -> bool:
    """False for what offices print in place of a name."""
    return not _NOBODY.fullmatch(" ".join(folded_words(text)))


@lru_cache(maxsize=1 << 16)
def _shared(owners: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    """Most patents have the same owners, and can do with one dict."""
    return dict(owners)


def _is_inventor(owner: str, mentions: Iterable[Mention]) -> bool:
    if has_legal_form(owner):
        return False
    name = parse(owner)
    words = set(name.words)
    for inventor in map(name_of, mentions):
        shared = len(words.intersection(inventor.words))
        needed = Match.POSSIBLE if shared > 1 else Match.LIKELY
        if (shared or name.east_asian) and match(name, inventor) >= needed:
            return True
    return False


def _seats_across_scripts(filing: Filing, mentions: list[Mention]) -> list[Seat]:
    """Given ids rule, so only the mentions without one are paired."""
    seats = [Seat(filing, mention, name_of(mention)) for mention in mentions if mention.id]
    written = {name_of(mention): mention for mention in mentions if not mention.id}
    latin = [name for name, mention in written.items() if is_latin(mention.name)]
    native = [name for name, mention in written.items() if not is_latin(mention.name)]
    for name, *others in pair_scripts(latin, native):
        seats.append(Seat(filing, written[name], name, tuple(written[other] for other in others)))
    return seats
