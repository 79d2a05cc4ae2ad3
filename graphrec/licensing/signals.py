"""What text and known links say about each pair of a patent and a company.

A link (p', c') supports the pair (p, c) as far as p is like p' and c is like c'. That product is
the cross term of the paper's quadratic kernel. Here it is taken in two steps, which need no pair
vectors: similar patents vote for their companies, and similar companies share those votes.

A patent's own links never enter its signals, and a company's own links never enter what it
borrows. So on the training data every signal is already a leave-one-out prediction.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from graphrec.arrays import Floats, best
from graphrec.licensing.corpus import OUTSIDE, Companies, Corpus, Patents
from graphrec.licensing.matrices import Matrix, cells, filled_rows, largest_among, scale_rows
from graphrec.licensing.similarity import Shelf, TextMatch

MOST_LENDERS = 500  # only the most linked companies have votes worth sharing
PASSING_LIKENESS = 0.2  # one patent this alike abstains in every vote, so weak votes stay weak
YEARS_OF_DRIFT = 4
INTERCEPT = 10  # added to a kernel, it lets a regression find its own mean


@dataclass(frozen=True)
class Settings:
    sharpness: float = 2.0  # the power of patents' likeness in their votes
    smoothing: float = 2.0  # the ridge penalty when companies borrow votes


@dataclass(frozen=True)
class Signals:
    """Arrays of shape (patents, companies), or that broadcast to it."""

    text: Floats  # the text match
    borrowed: Floats  # the votes that companies like this one get, against the average
    detail: Floats  # how long the company's description is
    holdings: Floats  # how many patents it has
    links: Floats  # how many other patents it is linked to
    votes: Floats  # its share of similar patents' votes, in multiples of an even share
    closest: Floats  # the likeness of the closest patent that it is linked to


class Votes:
    """Each linked patent votes for its companies, the louder the more it is like the one asked."""

    def __init__(self, corpus: Corpus, links: Matrix, sharpness: float) -> None:
        voters = corpus.patents.take(filled_rows(links))
        self._shelf = Shelf(voters)
        self._sharpness = sharpness
        self._years = voters.years
        ballots = links[voters.rows]
        # A patent that is like all others, or linked to many companies, says less about each.
        commonness = voters.likeness @ (voters.likeness.T @ np.ones(len(voters), np.float32))
        commonness = np.maximum(commonness, 1)
        self._voice = (commonness / commonness.mean()) ** (-sharpness / 2)
        self._ballots = scale_rows(ballots, np.diff(ballots.indptr) ** -0.25)
        self._supporters = ballots.T.tocsr()

    def count(self, patents: Patents) -> tuple[Floats, Floats]:
        """Each company's share, and its closest voter. Shapes (patents, all companies)."""
        likeness = self._shelf.likeness(patents)
        likeness[patents.rows[:, None] == self._shelf.rows] = 0
        weights = likeness**self._sharpness * self._voice * self._nearness_in_time(patents)
        total = weights.sum(axis=1, keepdims=True) + PASSING_LIKENESS**self._sharpness
        return weights @ self._ballots / total, largest_among(likeness, self._supporters)

    def _nearness_in_time(self, patents: Patents) -> Floats:
        """Companies come and go in a field. A text with no year counts as the newest."""
        years = np.where(patents.years > 0, patents.years, self._years.max())
        distinct, positions = np.unique(years, return_inverse=True)
        nearness = 0.3 + np.exp(-np.abs(distinct[:, None] - self._years) / YEARS_OF_DRIFT)
        return np.asarray(nearness.astype(np.float32)[positions])


class Evidence:
    """Signals about some companies, from links of shape (all patents, all companies)."""

    def __init__(
        self, corpus: Corpus, links: Matrix, companies: Companies, settings: Settings
    ) -> None:
        self._corpus = corpus
        self._links = links
        self._companies = companies
        self._settings = settings
        self._match = TextMatch(corpus, companies)
        self._votes = Votes(corpus, links, settings.sharpness)
        self._degrees = np.bincount(links.indices, minlength=links.shape[1]).astype(np.float32)
        self._linked = int(np.count_nonzero(self._degrees))
        self._lenders = best(self._degrees, min(self._linked, MOST_LENDERS))

    def signals(self, patents: Patents) -> Signals:
        columns = self._companies.rows
        stored = columns != OUTSIDE
        shares, closest = self._votes.count(patents)
        votes = shares * self._linked
        lent = np.log1p(votes[:, self._lenders] / 3)
        return Signals(
            text=self._match(patents),
            borrowed=(lent - lent.mean(axis=1, keepdims=True)) @ self._borrowing,
            detail=self._companies.detail,
            holdings=np.diff(self._companies.holdings.indptr).astype(np.float32),
            links=self._degrees[columns] * stored - cells(self._links, patents.rows, columns),
            votes=votes[:, columns] * stored,
            closest=closest[:, columns] * stored,
        )

    @cached_property
    def _borrowing(self) -> Floats:
        """Shape (lenders, companies): kernel ridge regression over companies' likeness."""
        lenders = self._corpus.companies.take(self._lenders)
        shelf = Shelf(lenders)
        ridge = self._settings.smoothing * np.eye(len(lenders))
        inverse = np.linalg.inv(shelf.likeness(lenders) + INTERCEPT + ridge)
        weights = inverse @ (shelf.likeness(self._companies).T + INTERCEPT)
        # A lender borrows from the others only: the closed form of leaving it out.
        lender, column = np.nonzero(self._lenders[:, None] == self._companies.rows)
        weights[:, column] = -inverse[:, lender] / inverse[lender, lender]
        weights[lender, column] = 0
        return np.asarray(weights, np.float32)
