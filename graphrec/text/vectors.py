"""Terms to sparse vectors."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray
from scipy import sparse


class Vocabulary(dict[str, int]):
    """Term to column number. Looking up a new term with `[]` gives it the next column."""

    def __missing__(self, term: str) -> int:
        self[term] = column = len(self)
        return column

    @classmethod
    def of(cls, terms: Iterable[str]) -> "Vocabulary":
        return cls(zip(terms, count()))

    def learn(self, documents: Sequence[Sequence[str]]) -> sparse.csr_array:
        """Counts, shape (documents, terms), with a new column for each term not seen before."""
        ends = np.cumsum([0, *map(len, documents)], dtype=np.int32)
        columns = np.fromiter(map(self.__getitem__, chain.from_iterable(documents)), np.int32)
        counts = sparse.csr_array(
            (np.ones(len(columns), np.float32), columns, ends), shape=(len(documents), len(self))
        )
        counts.sum_duplicates()
        return counts

    def count(self, documents: Iterable[Iterable[str]]) -> sparse.csr_array:
        """Counts, shape (documents, terms), of the terms already known."""
        return self.learn([[term for term in terms if term in self] for terms in documents])


def inverse_document_frequency(counts: sparse.csr_array) -> NDArray[np.float32]:
    """One weight per column; zero for a term that no document has."""
    frequency = np.bincount(counts.indices, minlength=counts.shape[1])
    weights = np.log((counts.shape[0] + 1) / (frequency + 0.5))
    return np.where(frequency > 0, weights, 0).astype(np.float32)


def tf_idf(counts: sparse.csr_array, idf: NDArray[np.float32]) -> sparse.csr_array:
    """Rows of unit length, with counts damped by their logarithm."""
    weights = _damped(counts.data) * idf[counts.indices]
    return unit_rows(sparse.csr_array((weights, counts.indices, counts.indptr), counts.shape))


def tf_idf_vector(counts: Mapping[int, int], idf: NDArray[np.float32]) -> NDArray[np.float32]:
    """One dense row of `tf_idf`, from counts by column."""
    vector, columns = np.zeros_like(idf), list(counts)
    weights = _damped(np.array([*counts.values()], np.float32)) * idf[columns]
    vector[columns] = weights / max(float(np.linalg.norm(weights)), 1e-12)
    return vector


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    """Each row divided by its length; empty rows stay empty."""
    squares = sparse.csr_array((matrix.data**2, matrix.indices, matrix.indptr), matrix.shape)
    lengths = np.sqrt(squares @ np.ones(matrix.shape[1], matrix.dtype))
    scaled = matrix.data / np.repeat(np.maximum(lengths, 1e-12), np.diff(matrix.indptr))
    return sparse.csr_array((scaled, matrix.indices, matrix.indptr), matrix.shape)


def _damped(counts: NDArray[np.float32]) -> NDArray[np.float32]:
    return 1 + np.log(counts)
