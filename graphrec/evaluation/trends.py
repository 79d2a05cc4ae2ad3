"""A company's inventing, year by year: the paper's Figure 1."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from graphrec.evaluation.results import Year
from graphrec.partners.history import History


def trends(history: History) -> Iterator[Year]:
    """Every year from the first patent to the last, also those without one."""
    years = history.dates // 10000
    known = sparse.csr_array((len(history.people),) * 2, dtype=bool)
    for year in range(years.min(), years.max() + 1):
        teams = history.teams[years == year]
        pairs = sparse.triu(teams.T @ teams, k=1, format="csr").astype(bool)
        known_before, known = known.nnz, known + pairs
        inventors = len(np.unique(teams.indices))
        named = int(np.count_nonzero(history.team_sizes[years == year]))
        yield Year(
            year,
            patents=teams.shape[0],
            inventors=inventors,
            co_inventions=int(pairs.nnz),
            new_co_inventions=int(known.nnz - known_before),
            inventors_per_patent=round(int(teams.nnz) / max(named, 1), 2),
            patents_per_inventor=round(int(teams.nnz) / max(inventors, 1), 2),
        )
