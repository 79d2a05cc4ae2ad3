"""Whose patents a question is about, and which companies it may name."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from graphrec.arrays import Ints, Mask, best
from graphrec.errors import InputError, NotFoundError
from graphrec.licensing.directory import Directory
from graphrec.licensing.market import Status
from graphrec.licensing.matrices import columns_of
from graphrec.licensing.notes import NO_COMPANIES

LISTED_OWNERS = 5


@dataclass(frozen=True)
class Portfolio:
    """Some inventions, and the row of their owner if they have one."""

    rows: Ints
    owner: int | None
    name: str

    @classmethod
    def of(cls, directory: Directory, party: int) -> Self:
        owner = int(directory.parties.groups[party])
        name = directory.parties.names[owner]
        rows = columns_of(directory.corpus.companies.holdings, owner)
        if not len(rows):
            raise NotFoundError(f"{name} owns no loaded patent.", largest_owners(directory))
        return cls(rows, owner, f"the patents of {name}")

    @classmethod
    def everything(cls, directory: Directory) -> Self:
        return cls(np.arange(len(directory.inventions.keys)), None, "all patents")

    @classmethod
    def main(cls, directory: Directory) -> Self | None:
        """The user's own patents, taken to be those of whoever owns more than half of all."""
        holdings = directory.corpus.companies.holdings
        counts, total = np.diff(holdings.indptr), holdings.shape[1]
        if 2 * counts.max(initial=0) > total:
            return cls.of(directory, int(counts.argmax()))
        if not holdings.nnz:
            return cls.everything(directory)
        unowned = np.setdiff1d(np.arange(total), holdings.indices)
        return cls(unowned, None, "the patents with no owner") if 2 * len(unowned) > total else None

    def insiders(self, directory: Directory) -> Ints:
        """A `Status` for each party, as it would be for a new invention of this owner."""
        parties = directory.parties
        statuses = np.zeros(len(parties.keys), int)
        if self.owner is not None:
            statuses[parties.named_after[:, [self.owner]].nonzero()[0]] = Status.LIKELY_AFFILIATE
            statuses[parties.groups == self.owner] = Status.OWNER
        return statuses

    def in_force(self, directory: Directory, *, include_dead: bool) -> tuple[Ints, list[str]]:
        """Its rows, and a note on any that were left out."""
        dead = directory.inventions.dead[self.rows]
        if include_dead or not dead.any():
            return self.rows, []
        note = f"Left out {dead.sum():,} expired, lapsed or withdrawn; --include-dead shows them."
        return self.rows[~dead], [note]


def largest_owners(directory: Directory) -> list[str]:
    counts = np.diff(directory.corpus.companies.holdings.indptr)
    owners = [owner for owner in best(counts.astype(float), LISTED_OWNERS) if counts[owner]]
    return [f"{directory.parties.names[owner]} ({counts[owner]:,} inventions)" for owner in owners]


def prospects(directory: Directory, rows: Ints) -> Mask:
    """The companies that could be leads, once it is sure that one of them lacks some of `rows`."""
    offered = directory.parties.offered
    insiders = directory.owners[rows].maximum(directory.affiliates[rows]).sum(axis=0)
    if not (offered & (insiders < max(len(rows), 1))).any():
        raise InputError(NO_COMPANIES)
    return offered
