"""Lists of inventors and owners, as each kind of export writes them."""

import re
from collections.abc import Iterable

from graphrec.records import Mention
from graphrec.sources import cells

_SUFFIX = r"(?:jr|sr|jnr|snr|ii|iii|iv|2nd|3rd|ph\.? ?d|m\.d|dr|esq|deceased)\b\.?"
_LEGAL_FORM = (
    r"(?:inc|incorporated|ltd|ltda|limited|llc|llp|lp|plc|pllc|pc|pbc|co|corp|corporation|company"
    r"|gmbh|ag|kg|se|sa|sas|sau|sl|slu|spa|srl|sarl|nv|bv|ab|as|oy|kk|na|pte|pty|ulc|de|cv|and|et"
    r"|al|инк|лтд|ко|ллс|ллк|인크|인코포레이티드|인코포레이션|리미티드|엘엘씨|엘티디|インク"
    r"|インコーポレイテッド|インコーポレーテッド|リミテッド|エルエルシー)"
)
_ONLY_SUFFIX = re.compile(rf"(?:{_SUFFIX}|(?:[a-z]\.? ?){{1,2}})", re.IGNORECASE)
_LATIN_WORD = re.compile(r"[A-Za-zÀ-ɏ]+(?:[-'][A-Za-zÀ-ɏ]+)*")
_ONLY_LEGAL_FORM = re.compile(rf"(?:{_LEGAL_FORM}\b[ ,&]*){{1,5}}(?:\(.*\))?", re.IGNORECASE)
# A piece that describes the owner before it, and one that needs the piece after it.
_CONTINUES = re.compile(
    r"(?:and|&|as represented|represented|acting|on behalf|d/?b/?a|department of|dept|office of) "
    r"|an? .*\b(?:corporat\w+|company|partnership|organi[sz]ation)$",
    re.IGNORECASE,
)
_UNFINISHED = re.compile(
    r"(?:the )?(?:board of )?(?:regents|trustees|governors|supervisors)$"
    r"|(?:the )?(?:secretary|institute of \w+)$"
    r"|.*(?:cooperation|collaboration|business) foundation\)?$",
    re.IGNORECASE,
)
_UNIVERSITY = re.compile(r"university|state of", re.IGNORECASE)
_CAMPUS = re.compile(
    r"college park|baltimore(?: county)?|berkeley|davis|irvine|los angeles|riverside|san diego"
    r"|san francisco|santa barbara|santa cruz|las vegas|reno|amherst|lowell|twin cities",
    re.IGNORECASE,
)
# What offices print in place of a name. As a name, it would join strangers to each other.
_NOBODY = re.compile(
    r"(?:individual|unknown|anonymous|not given|et\.? al\.?|name not given)$"
    r"|(?:the )?(?:other )?inventors? (?:has|have) (?:waived|agreed)"
    r"|the designation of the inventor"
    r"|(?:der |die )?erfinder (?:wird|hat|haben) |antrag auf (?:nicht|teilnicht)nennung"
    r"|(?:请求不公布姓名|不公告发明人|其他发明人请求不公开姓名|发明人请求不公开姓名|비공개)$",
    re.IGNORECASE,
)
_COUNTRY_TAG = re.compile(r"(.*?) ?\[([A-Z]{2})?\]")


def people_by_comma(cell: str) -> list[str]:
    """Cut `Ann Lee, Bo Ray, III, FORD, Esther` into three people."""
    people: list[str] = []
    for piece in _comma_pieces(cell):
        lone_surname = people and _LATIN_WORD.fullmatch(people[-1]) and _LATIN_WORD.match(piece)
        if people and (lone_surname or _ONLY_SUFFIX.fullmatch(piece)):
            people[-1] += f", {piece}"
        else:
            people.append(piece)
    return people


def owners_by_comma(cell: str) -> list[str]:
    """Cut `Acme Co., Ltd., Board of Regents, The University of Utopia` into two owners."""
    owners: list[str] = []
    previous = ""
    for piece in _comma_pieces(cell):
        if owners and _same_owner(previous, piece):
            owners[-1] += f", {piece}"
        else:
            owners.append(piece)
        previous = piece
    return owners


def _comma_pieces(cell: str) -> list[str]:
    return list(filter(None, re.split(" ?, ", cells.tidy(cells.unescape(cell)))))


def _same_owner(before: str, piece: str) -> bool:
    return bool(
        _ONLY_LEGAL_FORM.fullmatch(piece.replace(".", "").replace("/", ""))
        or _ONLY_SUFFIX.fullmatch(piece)
        or _CONTINUES.match(piece)
        or _UNFINISHED.match(before)
        or (_UNIVERSITY.search(before) and _CAMPUS.fullmatch(piece))
    )


def unsuffixed_pieces(cell: str) -> list[str]:
    """What stands between commas, other than suffixes and initials."""
    return [piece for piece in _comma_pieces(cell) if not _ONLY_SUFFIX.fullmatch(piece)]


def untagged(text: str) -> tuple[str, str]:
    """The name and the country in `LEE ANN [US]`. A stand-in for a name gives none."""
    name = cells.entry(text)
    tagged = _COUNTRY_TAG.fullmatch(name) if name.endswith("]") else None
    name, country = (tagged[1], tagged[2] or "") if tagged else (name, "")
    return ("" if _NOBODY.match(name) else name), country


def written_out(*parts: str) -> str:
    """A name from its parts, given name first, with no comma before a suffix inside a part."""
    return cells.entry(re.sub(rf",(?= ?{_SUFFIX})", " ", " ".join(parts), flags=re.IGNORECASE))


def listed_once(people: Iterable[Mention]) -> tuple[Mention, ...]:
    return tuple({person.id or person.name: person for person in people if person.name}.values())
