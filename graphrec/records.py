"""What a file says about one patent, before anything is derived from it."""

from dataclasses import dataclass
from enum import StrEnum

from graphrec.days import Day


class NameOrder(StrEnum):
    """How a source writes personal names that have no comma."""

    GIVEN_FIRST = "given_first"
    FAMILY_FIRST = "family_first"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Mention:
    """An inventor as one patent lists them. Text that the file lacks is empty."""

    name: str
    id: str = ""
    country: str = ""
    location: str = ""
    order: NameOrder = NameOrder.UNKNOWN


@dataclass(frozen=True, slots=True)
class PatentRecord:
    """One source record, spelled as the file spells it. Dates are as published or granted."""

    id: str
    title: str
    date: Day
    priority_date: Day | None = None
    filing_date: Day | None = None
    abstract: str = ""
    assignees: tuple[str, ...] = ()
    inventors: tuple[Mention, ...] = ()
    classes: tuple[str, ...] = ()
    family_id: str = ""
    legal_status: str = ""
    related_ids: tuple[str, ...] = ()  # other publications of the same invention
    individual_assignees: tuple[str, ...] = ()  # assignees that the file marks as persons
