"""What the licensing commands return."""

from dataclasses import dataclass

from graphrec.table import detail


@dataclass(frozen=True, kw_only=True)
class Lead:
    """A company that might license a patent."""

    rank: int
    company_id: str = detail()
    name: str
    score: float  # from 0 to 100
    convincing: bool | None  # None where a row is too far down a batch to be explained
    status: str  # empty for a new lead, or else what is known, such as owner or known link
    reasons: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class _Query:
    query_id: str
    patent_id: str


@dataclass(frozen=True, kw_only=True)
class BatchLead(Lead, _Query):
    """A lead, after the query that it answers."""


@dataclass(frozen=True)
class Offer:
    """A patent to offer a company."""

    rank: int
    patent_id: str
    title: str
    score: float
    convincing: bool
    status: str
    reasons: tuple[str, ...]
    owners: tuple[str, ...] = detail()
    family: tuple[str, ...] = detail()  # the invention's other publications
    dead: bool = detail()


@dataclass(frozen=True)
class Asset:
    """One invention of a portfolio."""

    rank: int
    patent_id: str
    title: str
    score: float  # expected interest; with no links, the best text match
    known_links: int
    best_leads: tuple[str, ...]
    convincing: bool  # of the first lead
    reasons: tuple[str, ...]
    family: tuple[str, ...] = detail()
    dead: bool = detail()


@dataclass(frozen=True, kw_only=True)
class Answer:
    """A stored yes or no. Its columns load again as a feedback sheet."""

    patent_id: str
    title: str
    company_id: str = detail()
    name: str
    relevant: bool
    at: str


@dataclass(frozen=True)
class Unmatched:
    """A row that could not be used."""

    source: str
    line: int
    reason: str

    def __str__(self) -> str:
        return f"{self.source}, row {self.line}: {self.reason}"


@dataclass(frozen=True)
class Loaded:
    """How many rows were stored, and those that were not."""

    companies: int = 0
    links: int = 0
    answers: int = 0
    unmatched: tuple[Unmatched, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Overview:
    """What there is to rank with."""

    inventions: int
    prospects: int
    links: int
    answers: int
    model: str
    notes: tuple[str, ...]
