"""The paper's SVM-Rank: a linear SVM that puts each partner above the other candidates."""

from collections.abc import Sequence

import numpy as np

from graphrec.arrays import Floats
from graphrec.rankfg.learning import Examples

RIVALS = 40  # other candidates drawn for each partner


def ranking_svm(examples: Sequence[Examples]) -> Floats:
    """A weight for each pairwise feature, from fully labelled examples of one query each."""
    from sklearn.svm import LinearSVC

    chance = np.random.default_rng(0)
    differences = []
    for example in examples:
        partners, others = (example.queries.pairwise[example.labels == y] for y in (1, 0))
        if len(others):
            rivals = chance.choice(others, RIVALS * len(partners))
            differences.append(np.repeat(partners, RIVALS, axis=0) - rivals)
    if not differences:
        return np.zeros(examples[0].queries.pairwise.shape[1])
    pairs = np.concatenate(differences)
    signs = np.resize([1, -1], len(pairs))  # a classifier needs both classes
    return LinearSVC(dual=False, fit_intercept=False).fit(pairs * signs[:, None], signs).coef_[0]
