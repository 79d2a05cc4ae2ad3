"""Latent semantic analysis: a company's inventions as points in a few dimensions.

Two inventions lie close if they belong to the same field, even when they share no word.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats, ratio

DIMENSIONS = 24
SAMPLE = 5000  # inventions, spread evenly over the history, that set the axes
REFINEMENTS = 2
CONTEXT_WEIGHT = 0.7  # of classes and inventors, against words


class Fields:
    """`text` and each of `context` have one unit row per invention."""

    def __init__(self, text: sparse.csr_array, context: Sequence[sparse.csr_array]) -> None:
        every = 1 + text.shape[0] // SAMPLE
        sample = [text[::every], *(CONTEXT_WEIGHT * part[::every] for part in context)]
        axes = _main_axes(sparse.hstack(sample, format="csr", dtype=np.float32))
        shares = np.split(axes, np.cumsum([part.shape[1] for part in sample[:-1]]))
        self._word_axes = shares[0]
        points = text @ self._word_axes
        for part, share in zip(context, shares[1:], strict=True):
            points += CONTEXT_WEIGHT * (part @ share)
        self.points = unit(points)

    def direction(self, words: Floats) -> Floats:
        """Where a text vector points."""
        used = np.flatnonzero(words)
        return unit(words[used] @ self._word_axes[used])


def unit(vectors: Floats) -> Floats:
    return ratio(vectors, np.linalg.norm(vectors, axis=-1, keepdims=True))


def _main_axes(rows: sparse.csr_array) -> Floats:
    """An orthonormal basis, shape (columns, dimensions), found by subspace iteration.

    It starts from noise on the rows. The columns are numbered in order of loading, so a start on
    them, as the SVD libraries make, would let that order and later patents change the result.
    """
    basis: Floats = np.random.default_rng(0).standard_normal(
        (rows.shape[0], DIMENSIONS), np.float32
    )
    for _ in range(REFINEMENTS):
        basis = _orthonormal(rows @ (rows.T @ basis))
    return _orthonormal(rows.T @ basis)


def _orthonormal(columns: Floats) -> Floats:
    """The span of some columns, without the directions that only rounding gave it."""
    used = np.flatnonzero(columns.any(axis=1))
    precise = columns[used].astype(np.float64)
    variances, directions = np.linalg.eigh(precise.T @ precise)
    kept = variances > 1e-9 * variances.max(initial=0)
    basis = np.zeros((len(columns), int(kept.sum())), np.float32)
    basis[used] = precise @ (directions[:, kept] / np.sqrt(variances[kept]))
    return basis
