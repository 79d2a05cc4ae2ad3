"""Why a patent and a company may suit each other, and whether that is convincing."""

from dataclasses import dataclass
from functools import cached_property
from textwrap import shorten

import numpy as np

from graphrec.arrays import Floats, Ints, best
from graphrec.licensing.corpus import OUTSIDE, Companies, Patents
from graphrec.licensing.directory import Directory
from graphrec.licensing.matrices import Matrix, columns_of

CONVINCING_WORDS = 0.1  # cosine of a patent and a company's profile
CONVINCING_PATENT = 0.2  # likeness to a patent that the company holds or is linked to
MENTIONED_PATENT = 0.1
SHOWN_WORDS, SHOWN_PAIRS, SHOWN_PATENTS = 4, 2, 2
KEY_WORDS = 12  # of each side are tried as pairs
LEAST_PAIRED = 5  # links must show a pair of words this often, at twice the rate of chance


@dataclass(frozen=True)
class Why:
    convincing: bool
    reasons: tuple[str, ...]


class Reasoner:
    def __init__(self, directory: Directory, links: Matrix) -> None:
        self._directory = directory
        self._corpus = directory.corpus
        self._links = links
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
            words = self._spelled(shared[best(overlap, SHOWN_WORDS)])
            reasons.append(f"shared words: {', '.join(words)}")
        key_words = mine[best(my_weights, KEY_WORDS)], theirs[best(their_weights, 3 * KEY_WORDS)]
        if pairs := self._paired_words(*key_words, column):
            reasons.append(f"words that links pair up: {', '.join(pairs)}")
        closest = 0.0
        for verb, rows in ("linked to", linked), ("holds", columns_of(companies.holdings, company)):
            for likeness, row in self._similar(patents, patent, rows):
                title = shorten(self._directory.inventions.titles[row], 60, placeholder="...")
                reasons.append(f"{verb} similar {self._directory.inventions.id(row)} ({title})")
                closest = max(closest, likeness)
        if not closest and (others := int(np.sum(linked != patents.rows[patent]))):
            reasons.append(f"linked to {others:,} other patent{'s' * (others > 1)}, none similar")

        # One word in common is a coincidence, unless it is all that a side has.
        several = len(shared) >= min(2, len(mine), len(theirs))
        convincing = closest >= CONVINCING_PATENT or (several and overlap.sum() >= CONVINCING_WORDS)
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

    def _paired_words(self, mine: Ints, theirs: Ints, column: int) -> list[str]:
        """Patent and company words that meet in other companies' links unusually often."""
        if self._links.nnz < LEAST_PAIRED or not len(mine) or not len(theirs):
            return []
        wanted = self._words_wanted[mine].toarray()
        says = self._words_said[theirs].toarray()
        degrees = np.diff(self._linked.indptr).astype(np.float32)
        if column != OUTSIDE:
            wanted[:, column] = degrees[column] = 0
        seen = wanted @ says.T
        expected = np.outer(wanted.sum(axis=1), says @ degrees) / max(degrees.sum(), 1)
        surprise = (seen - expected) / np.sqrt(expected + 1)
        witnesses = np.sign(wanted) @ says.T
        surprise[(seen < np.maximum(LEAST_PAIRED, 2 * expected)) | (witnesses < 3)] = 0
        surprise[mine[:, None] == theirs] = 0
        pairs = []
        for _ in range(SHOWN_PAIRS):
            i, j = np.unravel_index(surprise.argmax(), surprise.shape)
            if surprise[i, j] > 0:
                pairs.append(" ~ ".join(self._spelled(np.array([mine[i], theirs[j]]))))
            surprise[i] = surprise[:, j] = 0
        return pairs

    @cached_property
    def _words_wanted(self) -> Matrix:
        """(words, companies): how many of a company's linked patents use the word."""
        return (self._linked @ self._corpus.patents.words.sign()).T.tocsr()

    @cached_property
    def _words_said(self) -> Matrix:
        """(words, companies): whether its profile uses the word, for words that patents use too."""
        technical = np.diff(self._words_wanted.indptr) > 0
        return self._corpus.companies.words.sign().multiply(technical).T.tocsr()

    def _spelled(self, stems: Ints) -> list[str]:
        return [self._directory.spellings[stem] for stem in stems]


def _entries(matrix: Matrix, row: int) -> tuple[Ints, Floats]:
    span = slice(matrix.indptr[row], matrix.indptr[row + 1])
    return matrix.indices[span], matrix.data[span]
