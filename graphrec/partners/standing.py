"""What colleagues' answers say about a person, whoever asks: they may have left, or be keen."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from graphrec.rankfg.online import leaning

HEARSAY = 0.5  # the weight of colleagues' answers, against the asker's own
PEOPLE_PER_VOICE = 20  # someone who judges more people than this counts for less on each


class Standings:
    """Each colleague counts once for a person, however often they answered."""

    def __init__(self, opinions: Sequence[Sequence[Any]]) -> None:
        """An opinion is a candidate, an asker, their share of yeses, and the share expected."""
        judged = Counter(asker for _, asker, _, _ in opinions)
        self._opinions: dict[str, dict[str, tuple[float, float]]] = defaultdict(dict)
        for candidate, asker, said, expected in opinions:
            voice = min(1, PEOPLE_PER_VOICE / judged[asker])
            self._opinions[candidate][asker] = expected + voice * (said - expected), expected

    def of(self, people: Iterable[str], asker: str) -> dict[str, float]:
        """Log-odds for those of `people` whom anyone but `asker` has judged."""
        return {
            person: HEARSAY * leaning(view for who, view in views.items() if who != asker)
            for person in people
            if (views := self._opinions.get(person))
        }
