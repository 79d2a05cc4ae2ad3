"""Companies, links and answers as users give them, and the patents and companies that they name."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Self, TypeVar

from graphrec.catalog import find
from graphrec.errors import GraphrecError, NotFoundError
from graphrec.graph import Graph, Transaction
from graphrec.licensing.results import Unmatched

T = TypeVar("T")

_PATENT = ["patent", "patent number", "patent no", "publication number", "publication", "number"]
_COMPANY = ["company", "company name", "licensee", "prospect", "organisation", "organization"]
_PAIR = {"patent_id": _PATENT, "company_id": [*_COMPANY, "name"]}


@dataclass(frozen=True)
class Company:
    """A possible licensee. A name and a description suffice."""

    name: str
    description: str = ""
    id: str = ""
    industry: str = ""


@dataclass(frozen=True)
class Link:
    """A known interest: a licence, an enquiry, a citation. Both ends as people type them."""

    patent: str
    company: str
    kind: str = ""


@dataclass(frozen=True)
class Rows(Generic[T]):
    """Entries with their line numbers, and the name of what they came from."""

    source: str
    entries: Sequence[tuple[int, T]]

    @classmethod
    def counted(cls, source: str, entries: Sequence[T]) -> Self:
        return cls(source, list(enumerate(entries, 1)))

    def fault(self, line: int, reason: str | GraphrecError) -> Unmatched:
        if isinstance(reason, NotFoundError) and reason.matches:
            reason = f"{str(reason).splitlines()[0]} {'; '.join(reason.matches[:3])}"
        return Unmatched(self.source, line, str(reason))


def read_companies(path: str | Path) -> Rows[Company]:
    aliases = {
        "name": _COMPANY,
        "id": ["company id"],
        "description": ["summary", "about", "business", "business description", "profile"],
        "industry": ["sector"],
    }
    rows = _read(path, ["name"], ["id", "description", "industry"], aliases)
    return Rows(Path(path).name, [(line, Company(**row)) for line, row in rows])


def read_links(path: str | Path) -> Rows[Link]:
    rows = _read(path, list(_PAIR), ["kind"], _PAIR | {"kind": ["type"]})
    return Rows(Path(path).name, [(line, Link(*row.values())) for line, row in rows])


def read_answers(path: str | Path) -> Rows[Link]:
    """The `kind` of each link is the yes or no, as written."""
    aliases = _PAIR | {"relevant": ["answer", "interested", "feedback"]}
    rows = _read(path, [*_PAIR, "relevant"], [], aliases)
    return Rows(Path(path).name, [(line, Link(*row.values())) for line, row in rows])


def read_queries(path: str | Path) -> list[tuple[str, str]]:
    """Each query's id and patent. Without ids, the patent as written is the id."""
    aliases = {"patent": ["patent_id", *_PATENT, "id"], "query_id": ["query"]}
    rows = _read(path, ["patent"], ["query_id"], aliases)
    return [(row["query_id"] or row["patent"], row["patent"]) for _, row in rows]


def resolve(
    graph: Graph, rows: Rows[Link]
) -> Iterator[tuple[int, Link, find.Found, find.Found] | Unmatched]:
    """Each row with its patent and company, or why it has none.

    A member of a group stays itself, so that it keeps what is its own when the group is undone.
    """
    patents = find.patents(graph, {link.patent for _, link in rows.entries if link.patent})
    names = {link.company for _, link in rows.entries if link.company}
    companies = find.companies(graph, names, grouped=False)
    for line, link in rows.entries:
        patent = patents.get(link.patent, NotFoundError("The row names no patent."))
        company = companies.get(link.company, NotFoundError("The row names no company."))
        if isinstance(patent, NotFoundError):
            yield rows.fault(line, patent)
        elif isinstance(company, NotFoundError):
            yield rows.fault(line, company)
        else:
            yield line, link, patent, company


def announce(tx: Transaction, changed: str) -> None:
    """Tell other processes that this transaction changes `companies`, `links` or `answers`."""
    tx.run("licensing/renew", tokens={f"licensing_{changed}": secrets.token_hex(8)})


def _read(
    path: str | Path, required: list[str], optional: list[str], aliases: dict[str, list[str]]
) -> list[tuple[int, dict[str, str]]]:
    from graphrec.sources.sheets import read_sheet

    return [(row.line, row) for row in read_sheet(path, required, optional, aliases)]
