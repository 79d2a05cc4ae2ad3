"""How well two names agree, and the tags by which a name finds those that it might agree with."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from anyascii import anyascii

from graphrec.identity.names import Name, is_initial

Words: TypeAlias = tuple[str, ...]

# Here the syllables of a given name are not optional middle names, and many are surnames too.
_EAST_ASIAN_SURNAMES = """
ahn an bae bai baek cai cao cha chae chan chang chao chen cheng cheung chiang chiu cho choi chou
chow chu chun chung cui dai deng ding dong du duan fan fang feng fu gao gong gu guo ha han hao he
heo ho hong hou hsieh hsu hu huang huh hung hwang jang jeon jeong ji jia jiang jin jo joo ju jun
jung kang kim ko kong koo kuo kwak kwon lai lam lau le lee lei leung li liang liao lim lin liu lo
long lu luo ma mao meng min moon na nam ng nguyen noh oh pan park peng pham qian qin qiu ren roh
ryu seo seong shao shen shi shim shin sim son song su suh sun sung tan tang tao tian tran tsai
tseng wan wang wei wen won wong woo wu xia xiao xie xiong xu xue yan yang yao ye yeh yeo yi yin
yoo yoon yu yuan yun zeng zhang zhao zheng zhong zhou zhu zou
"""
EAST_ASIAN_SURNAMES = frozenset(_EAST_ASIAN_SURNAMES.split())
_CUSTOMARY_KOREAN = {
    "김": "kim", "이": "lee", "박": "park", "최": "choi", "정": "jung", "강": "kang", "조": "cho",
    "윤": "yoon", "임": "lim", "오": "oh", "신": "shin", "권": "kwon", "안": "ahn", "문": "moon",
}  # fmt: skip

# How far a reading strays from the name as written. Turning a name of known order counts twice.
_AS_WRITTEN, _TURNED, _GUESSED = 0, 1, 5


class Match(IntEnum):
    NO = 0
    POSSIBLE = 1  # one person only if something else shows it: Jim Hall, James Hall
    LIKELY = 2  # one person unless another fits as well: Ann Hall, Ann F. Hall
    SAME = 3  # HALL ANN, Ann Hall


class Reading(NamedTuple):
    """One way to tell the family name from the given names."""

    family: str
    given: Words
    doubt: int


def match(one: Name, other: Name) -> Match:
    if one == other:
        return Match.SAME
    if one.suffix and other.suffix and one.suffix != other.suffix:
        return Match.NO
    if one.east_asian and other.east_asian:
        return Match.SAME if _rotations(one) & _rotations(other) else Match.NO
    best = max(
        (
            _match_readings(left, right, one.words == other.words)
            for left in readings(one)
            for right in readings(other)
            if left.family == right.family
        ),
        default=Match.NO,
    )
    return best if one.suffix == other.suffix else min(best, Match.LIKELY)


def tags(name: Name) -> tuple[set[str], set[str]]:
    """The tags that a name carries and those it seeks. Names that match find each other."""
    shared = _rotations(name) if name.east_asian else set()
    carried, sought = set(), set()
    for family, given, doubt in readings(name):
        shared.add(f"{family}_{''.join(given)}")
        if not given:
            continue
        if doubt > _TURNED:  # so far-fetched a reading needs its first name matched in full
            shared.update(f"{family}_{first}" for first in given[:1] if not is_initial(first))
        elif is_initial(first := given[0]):
            carried.add(f"{family}_{first}_only")
            sought.add(f"{family}_{first}_full")
            shared.add(f"{family}_{first}")
        else:
            carried.add(f"{family}_{first[0]}_full")
            sought.add(f"{family}_{first[0]}_only")
            shared.update(f"{family}_{form}" for form in _formal(first))
    return shared | carried, shared | sought


@lru_cache(maxsize=1 << 16)
def core(name: Name) -> str:
    """The family name and the first given name, in no particular order."""
    found = readings(name)
    if not found:
        return min(_rotations(name), default="")
    family, given, _ = found[0]
    first = "".join(given) if family in EAST_ASIAN_SURNAMES else "".join(given[:1])
    return " ".join(sorted([family, first]))


def middle(name: Name) -> str:
    """The first name or initial that `core` leaves out, if any."""
    found = readings(name)
    if not found or found[0].family in EAST_ASIAN_SURNAMES:
        return ""
    return "".join(found[0].given[1:2])


@lru_cache(maxsize=1 << 15)
def readings(name: Name) -> tuple[Reading, ...]:
    """Every way to read a name, the plainest first."""
    if name.east_asian:
        return _transcribed(name)
    found = [
        reading
        for words in filter(None, (name.words, name.spelled_out))
        for reading in _cuts(name, words)
    ]
    return tuple(found) or (Reading("".join(name.words), (), _AS_WRITTEN),)


def _cuts(name: Name, words: Words) -> Iterator[Reading]:
    sizes = [name.comma] if name.comma else range(1, min(len(words), 4))
    for family_first in (name.family_first, not name.family_first):
        doubt = _AS_WRITTEN if family_first == name.family_first else _TURNED + name.sure
        for size in sizes:
            cut = size if family_first or name.comma else len(words) - size
            family, given = words[:cut], words[cut:]
            if not family_first:
                family, given = given, family
            if family and not is_initial(family[-1]) and not _starts_with_initial(family):
                yield Reading("".join(family), given, doubt)
                if len(given) > 1 and is_initial(given[0]) and not is_initial(given[1]):
                    yield Reading("".join(family), given[1:], doubt + _GUESSED)  # D. Ryan Hall


def _starts_with_initial(family: Words) -> bool:
    return is_initial(family[0]) and family[0] != "o"  # O Brien


def _transcribed(name: Name) -> tuple[Reading, ...]:
    """A Chinese or Korean name in Latin letters. Many names share one, so it proves little."""
    text = "".join(name.words)
    if not 2 <= len(text) <= 3 or min(text) < "\u3400":
        return ()
    family = _CUSTOMARY_KOREAN.get(text[0]) or anyascii(text[0]).lower()
    return (Reading(family, (anyascii(text[1:]).lower(),), _GUESSED),)


def _rotations(name: Name) -> set[str]:
    return {"".join(name.words[n:] + name.words[:n]) for n in range(len(name.words))}


def _match_readings(one: Reading, other: Reading, same_words: bool) -> Match:
    doubt = one.doubt + other.doubt
    if doubt >= 2 * _GUESSED:
        return Match.NO
    reversible = doubt != _AS_WRITTEN and (_reversible(one) or _reversible(other))
    if "".join(one.given) == "".join(other.given):
        if doubt == _AS_WRITTEN:
            return Match.SAME
        if doubt >= _GUESSED or (reversible and not same_words):
            return Match.POSSIBLE
        return Match.SAME if doubt == _TURNED and not reversible else Match.LIKELY
    if not one.given or not other.given:
        return Match.NO
    level = _match_given(one.given, other.given, one.family in EAST_ASIAN_SURNAMES)
    if doubt == _AS_WRITTEN:
        return level
    same_first = one.given[0] == other.given[0] and not is_initial(one.given[0])
    if doubt == _TURNED:
        return level if same_first and not reversible else min(level, Match.POSSIBLE)
    return min(level, Match.POSSIBLE) if same_first else Match.NO


def _match_given(one: Words, other: Words, syllabic: bool) -> Match:
    if len(one) > len(other):
        one, other = other, one
    if _abbreviates(one[0], other[0]):
        level = Match.LIKELY
    elif _is_nickname(one[0], other[0]):
        level = Match.POSSIBLE
    else:
        return Match.NO
    middle = iter(other[1:])
    if not all(any(_abbreviates(word, fuller) for fuller in middle) for word in one[1:]):
        return Match.NO
    if syllabic and not all(map(is_initial, other[len(one) :])):
        return Match.POSSIBLE
    return level


def _abbreviates(one: str, other: str) -> bool:
    return one == other or (one[0] == other[0] and (is_initial(one) or is_initial(other)))


def _is_nickname(one: str, other: str) -> bool:

    return one in _formal(other) or other in _formal(one)


def _reversible(reading: Reading) -> bool:
    """Whether the name turned round is as good a name: Yang Li, James Thomas."""
    pair = {reading.family, "".join(reading.given[:1])}
    return pair <= EAST_ASIAN_SURNAMES or pair <= _formal_names().keys()


def _formal(given: str) -> Words:
    """A given name, and those that it may be short for."""
    return _formal_names().get(given) or (given,)


@cache
def _formal_names() -> dict[str, Words]:
    from nicknames import NickNamer

    namer = NickNamer()
    short_for = namer.canonical_lookup
    return {
        name: (name, *sorted(formal for formal in short_for.get(name, ()) if formal != name))
        for name in {*short_for, *namer.nickname_lookup}
    }
