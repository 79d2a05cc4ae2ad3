"""A company as it was on one date. Nothing dated later can be seen from here."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats, Ints, best
from graphrec.days import Day
from graphrec.partners.fields import Fields
from graphrec.partners.portfolio import Matrix, Portfolio
from graphrec.text.vectors import inverse_document_frequency, tf_idf, tf_idf_vector, unit_rows

T = TypeVar("T")

LATELY = 3.0  # years


class TermSpace:
    """TF-IDF over a history's inventions, with the term statistics of its date."""

    def __init__(self, matrix: Matrix, leads: Ints) -> None:
        self.columns = matrix.columns
        counts = matrix.rows[leads]
        self.idf = inverse_document_frequency(counts)
        self.vectors = tf_idf(counts, self.idf)

    @cached_property
    def terms(self) -> list[str]:
        return list(self.columns)

    def knows(self, terms: Iterable[str]) -> bool:
        """Whether any invention has any of these terms."""
        return any(map(self.rarity, terms))

    def rarity(self, term: str) -> float:
        """A term's inverse document frequency; zero if no invention has it."""
        return float(self.idf[self.columns[term]]) if term in self.columns else 0.0

    def vector(self, terms: Iterable[str]) -> Floats:
        """The unit vector of a text, shape (terms,)."""
        counts = Counter(self.columns[term] for term in terms if term in self.columns)
        return tf_idf_vector(counts, self.idf)

    def heaviest(self, vector: Floats, count: int) -> dict[str, float]:
        """A vector's weightiest terms, weightiest first."""
        used = np.flatnonzero(vector)
        used = (
            used[vector[used] >= np.sort(vector[used])[-count:][:1] - 1e-4] if len(used) else used
        )
        weights = {self.terms[column]: round(float(vector[column]), 4) for column in used}
        return dict(sorted(weights.items(), key=lambda item: (-item[1], item[0]))[:count])

    def frequency(self, term: str) -> float:
        """About how many inventions have a term."""
        return float(self.vectors.shape[0] * np.exp(-self.rarity(term)))


