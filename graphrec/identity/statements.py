"""One record from all that several loads said about a patent.

The latest word counts, but silence erases nothing. Records that spell the patent's number alike
are taken for releases of one source, where the newer corrects the older. Between different
sources the fuller account stays, whichever came first.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, reduce

from graphrec.days import Day, year_of
from graphrec.identity.companies import company_key
from graphrec.identity.filings import name_of
from graphrec.identity.folding import folded_words, is_mixed_case
from graphrec.identity.matching import Match, match
from graphrec.identity.names import is_latin
from graphrec.records import Mention, PatentRecord

_ENDED = (
    r"expired|lapse(?!s)|withdraw|abandon|ceased|revoked|discontinu|inactive|rejected|refused"
    r"|dead(?![ -]?line)|cancell?ed|terminated|not.in.force"
)
_DEAD = re.compile(_ENDED)
# An end that is denied, yet to come, or taken back.
_NOT_ENDED = re.compile(
    rf"\b(?:not|non|never|un|will|may|about to)[ -]?(?:yet |be |been )*(?:{_ENDED})"
    r"|^.*(?<!not )(?<!not be )(?:reinstated|restored|revived)(?: (?:after|from|following) [^,;]*)?"
)
_CLASS = re.compile(r"([A-HY]\d\d[A-Z])\s*(?:0*(\d+)\s*/\s*(\d+)|(\d{4})(\d\d)(\d{4}))?(?:\W.*)?")


def combine(records: Sequence[PatentRecord]) -> PatentRecord:
    """`records` run from the oldest load to the newest."""
    if len(records) == 1:
        return records[0]
    by_source: dict[str, PatentRecord] = {}
    for record in records:
        earlier = by_source.pop(record.id, None)
        by_source[record.id] = _update(earlier, record, True) if earlier else record
    return reduce(lambda old, new: _update(old, new, False), by_source.values())


def is_dead(legal_status: str) -> bool:
    return bool(_DEAD.search(_NOT_ENDED.sub("", legal_status.lower().replace("_", " "))))


def classes_of(record: PatentRecord) -> list[str]:
    return list(dict.fromkeys(filter(None, map(_normal_class, record.classes))))


@lru_cache(maxsize=1 << 16)
def _normal_class(text: str) -> str:
    """`G06F  21/10 (2013.01)` and `G06F0021100000` become `G06F21/10`."""
    text = text.strip().upper()
    if not (found := _CLASS.fullmatch(text)):
        return text
    if found[4]:
        return f"{found[1]}{int(found[4])}/{found[5]}{found[6].rstrip('0')}"
    return f"{found[1]}{found[2]}/{found[3]}" if found[2] else found[1]


def _update(old: PatentRecord, new: PatentRecord, corrects: bool) -> PatentRecord:
    return PatentRecord(
        id=max(old.id, new.id, key=lambda id: (id.isalnum(), len(id), id)),
        title=_text(old.title, new.title, corrects),
        date=_day(old.date, new.date) or new.date,
        priority_date=_day(old.priority_date, new.priority_date),
        filing_date=_day(old.filing_date, new.filing_date),
        abstract=_text(old.abstract, new.abstract, corrects),
        assignees=_assignees(old.assignees, new.assignees, corrects),
        inventors=_inventors(old.inventors, new.inventors, corrects),
        classes=_classes(old, new, corrects),
        family_id=new.family_id or old.family_id,
        legal_status=new.legal_status or old.legal_status,
        related_ids=tuple(sorted({*old.related_ids, *new.related_ids})),
        individual_assignees=tuple(sorted({*old.individual_assignees, *new.individual_assignees})),
    )


def _text(old: str, new: str, corrects: bool) -> str:
    if corrects or not old or not new:
        return new or old
    shorter, longer = sorted((" ".join(folded_words(text)) for text in (old, new)), key=len)
    if longer.startswith(shorter) or is_latin(old) != is_latin(new):
        return max(old, new, key=_quality)
    return new


def _quality(text: str) -> tuple[object, ...]:
    size = sum(map(len, folded_words(text)))
    return is_latin(text), size, is_mixed_case(text), not text.istitle(), len(text), text


def _day(old: Day | None, new: Day | None) -> Day | None:
    """A bare year, which is read as its first day, does not replace a full date."""
    if old and new and year_of(old) == year_of(new) and new % 10000 == 101:
        return old
    return new or old


def _classes(old: PatentRecord, new: PatentRecord, corrects: bool) -> tuple[str, ...]:
    before, after = set(classes_of(old)), set(classes_of(new))
    if not after or (corrects and after < before):
        return old.classes
    return new.classes if corrects or not before else tuple(sorted(before | after))


def _assignees(old: tuple[str, ...], new: tuple[str, ...], corrects: bool) -> tuple[str, ...]:
    if corrects or not old or not new:
        return new or old
    before, after = ({company_key(name) for name in names} for names in (old, new))
    if before <= after or after <= before or all(map(is_latin, old)) != all(map(is_latin, new)):
        return max(old, new, key=lambda names: _quality(" ".join(names)))
    return new


def _inventors(
    old: tuple[Mention, ...], new: tuple[Mention, ...], corrects: bool
) -> tuple[Mention, ...]:
    if old == new or not old or not new:
        return new or old
    unmatched, merged = list(old), []
    for mention in new:
        levels = [_agreement(mention, earlier) for earlier in unmatched]
        if any(levels):
            mention = _mention(unmatched.pop(levels.index(max(levels))), mention, corrects)
        merged.append(mention)
    if corrects:
        return tuple(merged)
    all_known = len(old) - len(unmatched) == len(new)
    if all_known or not unmatched:
        return tuple(sorted(merged + unmatched, key=lambda mention: mention.name))
    return max(tuple(merged), old, key=_richness)


def _richness(mentions: tuple[Mention, ...]) -> tuple[bool, bool]:
    return all(m.id for m in mentions), any(is_latin(m.name) for m in mentions)


def _agreement(one: Mention, other: Mention) -> int:
    if one.id and one.id == other.id:
        return Match.SAME + 1
    return match(name_of(one), name_of(other))


def _mention(old: Mention, new: Mention, corrects: bool) -> Mention:
    spelled = new if corrects else max(new, old, key=lambda mention: _quality(mention.name))
    return replace(
        spelled,
        id=new.id or old.id,
        country=new.country or old.country,
        location=new.location or old.location,
    )
