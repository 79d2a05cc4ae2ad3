"""Why a patent and a company may suit each other, and whether that is convincing."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from textwrap import shorten

import numpy as np

from graphrec.arrays import Floats, Ints, best, ratio
from graphrec.licensing.corpus import OUTSIDE, Companies, Patents
from graphrec.licensing.directory import Directory
from graphrec.licensing.matrices import Matrix, columns_of, scale_rows

CONVINCING_WORDS = 0.1  # cosine of a patent and a company's profile
CONVINCING_WORD = 0.25  # the same, if it rests on a single word
CONVINCING_PATENT = 0.2  # likeness to a patent that the company holds or is linked to
MENTIONED_PATENT = 0.12
SHOWN_WORDS, SHOWN_PAIRS, SHOWN_PATENTS = 4, 2, 2
WEAKEST_WORD = 0.15  # that is shown, as a share of what the strongest adds
KEY_WORDS = 12  # of each side are tried as pairs
LEAST_WITNESSES, MOST_WITNESSES = 5, 500  # companies that bear out a pair
LEAST_STRENGTH = 5  # standard errors: hundreds of pairs are tried
WORDS_KEPT = 4096  # a portfolio asks about the same ones again and again


@dataclass(frozen=True)
class Why:
    convincing: bool
    reasons: tuple[str, ...]


class Reasoner:
    def __init__(self, directory: Directory, links: Matrix) -> None:
        self._directory = directory
        self._corpus = directory.corpus
        self._linked = links.T.tocsr()

    def why(self, patents: Patents, patent: int, companies: Companies, company: int) -> Why:
        """Explain one pair, given by its positions among `patents` and `companies`."""
        mine, my_weights = _entries(patents.words, patent)
        theirs, their_weights = _entries(companies.words, company)
        shared, i, j = np.intersect1d(mine, theirs, assume_unique=True, return_indices=True)
        overlap = my_weights[i] * their_weights[j]
        column = companies.rows[company]
        linked = columns_of(self._linked, column) if column != OUTSIDE else np.empty(0, int)

        reasons = []
        if len(shared):
            telling = np.count_nonzero(overlap >= WEAKEST_WORD * overlap.max())
            words = self._spelled(shared[best(overlap, min(int(telling), SHOWN_WORDS))])
            reasons.append(f"shared words: {', '.join(words)}")
        key_words = mine[best(my_weights, KEY_WORDS)], theirs[best(their_weights, 3 * KEY_WORDS)]
        if pairs := self._paired_words(*key_words):
            reasons.append(f"paired by links: {', '.join(pairs)}")
        closest = 0.0
        for verb, rows in ("linked to", linked), ("holds", columns_of(companies.holdings, company)):
            for likeness, row in self._similar(patents, patent, rows):
                title = shorten(self._directory.inventions.titles[row], 60, placeholder="...")
                reasons.append(f"{verb} similar {self._directory.inventions.id(row)} ({title})")
                closest = max(closest, likeness)
        if not closest and (others := int(np.sum(linked != patents.rows[patent]))):
            reasons.append(f"linked to {others:,} other patent{'s' * (others > 1)}, none similar")

        enough = CONVINCING_WORDS if len(shared) > 1 else CONVINCING_WORD
        convincing = closest >= CONVINCING_PATENT or overlap.sum() >= enough
        return Why(bool(convincing), tuple(reasons) or ("nothing in common",))

    def _similar(self, patents: Patents, patent: int, rows: Ints) -> list[tuple[float, int]]:
        rows = rows[rows != patents.rows[patent]]
        if not len(rows):
            return []
        vector = np.zeros(patents.likeness.shape[1], np.float32)
        columns, weights = _entries(patents.likeness, patent)
        vector[columns] = weights
        likeness = self._corpus.patents.likeness[rows] @ vector
        nearest = best(likeness, SHOWN_PATENTS)
        return [(likeness[n], rows[n]) for n in nearest if likeness[n] >= MENTIONED_PATENT]

    def _paired_words(self, mine: Ints, theirs: Ints) -> list[str]:
        """Pairs `a ~ b`: companies that say b tend to be linked to patents that say a.

        Each company counts once, so that no single one can make a pair.
        """
        if not len(mine) or not len(theirs) or len(self._witnesses) < LEAST_WITNESSES:
            return []
        wanted, said = self._words_wanted.of(mine), self._words_said.of(theirs)
        strength, witnesses = wanted @ said.swapaxes(1, 2)
        strength /= len(self._witnesses) ** 0.5
        strength[witnesses < LEAST_WITNESSES] = 0
        strength[:, (mine[:, None] == theirs).any(axis=0)] = 0  # a shared word needs no pair
        pairs = []
        for _ in range(SHOWN_PAIRS):
            i, j = np.unravel_index(strength.argmax(), strength.shape)
            if strength[i, j] >= LEAST_STRENGTH:
                pairs.append(" ~ ".join(self._spelled(np.array([mine[i], theirs[j]]))))
            strength[i] = strength[:, j] = 0
        return pairs

    @cached_property
    def _witnesses(self) -> Ints:
        """The companies with most links."""
        degrees = np.diff(self._linked.indptr)
        return best(degrees.astype(float), min(int(np.count_nonzero(degrees)), MOST_WITNESSES))

    @cached_property
    def _words_wanted(self) -> "_Usage":
        """The share of a company's linked patents that use the word."""
        linked = self._linked[self._witnesses]
        shares = scale_rows(linked, 1 / (np.diff(linked.indptr) + 3))
        return _Usage(shares @ self._corpus.patents.words.sign())

    @cached_property
    def _words_said(self) -> "_Usage":
        """Whether its profile uses the word."""
        return _Usage(self._corpus.companies.words[self._witnesses].sign())

    def _spelled(self, stems: Ints) -> list[str]:
        return [self._directory.spellings[stem] for stem in stems]


class _Usage:
    """How much each witness uses each word."""

    def __init__(self, by_witness: Matrix) -> None:
        by_word = by_witness.T.tocsr()

        @lru_cache(WORDS_KEPT)
        def profile(word: int) -> Floats:
            uses = np.zeros(by_word.shape[1], np.float32)
            np.put(uses, *_entries(by_word, word))
            return np.array([ratio(uses - uses.mean(), uses.std()), np.sign(uses)])

        self._profile = profile

    def of(self, words: Ints) -> Floats:
        """Shape (2, words, witnesses): in standard deviations from the mean, and as 0 or 1."""
        return np.array(list(map(self._profile, words.tolist()))).swapaxes(0, 1)


def _entries(matrix: Matrix, row: int) -> tuple[Ints, Floats]:
    span = slice(matrix.indptr[row], matrix.indptr[row + 1])
    return matrix.indices[span], matrix.data[span]