class History:
    """Inventions, newest first, and the people on them. A family is one invention."""

    def __init__(self, portfolio: Portfolio, as_of: Day) -> None:
        self.portfolio, self.as_of = portfolio, as_of
        self.people = portfolio.teams.columns
        members, invention, self.leads, self.dates = _inventions(portfolio, as_of)
        self.ages = years(as_of) - years(self.dates)

        listed = portfolio.teams.rows[members].tocoo()
        self._places, self._placed = listed.data.astype(int) - 1, listed.col
        shape = len(self.leads), len(self.people)
        self.teams = sparse.csr_array((listed.data, (invention[listed.row], listed.col)), shape)
        self.teams.data[:] = 1
        self.team_sizes = np.diff(self.teams.indptr)
        self.works = self.teams.T.tocsr()  # (people, inventions), each row newest first
        self.patent_counts = np.diff(self.works.indptr)
        self._outputs: dict[tuple[float, bool], Floats] = {}

    @cached_property
    def text(self) -> TermSpace:
        return TermSpace(self.portfolio.text, self.leads)

    @cached_property
    def titles(self) -> TermSpace:
        return TermSpace(self.portfolio.titles, self.leads)

    @cached_property
    def classes(self) -> TermSpace:
        return TermSpace(self.portfolio.classes, self.leads)

    @cached_property
    def fields(self) -> Fields:
        return Fields(self.text.vectors, [self.classes.vectors, unit_rows(self.teams)])

    @cached_property
    def partner_counts(self) -> Ints:
        return _partner_counts(self._circles)

    @cached_property
    def new_partner_counts(self) -> Ints:
        """How many of each person's co-inventors they first worked with lately."""
        earlier = self.teams[self.ages > LATELY]
        return self.partner_counts - _partner_counts(earlier.T.tocsr() @ earlier)

    @cached_property
    def places(self) -> tuple[Ints, Ints]:
        """Each person's latest known country and location, as numbers; 0 where unknown."""
        return self._latest(self._place_names(0)), self._latest(self._place_names(1))

    @cached_property
    def countries(self) -> list[str]:
        """The countries that `places` numbers."""
        return sorted({"", *self._place_names(0)})

    @cached_property
    def keys(self) -> list[str]:
        return list(self.people)

    @cached_property
    def most_active(self) -> Ints:
        """Everyone with a history, by recent output."""
        known = np.flatnonzero(self.patent_counts)
        by_key = np.argsort(np.array(self.keys)[known])
        return known[by_key][best(self.output(2)[known][by_key])]

    def positions(self, keys: Iterable[str]) -> Ints:
        """The columns of those of these people who had a patent here by this date."""
        found = np.array([self.people[key] for key in keys if key in self.people], int)
        return found[self.patent_counts[found] > 0]

    def by_column(self, by_key: Mapping[str, T]) -> dict[int, T]:
        return {person: by_key[self.keys[person]] for person in self.positions(by_key).tolist()}

    def inventions_of(self, person: int) -> Ints:
        return _row(self.works, person)

    def inventors_of(self, invention: int) -> Ints:
        return _row(self.teams, invention)

    def partners_of(self, person: int) -> Ints:
        circle = np.sort(_row(self._circles, person))
        return circle[circle != person]

    def partners_in_common(self, person: int, others: Ints) -> Ints:
        is_partner = np.zeros(len(self.people), np.float32)
        is_partner[self.partners_of(person)] = 1
        return np.asarray(self._circles[others].sign() @ is_partner - is_partner[others], int)

    def patent_key(self, invention: int) -> str:
        return self.portfolio.keys[int(self.leads[invention])]

    def latest_invention(self, people: Ints) -> Ints:
        return self.works.indices[self.works.indptr[people]]

    def first_invention(self, people: Ints) -> Ints:
        return self.works.indices[self.works.indptr[people + 1] - 1]

    def output(self, half_life: float, *, joint: bool = False) -> Floats:
        """Each person's inventions, or only their joint ones, faded with age."""
        if (half_life, joint) not in self._outputs:
            counted = self.team_sizes > int(joint)
            self._outputs[half_life, joint] = self.works @ (fade(self.ages, half_life) * counted)
        return self._outputs[half_life, joint]

    @cached_property
    def _circles(self) -> sparse.csr_array:
        """Joint inventions of every two people, and each person's own on the diagonal."""
        return self.works @ self.teams

    def _place_names(self, part: int) -> list[str]:
        return [place.split("|", 1)[part] for place in self.portfolio.places]

    def _latest(self, names: list[str]) -> Ints:
        numbers = np.unique(["", *names], return_inverse=True)[1][1:][self._places]
        seats = np.flatnonzero(numbers)
        first = np.full(len(self.people), len(numbers))
        np.minimum.at(first, self._placed[seats], seats)
        return np.append(numbers, 0)[first]


def years(day: Day | Ints) -> Floats:
    """Days on a scale of years."""
    return np.asarray(day // 10000 + (day // 100 % 100 - 1) / 12 + (day % 100 - 1) / 372)


def fade(ages: Floats, half_life: float) -> Floats:
    return np.exp2(-ages / half_life)


def _inventions(portfolio: Portfolio, as_of: Day) -> tuple[Ints, Ints, Ints, Ints]:
    """Patents to date, newest first, with their invention; each invention's lead and date.

    The lead is the member with the most text, and the date is that of the earliest member.
    """
    dates, key_hashes, invention_hashes, _ = portfolio.facts.T
    members = np.flatnonzero(dates <= as_of)
    members = members[np.lexsort((key_hashes[members], -dates[members]))]
    _, earliest, group = np.unique(
        invention_hashes[members][::-1], return_index=True, return_inverse=True
    )
    newest_first = np.argsort(-earliest)
    invention = np.argsort(newest_first)[group[::-1]]
    by_length = np.argsort(np.diff(portfolio.text.rows.indptr)[members], kind="stable")[::-1]
    leads = members[by_length[np.unique(invention[by_length], return_index=True)[1]]]
    return members, invention, leads, dates[members][::-1][earliest[newest_first]]


def _partner_counts(circles: sparse.csr_array) -> Ints:
    return np.maximum(np.diff(circles.indptr) - 1, 0)


def _row(matrix: sparse.csr_array, row: int) -> Ints:
    return matrix.indices[matrix.indptr[row] : matrix.indptr[row + 1]]
