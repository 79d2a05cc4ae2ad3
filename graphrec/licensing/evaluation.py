"""The paper's Table 1 on a store's own links, beside two baselines and the default model."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from graphrec.arrays import Floats, Ints, Mask
from graphrec.errors import InputError
from graphrec.licensing.blend import Blend, Scorer, TextAlone
from graphrec.licensing.corpus import Companies, Corpus
from graphrec.licensing.matrices import Matrix, blocks, cells, filled_rows, marks
from graphrec.licensing.svm import DEGREES, MOST_PAIRS, Svm, SvmOptions
from graphrec.progress import track
from graphrec.table import Table

LEAST_PATENTS, LEAST_COMPANIES = 12, 6
MOST_TESTED = 1000

Method = Callable[[Corpus, Matrix, Companies], Scorer]


@dataclass(frozen=True)
class Measures:
    """How one method did on held-out links."""

    split: str
    method: str
    auc: float  # over all pairs, as in the paper
    precision: float  # these three at the threshold of greatest accuracy, as in the paper
    recall: float
    lift: float
    patent_auc: float  # the mean over patents
    map: float  # in percent


@dataclass(frozen=True)
class Split:
    """Links to learn from, and the pairs to test on."""

    name: str
    known: Matrix
    patents: Ints
    companies: Ints
    truth: Mask  # (patents, companies)

    @classmethod
    def of(cls, links: Matrix, *, by_company: bool, seed: int = 0) -> Self:
        """Hold out a third of the linked patents and, `by_company`, of the linked companies too."""
        random = np.random.default_rng(seed)
        patents = random.permutation(filled_rows(links))
        patents = patents[: min(len(patents) // 3, MOST_TESTED)]
        companies = np.unique(links.indices)
        rows, columns = links.nonzero()
        kept = ~np.isin(rows, patents)
        if by_company:
            companies = random.permutation(companies)[: len(companies) // 3]
            kept &= ~np.isin(columns, companies)
        return cls(
            "by company" if by_company else "by patent",
            marks(rows[kept], columns[kept], links.shape),
            patents,
            companies,
            cells(links, patents, companies) > 0,
        )

    def measure(self, corpus: Corpus, name: str, method: Method) -> Measures:
        scorer = method(corpus, self.known, corpus.companies.take(self.companies))
        runs = blocks(self.patents, max(self.known.shape))
        scores = np.vstack([scorer(corpus.patents.take(run)) for run in runs])
        open_pairs = cells(corpus.companies.holdings, self.companies, self.patents).T == 0
        each = [
            (row[kept], truth[kept])
            for row, truth, kept in zip(scores, self.truth, open_pairs, strict=True)
            if truth[kept].any() and not truth[kept].all()
        ]
        if not each:
            raise InputError(f"Too few links are left to test on when split {self.name}.")
        pooled = scores[open_pairs], self.truth[open_pairs]
        return Measures(
            self.name,
            name,
            area_under_curve(*pooled),
            *at_greatest_accuracy(*pooled),
            patent_auc=float(np.mean([area_under_curve(*patent) for patent in each])),
            map=100 * float(np.mean([average_precision(*patent) for patent in each])),
        )


def evaluate(corpus: Corpus, links: Matrix, *, transform: str, quick: bool) -> Table[Measures]:
    patents, companies = len(filled_rows(links)), len(np.unique(links.indices))
    if patents < LEAST_PATENTS or companies < LEAST_COMPANIES:
        raise InputError(
            f"An evaluation needs links that name at least {LEAST_PATENTS} patents and "
            f"{LEAST_COMPANIES} companies; these name {patents} and {companies}. "
            "Add some with `graphrec license load --links FILE`."
        )
    splits = [Split.of(links, by_company=by_company) for by_company in (False, True)]
    methods = {"popularity": popularity, "cosine": TextAlone().scorer, "default": default}
    for label, options in _table_1(transform):
        if not quick or options == SvmOptions(transform=transform):
            methods[label] = partial(_svm, options)
    runs = [(split, name) for split in splits for name in methods]
    return Table(
        Measures,
        [split.measure(corpus, name, methods[name]) for split, name in track(runs, "Evaluating")],
        f"{links.nnz:,} links of {patents:,} patents to {companies:,} companies",
        [
            f"By patent: {len(splits[0].patents):,} patents are held out with all their links. "
            f"By company: so are {len(splits[1].companies):,} companies, and only they are ranked.",
            "Precision, recall and lift are taken at the threshold of greatest accuracy.",
            f"The SVMs learn from a sample if there are over {MOST_PAIRS:,} pairs.",
        ],
    )


def default(corpus: Corpus, links: Matrix, companies: Companies) -> Scorer:
    model = Blend.fit(corpus, links) if links.nnz else TextAlone()
    return model.scorer(corpus, links, companies)


def popularity(corpus: Corpus, links: Matrix, companies: Companies) -> Scorer:
    counts = links.sum(axis=0)[companies.rows]
    return lambda patents: np.tile(counts, (len(patents), 1))


def _svm(options: SvmOptions, corpus: Corpus, links: Matrix, companies: Companies) -> Scorer:
    return Svm.fit(corpus, links, options).scorer(corpus, links, companies)


def _table_1(transform: str) -> Iterator[tuple[str, SvmOptions]]:
    for kernel in DEGREES:
        for weight in (1, 2, 10):
            yield f"SVM {kernel}, weight {weight}", SvmOptions(kernel, weight, transform)
    for gamma in (1, 0.1, 0.01):
        yield f"SVM RBF, gamma {gamma}", SvmOptions("rbf", 1, transform, gamma)


def _above_each_threshold(scores: Floats, truth: Mask) -> tuple[Ints, Ints]:
    """Links and non-links above each distinct score, from none to all."""
    order = np.argsort(-scores)
    ends = np.flatnonzero(np.append(np.diff(scores[order]) != 0, True))
    hits = np.cumsum(truth[order])[ends]
    return np.append(0, hits), np.append(0, ends + 1 - hits)


def area_under_curve(scores: Floats, truth: Mask) -> float:
    hits, misses = _above_each_threshold(scores, truth)
    return float(np.trapezoid(hits / hits[-1], misses / misses[-1]))


def average_precision(scores: Floats, truth: Mask) -> float:
    hits, misses = _above_each_threshold(scores, truth)
    return float(np.diff(hits) @ (hits[1:] / (hits + misses)[1:]) / hits[-1])


def at_greatest_accuracy(scores: Floats, truth: Mask) -> tuple[float, float, float]:
    """Precision, recall and lift; all zero where it is most accurate to predict no link."""
    hits, misses = _above_each_threshold(scores, truth)
    cut = np.argmax(hits - misses)
    precision = float(hits[cut] / max(hits[cut] + misses[cut], 1))
    return precision, float(hits[cut] / hits[-1]), precision / float(truth.mean())
