"""Names that are kept apart but that a user may know to be one person or one company."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import combinations

from graphrec.identity.likeness import one_slip_apart, slips
from graphrec.identity.matching import Match, core
from graphrec.identity.names import Name
from graphrec.identity.people import alike_names

_SHORTEST_WITH_TYPO = 8
_CROWD = 500  # more names than this that share a half share a common word, and are not compared
_DIVISIONS = frozenset(["of", "and", "for", "de"])
_LEGAL_WORDS = ("incorporated", "corporation", "limited", "company", "aktiengesellschaft")
_REASONS = {
    Match.SAME: "same name",
    Match.LIKELY: "compatible names",
    Match.POSSIBLE: "short form or other order",
}


def similar_companies(keys: Collection[str]) -> Iterator[tuple[str, str, str]]:
    """Pairs of company keys, each with the reason why they look alike."""
    by_letters: dict[str, list[str]] = defaultdict(list)
    for key in keys:
        by_letters[key.replace("-", "")].append(key)
    for same in by_letters.values():
        yield from ((one, other, "spacing") for one, other in combinations(same, 2))
    for one, other in _typos(by_letters):
        yield by_letters[one][0], by_letters[other][0], "spelling"
    for key in keys:
        words = key.split("-")
        for size in range(1, len(words)):
            if (stem := "-".join(words[:size])) in keys and words[size] not in _DIVISIONS:
                misspelt = any(slips(words[size], word) <= 3 for word in _LEGAL_WORDS)
                yield stem, key, "spelling" if misspelt else "longer name"


def similar_people(names: Collection[Name]) -> Iterator[tuple[Name, Name, str]]:
    """Pairs of different names, each with the reason why they look alike."""
    for name, others in alike_names(names).items():
        yield from ((name, other, _REASONS[how]) for other, how in others.items() if name < other)
    by_letters: dict[str, list[Name]] = defaultdict(list)
    for name in names:
        if not name.east_asian:
            by_letters[core(name)].append(name)
    for one, other in _typos(by_letters):
        yield from ((a, b, "spelling") for a in by_letters[one] for b in by_letters[other])


def _typos(texts: Iterable[str]) -> set[tuple[str, str]]:
    """Pairs one slip apart. Such a pair shares its first or its last half, so only those meet."""
    blocks: dict[tuple[int, str], list[str]] = defaultdict(list)
    for text in texts:
        if len(text) >= _SHORTEST_WITH_TYPO and not any(map(str.isdigit, text)):
            for size in (len(text), len(text) + 1):
                part = (size - 2) // 2
                blocks[size, text[:part]].append(text)
                blocks[-size, text[-part:]].append(text)
    crowds = (sorted(block) for block in blocks.values() if 1 < len(block) <= _CROWD)
    return {pair for block in crowds for pair in one_slip_apart(block)}
