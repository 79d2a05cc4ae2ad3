"""One company's patents as sparse matrices: the form in which features read them."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from graphrec.arrays import Ints
from graphrec.days import Day
from graphrec.text.vectors import Vocabulary
from graphrec.text.words import bigrams, class_levels


class PatentRow(NamedTuple):
    """A patent as `partners/portfolio.cypher` gives it."""

    key: str
    date: Day
    invention: str
    title_terms: str
    abstract_terms: str
    classes: list[str]
    inventors: Sequence[Sequence[str]]  # each one's key and place


@dataclass
class Matrix:
    """One row per patent, and the names of the columns."""

    rows: sparse.csr_array
    columns: Vocabulary

    def keep(self, rows: Ints) -> None:
        self.rows = self.rows[rows]

    def extend(self, blocks: Iterable[sparse.csr_array]) -> None:
        """Add rows, which may have been made when there were fewer columns."""
        blocks = [self.rows, *blocks]
        for block in blocks:
            block.resize((block.shape[0], len(self.columns)))
        self.rows = sparse.vstack(blocks, format="csr")


@dataclass
class Portfolio:
    """Facts that hold whatever the as-of date. Rows are in no particular order."""

    keys: list[str]
    facts: Ints  # (patents, 4): date, and hashes of the key, the invention and the title
    text: Matrix  # stems of title and abstract
    titles: Matrix  # stems and stem pairs of the title
    classes: Matrix  # every level of the class hierarchy
    teams: Matrix  # columns are inventors; a value is the number of their place, plus one
    places: Vocabulary  # "country|location"

    @classmethod
    def empty(cls) -> "Portfolio":
        text, titles, classes, teams = (
            Matrix(sparse.csr_array((0, 0), dtype=np.float32), Vocabulary()) for _ in range(4)
        )
        return cls([], np.empty((0, 4), np.int64), text, titles, classes, teams, Vocabulary())

    @property
    def matrices(self) -> tuple[Matrix, ...]:
        return self.text, self.titles, self.classes, self.teams

    @property
    def dates(self) -> Ints:
        return self.facts[:, 0]

    @property
    def title_hashes(self) -> Ints:
        return self.facts[:, 3]

    def update(self, batches: Iterable[Sequence[PatentRow]]) -> None:
        """Add patents, replacing any that are already here. If reading fails, none is added."""
        keys: list[str] = []
        facts, blocks = [], []
        for patents in batches:
            keys += [patent.key for patent in patents]
            facts += [(p.date, *map(_hash, (p.key, p.invention, p.title_terms))) for p in patents]
            blocks.append(self._rows(patents))
        self._drop(set(keys))
        self.keys += keys
        self.facts = np.vstack([self.facts, np.array(facts, np.int64).reshape(-1, 4)])
        for number, matrix in enumerate(self.matrices):
            matrix.extend(rows[number] for rows in blocks)

    def _drop(self, keys: set[str]) -> None:
        if keys.isdisjoint(self.keys):
            return
        kept = np.flatnonzero([key not in keys for key in self.keys])
        self.keys, self.facts = [self.keys[row] for row in kept], self.facts[kept]
        for matrix in self.matrices:
            matrix.keep(kept)

    def _rows(self, patents: Sequence[PatentRow]) -> tuple[sparse.csr_array, ...]:
        """These patents' rows in each of the matrices."""
        titles = [patent.title_terms.split() for patent in patents]
        abstracts = (patent.abstract_terms.split() for patent in patents)
        texts = [2 * title + abstract for title, abstract in zip(titles, abstracts, strict=True)]
        return (
            self.text.columns.learn(texts),
            self.titles.columns.learn([title + bigrams(title) for title in titles]),
            self.classes.columns.learn([class_levels(patent.classes) for patent in patents]),
            self._team_rows(patents),
        )

    def _team_rows(self, patents: Sequence[PatentRow]) -> sparse.csr_array:
        people = [self.teams.columns[key] for p in patents for key, _ in p.inventors]
        places = [self.places[place] + 1 for p in patents for _, place in p.inventors]
        ends = np.cumsum([0, *(len(patent.inventors) for patent in patents)], dtype=np.int32)
        return sparse.csr_array(
            (np.array(places, np.float32), np.array(people, np.int32), ends),
            shape=(len(patents), len(self.teams.columns)),
        )


def _hash(text: str) -> int:
    data = text.encode()
    return zlib.crc32(data) << 31 ^ zlib.crc32(data[::-1])
