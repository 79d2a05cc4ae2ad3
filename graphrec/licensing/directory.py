"""The graph's patents and companies as rows: who each row is, and its vectors."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from graphrec.arrays import Ints, Mask
from graphrec.days import year_of
from graphrec.graph import Row
from graphrec.identity.folding import digest
from graphrec.licensing.corpus import CompanyText, Corpus, Embed, PatentText
from graphrec.licensing.matrices import Matrix, incidence
from graphrec.text.words import spellings

_GRANT = re.compile(r"[BC]\d?$")


@dataclass(frozen=True)
class Inventions:
    """One row per family. The first of its members stands for it."""

    keys: list[list[str]]
    ids: list[list[str]]
    titles: list[str]
    dead: Mask  # a member has ended, and none is said to be in force

    @cached_property
    def row_of(self) -> dict[str, int]:
        return {key: row for row, keys in enumerate(self.keys) for key in keys}

    def id(self, row: int) -> str:
        return self.ids[row][0]


@dataclass(frozen=True)
class Parties:
    """One row per company or private owner."""

    keys: list[str]
    ids: list[str]
    names: list[str]
    groups: Ints  # the row at the top of its company group
    stand_ins: Ints  # its own row, or its group's if it is only another name for that
    offered: Mask  # neither a private person nor such a name
    named_after: Matrix  # (parties, parties): Acme Europe after Acme, unless a sheet listed it

    @cached_property
    def row_of(self) -> dict[str, int]:
        return dict(zip(self.keys, self.stand_ins.tolist(), strict=True))


@dataclass(frozen=True)
class Directory:
    inventions: Inventions
    parties: Parties
    corpus: Corpus
    spellings: list[str]  # for each stem of the corpus, a word to show
    fingerprint: str  # of what a model depends on; the same in a restored store

    @classmethod
    def of(cls, patents: Sequence[Row], companies: Sequence[Row], embed: Embed | None) -> Self:
        """From the rows of licensing/patents and licensing/companies, in any order."""
        families = _families(patents)
        companies = sorted(companies, key=lambda company: company["key"])
        held = defaultdict(list)
        for row, members in enumerate(families):
            for owner in {owner for member in members for owner in member["owners"]}:
                held[owner].append(row)
        patent_texts = list(map(_patent_text, families))
        company_texts = [
            CompanyText(company["description"], company["industry"], held[company["key"]])
            for company in companies
        ]
        inventions = Inventions(
            [[member["key"] for member in members] for members in families],
            [[member["id"] for member in members] for members in families],
            [text.title for text in patent_texts],
            np.array(list(map(_is_dead, families)), bool),
        )
        corpus = Corpus.of(patent_texts, company_texts, embed)
        texts = [f"{text.title} {text.abstract}" for text in patent_texts]
        spelled = spellings(texts + [text.description for text in company_texts])
        shown = [spelled[name] for name in corpus.words.names]
        parties = _parties(companies)
        fingerprint = digest(str(inventions.keys), str(parties.keys), str(company_texts))
        return cls(inventions, parties, corpus, shown, fingerprint)

    @cached_property
    def owners(self) -> Matrix:
        """Shape (inventions, parties): each owner, and every company of its group."""
        return self.corpus.companies.holdings[self.parties.groups].T.tocsr()

    @cached_property
    def affiliates(self) -> Matrix:
        """Shape (inventions, parties): companies that are named after an owner."""
        return (self.parties.named_after @ self.corpus.companies.holdings).T.tocsr()


def _families(patents: Sequence[Row]) -> list[list[Row]]:
    """Each family's members, led by one that is in force, has an abstract and is granted."""

    def standing(patent: Row) -> tuple[bool, bool, bool, str]:
        return (
            patent["dead"],
            not patent["abstract"],
            not _GRANT.search(patent["id"]),
            patent["key"],
        )

    families = defaultdict(list)
    for patent in sorted(patents, key=standing):
        families[patent["invention"]].append(patent)
    return sorted(families.values(), key=lambda members: members[0]["key"])


def _is_dead(members: Sequence[Row]) -> bool:
    stated = [member["dead"] for member in members if member["has_status"]]
    return bool(stated) and all(stated)


def _patent_text(members: Sequence[Row]) -> PatentText:
    return PatentText(
        members[0]["title"],
        next((member["abstract"] for member in members if member["abstract"]), ""),
        [code for member in members for code in member["classes"]],
        year_of(min(member["date"] for member in members)),
    )


def _parties(companies: Sequence[Row]) -> Parties:
    rows = {company["key"]: row for row, company in enumerate(companies)}
    own = np.arange(len(companies))
    groups = np.array([rows[company["group"]] for company in companies], int)
    listed = np.array([company["listed"] for company in companies], bool)
    person = np.array([company["person"] for company in companies], bool)

    def namesakes(company: Row) -> list[int]:
        parts = [] if company["listed"] else company["key"].split("-")
        beginnings = ("-".join(parts[:count]) for count in range(1, len(parts)))
        return [groups[rows[key]] for key in beginnings if key in rows]

    return Parties(
        list(rows),
        [company["id"] for company in companies],
        [company["name"] for company in companies],
        groups,
        stand_ins=np.where(listed, own, groups),
        offered=listed | (~person & (groups == own)),
        named_after=incidence(list(map(namesakes, companies)), len(companies)),
    )
