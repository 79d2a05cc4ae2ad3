"""The tabular formats, each declared as the headings under which it keeps each field."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from graphrec.records import NameOrder
from graphrec.sources import cells, names
from graphrec.sources.dates import DateOrder

Fields: TypeAlias = dict[str, str]  # one row's cells by field
Splitter: TypeAlias = Callable[[str], list[str]]


@dataclass(frozen=True)
class Layout:
    """A format. `headings` has each field's spellings, best first, separated by `|`.

    Beside graphrec's own fields there are `ipc` (used where `classes` is empty), `priorities`
    (text with dates in it), `year` (settles a two-digit one), and any that `adjust` needs.
    """

    name: str
    headings: Mapping[str, str]
    marks: str = ""  # a file of this format has at least one of these headings
    order: NameOrder = NameOrder.UNKNOWN
    people: Splitter = cells.entries
    owners: Splitter = cells.entries
    dotted: DateOrder | None = None
    has_html: bool = True  # in titles and abstracts
    adjust: Callable[[Fields], None] | None = None

    def spellings(self, field: str) -> list[str]:
        """A field that the format lacks may have been added, under graphrec's own heading."""
        return (self.headings.get(field) or GRAPHREC.headings[field]).split("|")

    def fields(self) -> list[str]:
        return list({**self.headings, **GRAPHREC.headings})


def _adjust_lens(row: Fields) -> None:
    members = cells.distinct(cells.entries(row["members"]))
    if members and not row["family_id"]:
        row["family_id"] = "lens:" + min(cells.distinct([*members, row["lens_id"]]))
    # Until 2012 a US application named its inventors as applicants; the employer is the owner.
    applicants = cells.distinct(cells.entries(row["assignees"]))
    if set(applicants) <= set(cells.distinct(cells.entries(row["inventors"]))):
        row["assignees"] = ";;".join(_first_owners(row["owners"]) or applicants)


def _first_owners(cell: str) -> list[str]:
    """Those with the earliest date in `ACME INC (2009-07-01);;A BANK (2015-02-03)`."""
    dated = [re.split(r" ?\((?=[\d-]+\)$)", owner) for owner in cells.distinct(cells.entries(cell))]
    earliest = min((owner[1:] for owner in dated), default=[])
    return [owner[0] for owner in dated if owner[1:] == earliest]


def _adjust_espacenet(row: Fields) -> None:
    """A row may hold several publications of one invention; the first stands for it."""
    row["id"], *others = cells.distinct(cells.entries(row["id"])) or [""]
    row["related_ids"] = ";".join(others)


def _adjust_patentscope(row: Fields) -> None:
    """Newer exports keep a number's country apart, and some leave the number out."""
    number = cells.identifier(cells.value(row["id"]))
    country = unicodedata.normalize("NFKC", cells.value(row["country"])).upper().rstrip(".")
    if not number:
        row["id"] = row["application_id"]
    elif not number.startswith(country):
        row["id"] = country + number


GOOGLE_PATENTS = Layout(
    "Google Patents",
    {
        "id": "id",
        "title": "title",
        "date": "publication date|grant date",
        "priority_date": "priority date",
        "filing_date": "filing/creation date",
        "assignees": "assignee",
        "inventors": "inventor/author",
    },
    marks="inventor/author|filing/creation date|result link",
    order=NameOrder.GIVEN_FIRST,
    people=names.people_by_comma,
    owners=names.owners_by_comma,
)

LENS = Layout(
    "Lens",
    {
        "id": "Display Key|Publication Number|Publication Key|Lens ID|URL|Application Number",
        "title": "Title",
        "date": "Publication Date|Publication Year",
        "year": "Publication Year",
        "priority_date": "Earliest Priority Date",
        "priorities": "Priority Numbers",
        "filing_date": "Application Date",
        "abstract": "Abstract",
        "assignees": "Applicants",
        "owners": "Owners|Owners (US)",
        "inventors": "Inventors",
        "classes": "CPC Classifications",
        "ipc": "IPCR Classifications",
        "legal_status": "Legal Status",
        "lens_id": "Lens ID",
        "members": "Simple Family Members",
    },
    marks="Lens ID|Display Key|Simple Family Size|Extended Family Size|IPCR Classifications"
    "|Has Full Text|Cited by Patent Count",
    order=NameOrder.FAMILY_FIRST,
    adjust=_adjust_lens,
)

