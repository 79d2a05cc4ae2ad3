"""One consistent view of patents, companies, links and the model, and the scores it gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Self

import numpy as np

from graphrec.arrays import Floats, Ints, sigmoid
from graphrec.graph import Row
from graphrec.identity.folding import digest
from graphrec.licensing.blend import Scorer
from graphrec.licensing.corpus import Companies, Embed, Patents
from graphrec.licensing.directory import Directory
from graphrec.licensing.matrices import Matrix, blocks, cells, filled_rows, largest_among, marks
from graphrec.licensing.models import Model
from graphrec.licensing.reasons import Reasoner
from graphrec.licensing.similarity import Shelf
from graphrec.progress import track
from graphrec.threads import overlapped

# The log-odds that an answer passes on to an identical patent, and to an identical company.
TO_LIKE_PATENTS = 3.0
TO_LIKE_COMPANIES = 2.0


class Status(IntEnum):
    """What is already known of a pair; the highest that applies is shown."""

    OPEN = 0
    KNOWN_LINK = 1
    CONFIRMED = 2
    DECLINED = 3
    LIKELY_AFFILIATE = 4
    OWNER = 5

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ") if self else ""


@dataclass(frozen=True)
class Interest:
    """What companies are known to want. Each has shape (inventions, parties)."""

    imported: Matrix
    confirmed: Matrix
    declined: Matrix

    @classmethod
    def of(cls, directory: Directory, links: Sequence[Row], answers: Sequence[Row]) -> Self:
        """From the rows of licensing/links and licensing/answers. The latest answer counts."""
        rows, columns = directory.inventions.row_of, directory.parties.row_of
        shape = len(directory.inventions.keys), len(directory.parties.keys)

        def matrix(pairs: Sequence[tuple[int, int]]) -> Matrix:
            return marks([row for row, _ in pairs], [column for _, column in pairs], shape)

        # A load that is still running may have brought nodes that the directory lacks.
        imported = [
            (rows[patent], columns[link["company"]])
            for link in links
            for patent in link["patents"]
            if patent in rows and link["company"] in columns
        ]
        latest = {
            (rows[answer["patent"]], columns[answer["company"]]): answer["relevant"]
            for answer in answers
            if answer["patent"] in rows and answer["company"] in columns
        }
        return cls(
            matrix(imported),
            matrix([pair for pair, relevant in latest.items() if relevant]),
            matrix([pair for pair, relevant in latest.items() if not relevant]),
        )

    @cached_property
    def fingerprint(self) -> str:
        return digest(str(self.imported.indptr.tolist()), str(self.imported.indices.tolist()))

    @cached_property
    def links(self) -> Matrix:
        """Imported links and every yes, less every no."""
        wanted = self.imported.maximum(self.confirmed) > self.declined
        return wanted.astype(np.float32)


@dataclass(frozen=True)
class Market:
    """Never changed once made, so threads may share it."""

    directory: Directory
    interest: Interest
    model: Model
    embed: Embed | None = None

    @cached_property
    def reasoner(self) -> Reasoner:
        return Reasoner(self.directory, self.interest.links)

    def scores(self, patents: Patents, companies: Companies | None = None) -> Floats:
        """From zero to one, shape (patents, companies); by default for all companies."""
        return np.vstack([scores for _, scores in self.scores_in_blocks(patents, companies)])

    def scores_in_blocks(
        self, patents: Patents, companies: Companies | None = None
    ) -> Iterator[tuple[Ints, Floats]]:
        """Positions among `patents`, and their scores, in runs that keep memory small."""
        if companies is None:
            companies, scorer = self.directory.corpus.companies, self._scorer_of_all
        else:
            scorer = self._scorer(companies)

        def scored(run: Ints) -> tuple[Ints, Floats]:
            block = patents.take(run)
            return run, sigmoid(scorer(block) + self._after_answers(block, companies))

        runs = list(blocks(np.arange(len(patents)), max(self.interest.links.shape)))
        if len(runs) > 1:
            yield from track(overlapped(scored, runs), "Scoring", total=len(runs))
        else:
            yield from map(scored, runs)

    def statuses(self, rows: Ints, columns: Ints) -> Ints:
        """A `Status` for each pair, shape (rows, columns)."""
        found = np.zeros((len(rows), len(columns)), np.int8)
        for status, matrix in (
            (Status.KNOWN_LINK, self.interest.imported),
            (Status.CONFIRMED, self.interest.confirmed),
            (Status.DECLINED, self.interest.declined),
            (Status.LIKELY_AFFILIATE, self.directory.affiliates),
            (Status.OWNER, self.directory.owners),
        ):
            found[cells(matrix, rows, columns) > 0] = status
        return found

    @cached_property
    def _scorer_of_all(self) -> Scorer:
        return self._scorer(self.directory.corpus.companies)

    def _scorer(self, companies: Companies) -> Scorer:
        return self.model.fitted.scorer(self.directory.corpus, self.interest.links, companies)

    def _after_answers(self, patents: Patents, companies: Companies) -> Floats:
        """What feedback adds to the log-odds. A yes is also a link, and acts as one."""
        corpus, declined = self.directory.corpus, self.interest.declined
        shift = np.zeros((len(patents), len(companies)), np.float32)
        if len(refused := filled_rows(declined)):
            likeness = Shelf(corpus.patents.take(refused)).likeness(patents)
            closest = largest_among(likeness, declined[refused].T.tocsr())[:, companies.rows]
            shift -= TO_LIKE_PATENTS * closest**2 * (companies.rows >= 0)
        for sign, answers in (1, self.interest.confirmed), (-1, declined):
            given = answers[patents.rows]
            if given.nnz and patents.rows.min() >= 0:
                judged = np.unique(given.indices)
                likeness = Shelf(corpus.companies.take(judged)).likeness(companies)
                shift += sign * TO_LIKE_COMPANIES * largest_among(likeness, given[:, judged]).T
        return shift
