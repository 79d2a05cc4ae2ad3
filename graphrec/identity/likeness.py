"""How alike two spellings are. Few commands need rapidfuzz, so it is imported on first use."""

from collections.abc import Sequence


def likeness(one: str, other: str) -> float:
    """From 0 to 100, whatever the order of the words."""
    from rapidfuzz import fuzz

    return fuzz.token_sort_ratio(one, other)


def slips(one: str, other: str) -> int:
    """How many letters must be added, dropped, changed or swapped."""
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other)


def closest(text: str, choices: Sequence[str], limit: int, least: float = 0) -> list[int]:
    """The positions of the `choices` most like `text` or with it in them, the best first."""
    from rapidfuzz import process

    return [found[2] for found in process.extract(text, choices, limit=limit, score_cutoff=least)]
