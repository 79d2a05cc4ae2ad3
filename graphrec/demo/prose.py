"""Titles and abstracts that read like patents, from a vocabulary with a long tail."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from graphrec.demo.names import FAMILY_NAMES
from graphrec.demo.subjects import Field

T = TypeVar("T")

_PLAIN = """
adaptive modular compact layered distributed redundant tunable hybrid flexible segmented passive
reconfigurable shared nested sealed lightweight integrated staggered dynamic asymmetric removable
programmable cascaded miniature folded rugged hierarchical interleaved reusable predictive
"""
_PREFIXES = "self multi micro cross auto inter nano bi poly semi ultra co iso hyper sub tri omni"
_ROOTS = """
aligned coupled graded staged tuned balanced gated linked phased zoned damped biased indexed
shielded mapped banded looped tiered paired pulsed scaled framed ported sensed
"""
_EPONYM_KINDS = ["filter", "model", "profile", "estimator", "criterion", "pattern", "sequence"]
_QUALIFIERS = _PLAIN.split() + [a + b for b in _ROOTS.split() for a in _PREFIXES.split()]

_TITLES = [
    "{kind} {product} with {method}",
    "{method} for a {product} with a {kind} {part}",
    "{kind} {part} for a {product}",
    "{product} having a {kind} {part} and {other_part}",
    "improving {measure} of a {kind} {product} by {method}",
    "{kind} {method} in the {part} of a {product}",
]
_OPENINGS = [
    "A {product} includes a {kind} {part} and a {other_kind} {other_part}.",
    "A {kind} {product} uses {method} to improve {measure}.",
    "Techniques for {method} in a {product} with a {kind} {part} are described.",
]
_DETAILS = [
    "The {part} is coupled to the {other_part} so that {measure} holds under changing conditions.",
    "A controller observes the {other_part} and starts {method} once a threshold is crossed.",
    "During {method}, the {part} is adjusted according to a {eponym}.",
    "In some embodiments, {other_method} is applied to the {other_kind} {other_part} beforehand.",
    "A {other_eponym} relates the state of the {part} to the expected {measure}.",
    "The {other_part} can be replaced or recalibrated without interrupting the {product}.",
    "Readings gathered over several intervals select between {method} and {other_method}.",
    "A second, {third_kind} {part} takes over when a fault is detected in the first.",
    "The arrangement also suits a {other_product}, where it reduces cost and complexity.",
    "Compared with conventional designs, the {kind} {part} gives better {measure}.",
    "A {third_kind} stage derives its parameters from a {eponym} and stores them for later use.",
]
_BEFORE_VOWEL = re.compile(r"\b([Aa]) (?=[AEIOUaeiou])")


@dataclass(frozen=True, slots=True)
class Interest:
    """What one person works on."""

    field: Field
    product: str
    part: str
    method: str
    eponym: str  # a term of art that few others use


class Writer:
    """Writes about interests. A larger portfolio draws on more rare words."""

    def __init__(self, rng: random.Random, patents: int) -> None:
        self._rng = rng
        self._rare_words = 20 * patents**0.65

    def interest(self, field: Field, near: Interest | None = None) -> Interest:
        """A new interest in `field`, which mostly keeps to what `near` is about."""
        pick, chance = self._pick, self._rng.random
        return Interest(
            field,
            near.product if near and chance() < 0.8 else pick(field.products),
            near.part if near and chance() < 0.4 else pick(field.parts),
            near.method if near and chance() < 0.5 else pick(field.methods),
            near.eponym if near and chance() < 0.5 else self._eponym(self._rng.random()),
        )

    def patent(self, team: Sequence[Interest]) -> tuple[str, str]:
        """A title and an abstract that mix what the team knows, the first member's most of all."""
        pick, chance, lead = self._pick, self._rng.random, team[0]
        field, partner = lead.field, pick(team)
        words = {
            "product": lead.product,
            "part": pick(team).part if chance() < 0.7 else pick(field.parts),
            "method": partner.method if chance() < 0.7 else pick(field.methods),
            "measure": pick(field.measures),
            "other_product": _another(team[-1].field.products, lead.product, chance()),
            "kind": self._qualifier(),
            "other_kind": self._qualifier(),
            "third_kind": self._qualifier(),
            "eponym": partner.eponym,
            "other_eponym": self._eponym(chance() * chance()),
        }
        words["other_part"] = _another(field.parts, words["part"], chance())
        words["other_method"] = _another(field.methods, words["method"], chance())
        details = self._rng.sample(_DETAILS, 4 + int(chance() * 5))
        title = _with_articles(pick(_TITLES).format_map(words))
        abstract = _with_articles(" ".join([pick(_OPENINGS), *details]).format_map(words))
        return title[0].upper() + title[1:], abstract

    def _pick(self, items: Sequence[T]) -> T:
        return items[int(self._rng.random() * len(items))]

    def _qualifier(self) -> str:
        """Zipf's law, with a flattened head: rank r has a share of 1 / (r + 3)."""
        return _QUALIFIERS[int(3 * (len(_QUALIFIERS) / 3 + 1) ** self._rng.random()) - 3]

    def _eponym(self, rarity: float) -> str:
        rank = int(self._rare_words * rarity**2)
        lap, index = divmod(rank, len(FAMILY_NAMES))
        name = FAMILY_NAMES[index] + (FAMILY_NAMES[lap][:3].lower() if lap else "")
        return f"{name} {_EPONYM_KINDS[rank % len(_EPONYM_KINDS)]}"


def _another(items: list[str], taken: str, chance: float) -> str:
    index = int(chance * len(items))
    return items[index - 1] if items[index] == taken else items[index]


def _with_articles(text: str) -> str:
    return _BEFORE_VOWEL.sub(r"\1n ", text)
