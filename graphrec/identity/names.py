"""A personal name as written, taken apart for comparing and put in order for showing."""

import re
import unicodedata
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from anyascii import anyascii

from graphrec.identity.folding import folded_words
from graphrec.records import NameOrder

MOST_WORDS = 12

_SUFFIXES = {"jr": "Jr.", "sr": "Sr.", "ii": "II", "iii": "III", "iv": "IV", "3rd": "III"}
_TITLES = frozenset(["dr", "prof", "phd", "ph.d", "mr", "mrs", "dipl.-ing", "dr.-ing", "deceased"])
_PARTICLES = frozenset(
    ["van", "von", "de", "der", "den", "del", "della", "da", "di", "dos", "el", "al", "le", "la"]
)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\"[^\"]*\"")
_JOINED_INITIAL = re.compile(r"\b(\w\.)(?=\w\w)")
_EAST_ASIAN = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff]")
_NOT_LATIN = re.compile("[\u0370-\u1dff\u1f00-\u1fff\u3040-\ud7af\uf900-\ufaff]")
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


class Name(NamedTuple):
    """A name without case, accents or punctuation. Equal names are spelled the same."""

    words: tuple[str, ...]  # in the order written; in Latin letters unless `east_asian`
    suffix: str = ""
    family_first: bool = False
    sure: bool = False  # of the order
    comma: int = 0  # how many words come before a comma
    spelled_out: tuple[str, ...] = ()  # the words with ü as ue, if that differs
    east_asian: bool = False  # in Han, kana or Hangul


class _Written(NamedTuple):
    tokens: list[str]
    suffix: str
    family_first: bool
    sure: bool
    comma: int


@lru_cache(maxsize=1 << 19)
def parse(text: str, order: NameOrder = NameOrder.UNKNOWN) -> Name:
    if _EAST_ASIAN.search(text):
        return Name(tuple(folded_words(text)[:MOST_WORDS]), east_asian=True)
    tokens, suffix, family_first, sure, comma = _take_apart(text, order)
    joined = " ".join(tokens)
    words = _latin_words(joined)
    spelled_out = () if joined.isascii() else _latin_words(joined.lower().translate(_SPELLED_OUT))
    if comma:
        comma = len(_latin_words(" ".join(tokens[:comma])))
    return Name(
        words, suffix, family_first, sure, comma, () if spelled_out == words else spelled_out
    )


def shown(text: str, order: NameOrder = NameOrder.UNKNOWN) -> str:
    """A name as people write it: `COST GREGORY J` becomes `Gregory J. Cost`."""
    if _EAST_ASIAN.search(text):
        return " ".join(text.split())
    tokens, suffix, family_first, _, comma = _take_apart(text, order)
    declared = comma or order is NameOrder.FAMILY_FIRST
    uncased = text.isupper() or text.islower()
    if family_first and (declared or uncased or len(tokens) > 2 or tokens[0].isupper()):
        family = comma or _leading_family(tokens)
        tokens = tokens[family:] + tokens[:family]
    words = [_cased(token, uncased, 0 < n < len(tokens) - 1) for n, token in enumerate(tokens)]
    return " ".join([*words, suffix]).strip() or text.strip()


def is_latin(text: str) -> bool:
    return text.isascii() or not _NOT_LATIN.search(text)


def is_initial(word: str) -> bool:
    return len(word) == 1 and word.isalpha()


def _take_apart(text: str, order: NameOrder) -> _Written:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    text = _JOINED_INITIAL.sub(r"\1 ", _ASIDE.sub(" ", text)).strip() or text
    parts = [part.split() for part in text.split(",")]
    suffix, remaining = "", sum(map(len, parts))
    for part in parts:
        for token in part.copy():
            bare = token.lower().rstrip(".")
            if remaining > 2 and (bare in _SUFFIXES or bare in _TITLES):
                suffix = _SUFFIXES.get(bare, suffix)
                part.remove(token)
                remaining -= 1
    parts = [part for part in parts if part]
    tokens = [token for part in parts for token in part][:MOST_WORDS]
    if len(parts) > 1 and len(parts[0]) < len(tokens):
        return _Written(tokens, suffix, True, True, len(parts[0]))
    return _Written(tokens, suffix, *_order_of(tokens, order), 0)


def _order_of(tokens: list[str], order: NameOrder) -> tuple[bool, bool]:
    """Whether the family name comes first, and whether that is certain."""
    if len(tokens) < 2:
        return False, False
    first, last = tokens[0], tokens[-1]
    if _abbreviated(first) != _abbreviated(last):
        return _abbreviated(last), True
    if order is not NameOrder.UNKNOWN:
        return order is NameOrder.FAMILY_FIRST, True
    if len(first) > 2 and first.isupper() and last.istitle():
        return True, False
    return False, len(tokens) > 2 and _abbreviated(tokens[1])


def _abbreviated(token: str) -> bool:
    """`J`, `J.`, `C.K.` or `J.-P.`"""
    if token.isalpha():
        return len(token) == 1
    return all(map(is_initial, folded_words(token)))


def _latin_words(text: str) -> tuple[str, ...]:
    return tuple(map(intern, folded_words(anyascii(text))[:MOST_WORDS]))


def _leading_family(tokens: list[str]) -> int:
    """How many tokens make up a family name that comes first: `VAN DER BERG ANNA` has three."""
    count = 1
    while count < len(tokens) - 1 and tokens[count - 1].lower() in _PARTICLES:
        count += 1
    return count


def _cased(token: str, uncased: bool, inner: bool) -> str:
    if is_initial(token):
        return token.upper() + "."
    plain = token.isupper() or (token.islower() and token not in _PARTICLES and not inner)
    if not (uncased or plain) or any(map(str.isdigit, token)):
        return token
    if inner and token.lower() in ("van", "von", "de", "der", "den"):
        return token.lower()
    if len(token) == 2 and token.isascii() and not re.search("[aeiouy]|ng", token.lower()):
        return token.upper()  # two initials
    return re.sub(r"\bMc(\w)", lambda mc: "Mc" + mc[1].upper(), token.title())
