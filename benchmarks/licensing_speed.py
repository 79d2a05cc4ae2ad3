"""Fitting and scoring at the paper's size: the default model beside scikit-learn's SVC.

    python -m benchmarks.licensing_speed FOLDER

FOLDER is as for benchmarks.licensing_links. As in the paper, 134 patents and 56 companies give
7,504 pairs; two thirds of the patents train, and the rest are scored. Both sides start from the
same vectors of words, and times are CPU seconds.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
from sklearn.preprocessing import scale
from sklearn.svm import SVC

from benchmarks.licensing_links import Task
from graphrec.arrays import Floats, best
from graphrec.cli.common import prints
from graphrec.licensing.blend import Blend
from graphrec.licensing.corpus import Corpus
from graphrec.licensing.evaluation import area_under_curve
from graphrec.licensing.matrices import Matrix, filled_rows, scale_rows
from graphrec.licensing.svm import LEAST_OCCURRENCES, Svm, SvmOptions
from graphrec.table import Table

PATENTS, COMPANIES, TRAINING = 134, 56, 89


@dataclass(frozen=True)
class Timing:
    method: str
    milliseconds: float
    times_faster: float
    auc: float


def compare(task: Task) -> Table[Timing]:
    columns = best(task.links.sum(axis=0), COMPANIES)
    rows = np.random.default_rng(0).permutation(filled_rows(task.links[:, columns]))[:PATENTS]
    corpus = Corpus.of([task.patents[r] for r in rows], [task.companies[c] for c in columns])
    links = task.links[rows][:, columns]
    known = scale_rows(links.copy(), np.arange(PATENTS) < TRAINING)
    known.eliminate_zeros()
    tested = corpus.patents.take(np.arange(TRAINING, PATENTS))
    labels, cut = links.toarray().ravel() > 0, TRAINING * COMPANIES
    pairs = np.hstack(
        [
            np.repeat(_standardised(corpus.patents.counts), COMPANIES, axis=0),
            np.tile(_standardised(corpus.companies.counts), (PATENTS, 1)),
        ]
    )

    def on_pair_vectors() -> Floats:
        penalty = 1 / np.mean(((pairs[:cut] ** 2).sum(axis=1) + 1) ** 2)
        machine = SVC(C=penalty, kernel="poly", degree=2, gamma=1, coef0=1, class_weight={True: 2})
        return np.asarray(machine.fit(pairs[:cut], labels[:cut]).decision_function(pairs[cut:]))

    def scored(model: Blend | Svm) -> Floats:
        return model.scorer(corpus, known, corpus.companies)(tested).ravel()

    runs = {
        "SVC on the pair vectors": _timed(on_pair_vectors),
        "graphrec's SVM": _timed(lambda: scored(Svm.fit(corpus, known, SvmOptions()))),
        "default": _timed(lambda: scored(Blend.fit(corpus, known))),
    }
    peer = next(iter(runs.values()))[0]
    return Table(
        Timing,
        [
            Timing(name, 1000 * seconds, peer / seconds, area_under_curve(scores, labels[cut:]))
            for name, (seconds, scores) in runs.items()
        ],
        f"{len(pairs):,} pairs of {pairs.shape[1]:,} features, {known.nnz} links to learn from",
    )


def _standardised(counts: Matrix) -> Floats:
    frequent = counts[:, counts.sum(axis=0) >= LEAST_OCCURRENCES]
    return np.asarray(scale(frequent.toarray().astype(np.float64)))


def _timed(work: Callable[[], Floats]) -> tuple[float, Floats]:
    """The best of three."""
    seconds = []
    for _ in range(3):
        start = time.process_time()
        scores = work()
        seconds.append(time.process_time() - start)
    return min(seconds), scores


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@prints
def main(folder: Path) -> Table[Timing]:
    return compare(Task.read(folder))


if __name__ == "__main__":
    main()
