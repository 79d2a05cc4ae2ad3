"""How alike two documents are, by their text alone."""

from functools import cached_property

import numpy as np

from graphrec.arrays import Floats
from graphrec.licensing.corpus import Companies, Corpus, Patents, Vectors
from graphrec.licensing.matrices import Matrix, columns_of, filled_rows, incidence, largest_among

MOST_HELD = 1000  # of one company's patents are compared singly; all count in its profile
MEANING = 0.3  # the share of sentence embeddings in a likeness, where there are any


class Shelf:
    """Documents of one side, laid out to be compared with many others of that side."""

    def __init__(self, documents: Vectors) -> None:
        self.rows = documents.rows
        self._likeness = documents.likeness.T.tocsr()
        self._meaning = documents.meaning.T

    def likeness(self, others: Vectors) -> Floats:
        """Shape (others, shelved), from zero to one."""
        cosine: Floats = (others.likeness @ self._likeness).toarray()
        if not len(self._meaning):
            return cosine
        return (1 - MEANING) * cosine + MEANING * _sharpened(others.meaning @ self._meaning)


class TextMatch:
    """How well patents fit some companies, before any link is known."""

    def __init__(self, corpus: Corpus, companies: Companies) -> None:
        self._corpus = corpus
        self._companies = companies
        self._words = companies.words.T.tocsr()

    def __call__(self, patents: Patents) -> Floats:
        """Shape (patents, companies), from zero to one.

        The cosine with the company's profile. A profile blurs a company that does many things,
        so for one with patents the closest of them counts as much.
        """
        match: Floats = (patents.words @ self._words).toarray()
        if patents.meaning.size:
            meaning = _sharpened(patents.meaning @ self._companies.meaning.T)
            match = (1 - MEANING) * match + MEANING * meaning
        if len(holders := filled_rows(self._companies.holdings)):
            shelf, held = self._held
            closest = largest_among(shelf.likeness(patents), held)
            match[:, holders] = (match[:, holders] + closest[:, holders]) / 2
        return match

    @cached_property
    def _held(self) -> tuple[Shelf, Matrix]:
        """The patents that are compared singly, and which of them each company holds."""
        holdings, years = self._companies.holdings, self._corpus.patents.years
        owned = (columns_of(holdings, company) for company in range(holdings.shape[0]))
        latest = [rows[np.argsort(-years[rows], kind="stable")[:MOST_HELD]] for rows in owned]
        held = incidence(latest, len(years))
        rows = np.unique(held.indices)
        return Shelf(self._corpus.patents.take(rows)), held[:, rows]


def _sharpened(cosine: Floats) -> Floats:
    """Embeddings find any two technical texts somewhat alike; squared, they agree with words."""
    return np.asarray(np.maximum(cosine, 0) ** 2)
