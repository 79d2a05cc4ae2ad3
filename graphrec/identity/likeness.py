"""How alike two spellings are. Few commands need rapidfuzz, so it is imported on first use."""

from collections.abc import Iterator, Sequence


def likeness(one: str, other: str) -> float:
    """From 0 to 100, whatever the order of the words."""
    from rapidfuzz import fuzz

    return fuzz.token_sort_ratio(one, other)


def slips(one: str, other: str) -> int:
    """How many letters must be added, dropped, changed or swapped."""
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other)


def one_slip_apart(texts: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each such pair, in the order of `texts`."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    for position, text in enumerate(texts, 1):
        near = process.extract(
            text, texts[position:], scorer=OSA.distance, score_cutoff=1, limit=None
        )
        yield from ((text, other) for other, distance, _ in near if distance)


def closest(text: str, choices: Sequence[str], limit: int, least: float = 0) -> list[int]:
    """The positions of the `choices` most like `text` or with it in them, the best first."""
    from rapidfuzz import process

    return [found[2] for found in process.extract(text, choices, limit=limit, score_cutoff=least)]
