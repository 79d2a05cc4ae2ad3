"""What the catalog's methods return."""

from collections.abc import Sequence
from dataclasses import dataclass

from graphrec.table import detail


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@dataclass(frozen=True)
class LoadReport:
    """`added`, `updated` and `unchanged` count patents; several records may be one patent."""

    load: str
    records: int
    added: int
    updated: int
    unchanged: int
    skipped: int
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Status:
    patents: int
    inventors: int
    companies: int
    co_inventions: int
    feedback: int
    licensing_links: int
    corrections: int
    loads: int
    unfinished_loads: int
    models: int
    stale_models: int
    server: str
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class LoadRow:
    id: str
    at: str
    state: str
    records: int
    files: Sequence[str]
    as_company: str


@dataclass(frozen=True)
class Removal:
    """What a removal takes away. `reverted` patents stay, as other loads or owners have them."""

    subject: str
    patents: int
    reverted: int
    inventors: int
    feedback: int
    licensing_links: int

    def __str__(self) -> str:
        lost = (
            f"{counted(self.patents, 'patent')}, {counted(self.inventors, 'inventor')}, "
            f"{counted(self.feedback, 'feedback answer')} and "
            f"{counted(self.licensing_links, 'licensing link')}"
        )
        changed = f", and changes {counted(self.reverted, 'patent')}" if self.reverted else ""
        return f"Removing {self.subject} deletes {lost}{changed}."


@dataclass(frozen=True)
class CompanyRow:
    name: str
    patents: int
    inventors: int
    members: Sequence[str]
    id: str
    key: str = detail()


@dataclass(frozen=True)
class DuplicateCompanies:
    """`duplicate` is probably `company`, which has more patents."""

    company: str
    duplicate: str
    reason: str
    patents: int
    duplicate_patents: int
    company_id: str = detail()
    duplicate_id: str = detail()


@dataclass(frozen=True)
class DuplicatePeople:
    name: str
    id: str
    other_name: str
    other_id: str
    company: str
    reason: str
    shared_co_inventors: int


@dataclass(frozen=True)
class CorrectionRow:
    id: str
    kind: str
    summary: str
    at: str
    notes: Sequence[str] = detail(default=())