ESPACENET = Layout(
    "Espacenet",
    {
        "id": "Publication number|Veröffentlichungsnummer|Numéro de publication",
        "title": "Title|Titel|Titre|Bezeichnung",
        "date": "Publication date|Veröffentlichungsdatum|Date de publication|Earliest publication"
        "|Publication la plus ancienne",
        "priority_date": "Earliest priority|Früheste Priorität|Priorité la plus ancienne",
        "priorities": "Priority number(s)|Prioritätsnummer(n)|Numéro(s) de priorité",
        "filing_date": "Date of application|Anmeldedatum|Date de dépôt",
        "abstract": "Abstract|Zusammenfassung|Abrégé",
        "assignees": "Applicants|Anmelder|Demandeurs",
        "inventors": "Inventors|Erfinder|Inventeurs",
        "classes": "CPC|Cooperative Patent Classification|Gemeinsame Patentklassifikation",
        "ipc": "IPC|CIB|International classification|Internationale Klassifikation",
        "family_id": "Family number|Familiennummer|Numéro de famille",
    },
    marks="Earliest priority|Earliest publication|Family number|Date of application"
    "|International classification|Veröffentlichungsnummer|Numéro de publication",
    order=NameOrder.FAMILY_FIRST,
    dotted=DateOrder.DAY_FIRST,
    adjust=_adjust_espacenet,
)

PATENTSCOPE = Layout(
    "Patentscope",
    {
        "id": "Publication Number|Application Id",
        "application_id": "Application Id",
        "country": "Country",
        "title": "Title",
        "date": "Publication Date",
        "filing_date": "Application Date",
        "priorities": "Priorities Data|Priority Data",
        "abstract": "Abstract",
        "assignees": "Applicants",
        "inventors": "Inventors",
        "classes": "CPC",
        "ipc": "IPC",
    },
    marks="Application Id|Priorities Data|Priority Data|FP Image|National Phase Entries",
    dotted=DateOrder.DAY_FIRST,
    adjust=_adjust_patentscope,
)

GRAPHREC = Layout(
    "graphrec's columns",
    {
        "id": "id|patent id|publication number|patent number|patent no|publication no",
        "title": "title|patent title|invention title",
        "date": "date|publication date|grant date|issue date|patent date|year",
        "priority_date": "priority_date|earliest priority date",
        "filing_date": "filing_date|application date",
        "abstract": "abstract|patent abstract",
        "assignees": "assignees|assignee|applicants|applicant|owners",
        "inventors": "inventors|inventor|inventor names",
        "classes": "classes|cpc|cpc classes|cpc classifications",
        "ipc": "ipc|ipc classes",
        "family_id": "family_id",
        "legal_status": "legal_status",
        "inventor_ids": "inventor_ids|inventor id",
        "inventor_countries": "inventor_countries|inventor country",
        "inventor_locations": "inventor_locations|inventor location",
        "name_order": "name_order",
        "related_ids": "related_ids",
        "individual_assignees": "individual_assignees",
    },
    has_html=False,
)

LAYOUTS = (GOOGLE_PATENTS, LENS, ESPACENET, PATENTSCOPE, GRAPHREC)
FIELDS = tuple(field for field in GRAPHREC.headings if field != "ipc")

# Lens exports scholarly works through the same button as patents.
PAPER_MARKS = [
    "Author/s",
    "Date Published",
    "Publication Type",
    "Source Title",
    "ISSNs",
    "Citing Works Count",
    "Fields of Study",
]
