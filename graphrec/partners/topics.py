"""A topic as someone typed it, and the phrases that sum up a set of titles."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from graphrec.errors import InputError
from graphrec.partners.history import History
from graphrec.text.words import stem, stems, words

LONGEST_TOPIC = 200_000  # characters: about sixty pages
CLAIM_WORDS = set(stems("system computer program product medium device readable storing"))
SINGLE_WORD = 0.35  # how much less a single word tells than a pair


@dataclass(frozen=True)
class Topic:
    text: str

    @classmethod
    def of(cls, text: str) -> "Topic":
        if len(text) > LONGEST_TOPIC:
            raise InputError(
                f"The topic has over {LONGEST_TOPIC:,} characters. Give a summary of the idea."
            )
        return cls(text.encode(errors="replace").decode().strip())

    @cached_property
    def terms(self) -> list[str]:
        return stems(self.text)

    @cached_property
    def key(self) -> str:
        """The same for texts that differ only in case, accents, spacing and punctuation."""
        return hashlib.sha256(" ".join(words(self.text)).encode()).hexdigest()[:20]


def phrases(
    history: History, titles: Iterable[str], count: int, without: Collection[str] = ()
) -> dict[str, int]:
    """The words and word pairs that set these titles apart, and how many titles have each.

    No two phrases share a word, and none consists only of the stems in `without`.
    """
    spelt: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for title in titles:
        tokens = words(title)
        for phrase in {*zip(tokens), *pairwise(tokens)}:
            key = tuple(map(stem, phrase))
            if all(map(history.text.rarity, key)) and not CLAIM_WORDS.issuperset(key):
                spelt[key][" ".join(phrase)] += 1

    def telling(key: tuple[str, ...]) -> tuple[bool, float, tuple[str, ...]]:
        rarity = sum(map(history.text.rarity, key)) * (SINGLE_WORD if len(key) == 1 else 0.5)
        return spelt[key].total() == 1, -spelt[key].total() * rarity, key

    chosen: dict[str, int] = {}
    used: set[str] = set()
    for key in sorted(spelt, key=telling):
        if len(chosen) < count and used.isdisjoint(key) and not set(key) <= set(without):
            chosen[max(sorted(spelt[key]), key=spelt[key].__getitem__)] = spelt[key].total()
            used |= set(key) - set(without)
    return chosen
