"""Patent offices in Asia list each inventor once per script. This pairs the listings up."""

import re
from collections.abc import Sequence

from anyascii import anyascii

from graphrec.identity.likeness import likeness
from graphrec.identity.matching import EAST_ASIAN_SURNAMES, match
from graphrec.identity.names import Name

_ROMANISED_JAPANESE = re.compile(
    r"(?:(?:[kgnhbpmr]y|[sct]?ch|s?sh|t?ts|kk|tt|pp|ss|[kgsztdnhfbpmyrwj])?[aiueo][nmh]?){2,8}"
)
_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff]")
_CONSONANT_CLASSES = str.maketrans("bvfcgqdzjlx", "pppkkktssrs", "aeiouywh")
_SOUND_ALIKE = 75


def pair_scripts(latin: Sequence[Name], native: Sequence[Name]) -> list[list[Name]]:
    """One list of spellings per person on a patent. Each Latin name starts a list of its own."""
    people = [[name] for name in latin]
    distinct: list[list[Name]] = []
    for name in native:
        if same := next((names for names in distinct if match(names[0], name)), None):
            same.append(name)
        else:
            distinct.append([name])

    unpaired, rest = list(people), []
    for names in distinct:
        scores = [_sounds_like(person[0], names[0]) for person in unpaired]
        if max(scores, default=0) >= _SOUND_ALIKE:
            unpaired.pop(scores.index(max(scores))).extend(names)
        else:
            rest.append(names)

    # Han characters do not show how a Japanese or a Western name sounds; only position does.
    clues = any(_may_transcribe(person[0], names[0]) for person in unpaired for names in rest)
    if len(rest) == len(unpaired) and (clues or len(rest) < len(distinct) or len(rest) > 2):
        for person, names in zip(unpaired, rest, strict=True):
            person.extend(names)
    elif not clues or len(rest) > 2 * len(unpaired) or len(unpaired) > 2 * len(rest):
        people += rest
    return people


def _sounds_like(latin: Name, native: Name) -> float:
    if match(latin, native):
        return 100
    if _HAN.search("".join(native.words)):
        return 0
    turned = [latin.words[n:] + latin.words[:n] for n in range(len(latin.words))]
    return max((likeness(_skeleton(native.words), _skeleton(w)) for w in turned), default=0)


def _skeleton(words: Sequence[str]) -> str:
    return anyascii("".join(words)).lower().translate(_CONSONANT_CLASSES)


def _may_transcribe(latin: Name, native: Name) -> bool:
    text = "".join(native.words)
    if not _HAN.search(text):
        return _sounds_like(latin, native) >= 55
    if _sounds_similar_in_han(latin, text):
        return True
    if EAST_ASIAN_SURNAMES.intersection(latin.words):
        return len(native.words) > 1  # a Korean or Chinese name, spaced as in a Japanese filing
    japanese = sum(bool(_ROMANISED_JAPANESE.fullmatch(word)) for word in latin.words)
    return japanese >= (2 if len(native.words) == 1 else 1)


def _sounds_similar_in_han(latin: Name, text: str) -> bool:
    """A Chinese name with a character of two readings, or a Western one after its initial."""
    if text[0].isascii():
        return any(word[0] == text[0] for word in latin.words)
    sound = anyascii(text).lower()
    orders = ("".join(latin.words), "".join(latin.words[-1:] + latin.words[:-1]))
    return any(likeness(sound, spelled) >= 55 for spelled in orders)
