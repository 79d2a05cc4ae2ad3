"""The sparse-matrix idioms that the licensing models share."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats, Ints

Matrix: TypeAlias = sparse.csr_array

BLOCK_CELLS = 4_000_000  # of one dense array in flight


def marks(
    rows: Sequence[int] | Ints, columns: Sequence[int] | Ints, shape: Sequence[int]
) -> Matrix:
    """A one at each (row, column), however often it is given."""
    where = np.asarray(rows, np.int32), np.asarray(columns, np.int32)
    matrix = sparse.csr_array((np.ones(len(rows), np.float32), where), shape=tuple(shape))
    matrix.data[:] = 1
    return matrix


def incidence(columns_by_row: Sequence[Iterable[int]], width: int) -> Matrix:
    cells = [(row, column) for row, columns in enumerate(columns_by_row) for column in columns]
    rows, columns = np.array(cells, np.int32).reshape(-1, 2).T
    return marks(rows, columns, (len(columns_by_row), width))


def scale_rows(matrix: Matrix, factors: Floats) -> Matrix:
    data = (matrix.data * np.repeat(factors, np.diff(matrix.indptr))).astype(np.float32)
    return sparse.csr_array((data, matrix.indices, matrix.indptr), matrix.shape)


def columns_of(matrix: Matrix, row: int) -> Ints:
    return np.asarray(matrix.indices[matrix.indptr[row] : matrix.indptr[row + 1]])


def filled_rows(matrix: Matrix) -> Ints:
    return np.flatnonzero(np.diff(matrix.indptr))


def cells(matrix: Matrix, rows: Ints, columns: Ints) -> Floats:
    """A dense block, in which a negative row or column is all zeros."""
    block = matrix[np.maximum(rows, 0)][:, np.maximum(columns, 0)].toarray()
    block[rows < 0] = 0
    block[:, columns < 0] = 0
    return np.asarray(block)


def largest_among(values: Floats, members: Matrix) -> Floats:
    """For each row of `members`, the largest of `values` in the columns that it marks, or zero.

    (n, k) and (groups, k) give (n, groups).
    """
    largest = np.zeros((len(values), members.shape[0]), np.float32)
    if len(filled := filled_rows(members)):
        starts = members.indptr[filled]
        largest[:, filled] = np.maximum.reduceat(values[:, members.indices], starts, axis=1)
    return largest


def blocks(positions: Ints, width: int) -> Iterator[Ints]:
    """`positions` in runs short enough for dense arrays of `width` columns."""
    size = max(1, BLOCK_CELLS // max(width, 1))
    return (positions[start : start + size] for start in range(0, len(positions), size))
