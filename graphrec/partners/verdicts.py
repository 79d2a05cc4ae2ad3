"""What a company's answers say about people, to those who gave them and to their colleagues."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from graphrec.rankfg.online import leaning

HEARSAY = 0.5  # the weight of colleagues' answers, against the asker's own
PEOPLE_PER_VOICE = 20  # someone who judges more people than this counts for less on each


class Verdict(NamedTuple):
    """A stored answer. People are keys."""

    asker: str
    candidate: str
    search: str
    relevant: bool
    chance: float  # of a yes, as the model saw it then
    gradient: Sequence[float] | None  # None once training has seen it


class Verdicts:
    def __init__(self, verdicts: Iterable[Verdict]) -> None:
        self._by_asker: dict[str, list[Verdict]] = defaultdict(list)
        self._by_candidate: dict[str, dict[str, list[Verdict]]] = defaultdict(dict)
        for verdict in verdicts:
            self._by_asker[verdict.asker].append(verdict)
            self._by_candidate[verdict.candidate].setdefault(verdict.asker, []).append(verdict)
        self._people_judged = Counter(a for askers in self._by_candidate.values() for a in askers)

    def answers(self, asker: str, search: str) -> dict[str, bool]:
        """The asker's answers in one search."""
        given = self._by_asker.get(asker, ())
        return {v.candidate: v.relevant for v in given if v.search == search}

    def leanings(self, asker: str, search: str) -> dict[str, float]:
        """Log-odds from the asker's answers in searches other than this one."""
        elsewhere = defaultdict(list)
        for verdict in self._by_asker.get(asker, ()):
            if verdict.search != search:
                elsewhere[verdict.candidate].append((verdict.relevant, verdict.chance))
        return {person: leaning(answers) for person, answers in elsewhere.items()}

    def standings(self, asker: str, people: Iterable[str]) -> dict[str, float]:
        """Log-odds from everyone else's answers on `people`, who may have left, or be keen."""
        return {
            person: HEARSAY * leaning(self._view(v) for who, v in views.items() if who != asker)
            for person in people
            if (views := self._by_candidate.get(person))
        }

    def _view(self, verdicts: Sequence[Verdict]) -> tuple[float, float]:
        """One colleague's answers on one person, as a single answer with its chance."""
        said = sum(v.relevant for v in verdicts) / len(verdicts)
        expected = sum(v.chance for v in verdicts) / len(verdicts)
        voice = min(1, PEOPLE_PER_VOICE / self._people_judged[verdicts[0].asker])
        return expected + voice * (said - expected), expected
