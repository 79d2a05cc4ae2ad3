"""The paper's model: a support vector machine on a patent's and a company's counts, end to end.

Perlich, Swirszcz and Lawrence, "Content-based Link Prediction for Patent Marketing". The dot
product of two pair vectors is that of their patents plus that of their companies, so every kernel
follows from two small Gram matrices, and the pair vectors are never built.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import comb
from typing import ClassVar, Self

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats, Ints, Mask
from graphrec.errors import InputError
from graphrec.licensing.blend import Scorer
from graphrec.licensing.corpus import Companies, Corpus, Patents
from graphrec.licensing.matrices import Matrix, filled_rows

DEGREES = {"linear": 1, "quadratic": 2, "cubic": 3}
KERNELS = (*DEGREES, "rbf")
TRANSFORMS: dict[str, Callable[[Floats], Floats]] = {
    "counts": np.asarray,
    "sqrt": np.sqrt,
    "log": np.log1p,
}
LEAST_OCCURRENCES = 3  # section 3.2
BROAD = 30  # section 3: a patent linked to more companies is dropped
MOST_PAIRS = 8000  # the paper has 7,504; the kernel matrix grows with the square


@dataclass(frozen=True)
class SvmOptions:
    kernel: str = "quadratic"
    weight: float = 2.0  # of a link against a non-link
    transform: str = "counts"
    gamma: float = 0.1  # for RBF, per mean squared length of a pair vector

    def __post_init__(self) -> None:
        if self.kernel not in KERNELS:
            raise InputError(f"The kernel must be one of {', '.join(KERNELS)}.")
        if self.transform not in TRANSFORMS:
            raise InputError(f"The transform must be one of {', '.join(TRANSFORMS)}.")
        if not (0 < self.weight <= 1000 and 0 < self.gamma <= 1000):
            raise InputError("The weight and gamma must be above 0 and at most 1000.")


class Standardiser:
    """Section 3.3 for one side: frequent words, each without its mean and over its deviation."""

    def __init__(self, counts: Matrix, transform: str) -> None:
        self._transform = TRANSFORMS[transform]
        self._kept = np.flatnonzero(counts.sum(axis=0) >= LEAST_OCCURRENCES)
        values = self._values(counts)
        mean = values.mean(axis=0)
        variance = values.power(2).mean(axis=0) - mean**2
        self._scale = np.where(variance > 1e-9, np.maximum(variance, 1e-9) ** -0.5, 0)
        self._centre = mean * self._scale
        self.width = int(np.count_nonzero(self._scale))

    def dots(self, left: Matrix, right: Matrix) -> Floats:
        """Dot products of standardised rows, found without making the rows dense."""
        a, b, centre = self._scaled(left), self._scaled(right), self._centre
        products = (a @ b.T).toarray()
        return np.asarray(products - (a @ centre)[:, None] - b @ centre + centre @ centre)

    def distances(self, left: Matrix, right: Matrix) -> Floats:
        """Squared distances of standardised rows, in which the means cancel."""
        a, b = self._scaled(left), self._scaled(right)
        lengths = a.power(2).sum(axis=1)[:, None] + b.power(2).sum(axis=1)
        return np.asarray(lengths - 2 * (a @ b.T).toarray())

    def _values(self, counts: Matrix) -> Matrix:
        values = counts[:, self._kept].astype(np.float64)
        values.data = self._transform(values.data)
        return values

    def _scaled(self, counts: Matrix) -> Matrix:
        return self._values(counts).multiply(self._scale).tocsr()


class Kernel:
    """The kernel against some pairs, as a sum of products of a patent part and a company part.

    A polynomial (p.p' + c.c' + 1) ** d splits by the binomial theorem, and RBF into two factors.
    """

    def __init__(self, corpus: Corpus, options: SvmOptions, rows: Ints, columns: Ints) -> None:
        self.patents = corpus.patents.counts[rows]
        self.companies = corpus.companies.counts[columns]
        self._patent_side = Standardiser(corpus.patents.counts, options.transform)
        self._company_side = Standardiser(corpus.companies.counts, options.transform)
        self._degree = DEGREES.get(options.kernel)
        self._gamma = options.gamma / max(self._patent_side.width + self._company_side.width, 1)

    def patent_parts(self, counts: Matrix) -> Iterator[Floats]:
        if self._degree is None:
            yield np.exp(-self._gamma * self._patent_side.distances(counts, self.patents))
        else:
            dots = self._patent_side.dots(counts, self.patents)
            yield from (comb(self._degree, k) * dots**k for k in range(self._degree + 1))

    def company_parts(self, counts: Matrix) -> Iterator[Floats]:
        if self._degree is None:
            yield np.exp(-self._gamma * self._company_side.distances(counts, self.companies))
        else:
            dots = self._company_side.dots(counts, self.companies) + 1
            yield from (dots ** (self._degree - k) for k in range(self._degree + 1))


@dataclass(frozen=True)
class Svm:
    """A trained machine. Its support pairs are rows of the corpus that it was trained on."""

    name: ClassVar[str] = "svm"

    options: SvmOptions
    patents: Sequence[int]
    companies: Sequence[int]
    coefficients: Sequence[float]
    intercept: float

    @classmethod
    def fit(cls, corpus: Corpus, links: Matrix, options: SvmOptions) -> Self:
        from sklearn.svm import SVC

        patents, companies, linked = training_pairs(links)
        rows, by_patent = np.unique(patents, return_inverse=True)
        columns, by_company = np.unique(companies, return_inverse=True)
        kernel = Kernel(corpus, options, rows, columns)
        parts = kernel.patent_parts(kernel.patents), kernel.company_parts(kernel.companies)
        gram = np.zeros((len(linked), len(linked)))
        for patent_part, company_part in zip(*parts, strict=True):
            for row, patent, company in zip(gram, by_patent, by_company, strict=True):
                row += patent_part[patent].take(by_patent) * company_part[company].take(by_company)
        scale = gram.diagonal().mean()  # SVMlight's default penalty is one over this
        gram /= scale
        machine = SVC(kernel="precomputed", class_weight={True: options.weight})
        support = machine.fit(gram, linked).support_
        return cls(
            options,
            patents[support].tolist(),
            companies[support].tolist(),
            (machine.dual_coef_[0] / scale).tolist(),
            float(machine.intercept_[0]),
        )

    def scorer(self, corpus: Corpus, links: Matrix, companies: Companies) -> Scorer:
        rows, by_patent = np.unique(self.patents, return_inverse=True)
        columns, by_company = np.unique(self.companies, return_inverse=True)
        support = sparse.csr_array((self.coefficients, (by_patent, by_company)))
        kernel = Kernel(corpus, self.options, rows, columns)
        company_parts = list(kernel.company_parts(companies.counts))

        def margins(patents: Patents) -> Floats:
            parts = zip(kernel.patent_parts(patents.counts), company_parts, strict=True)
            return np.asarray(
                self.intercept + sum(left @ support @ right.T for left, right in parts)
            )

        return margins


def training_pairs(links: Matrix) -> tuple[Ints, Ints, Mask]:
    """Patents, companies and labels: all pairs of those with links, or else a sample."""
    rows = filled_rows(links)
    rows = rows[np.diff(links.indptr)[rows] <= BROAD]
    columns = np.unique(links[rows].indices)
    table = links[rows][:, columns].tocoo()
    random, size = np.random.default_rng(0), len(rows) * len(columns)
    positives = table.row.astype(np.int64) * len(columns) + table.col
    others = np.setdiff1d(random.choice(size, min(size, 2 * MOST_PAIRS), replace=False), positives)
    if not len(others):
        raise InputError(
            "The paper's SVM needs links of at least two patents to different companies. "
            "Load more links, or return to the default model with `graphrec license train`."
        )
    positives = random.permutation(positives)[: MOST_PAIRS // 3]
    pairs = np.concatenate([positives, random.permutation(others)[: MOST_PAIRS - len(positives)]])
    patents, companies = np.divmod(pairs, len(columns))
    return rows[patents], columns[companies], np.arange(len(pairs)) < len(positives)
