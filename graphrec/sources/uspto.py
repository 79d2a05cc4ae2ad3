"""USPTO full-text XML, v4.0 on: grants or applications, many documents end to end."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TextIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from graphrec.progress import track
from graphrec.records import Mention, NameOrder, PatentRecord
from graphrec.sources import cells, limits, names
from graphrec.sources.dates import plain_day
from graphrec.sources.reading import Reading, Skipped, Unusable

_OLD_SCHEMA = "a document in the XML schema used before 2005"
_NOT_READ = {
    "sequence-cwu": "a sequence listing, not a patent",
    "PATDOC": _OLD_SCHEMA,
    "patent-application-publication": _OLD_SCHEMA,
}
_ROOT = re.compile(rf"<(us-patent-grant|us-patent-application|{'|'.join(_NOT_READ)})[\s>]")
_END_OF_FRONT = re.compile(
    r"<(?:drawings|description|claims|/us-patent-(?:grant|application))[\s>]"
)
_OLD_IPC = re.compile(r"^(\w{4})([ \d]{3})(\d{2,})\s*$")  # `A43B 1314` is A43B13/14
_CHUNK = 1 << 20

_INVENTORS = [
    "*/applicants/applicant[@app-type='applicant-inventor']",  # to v4.2
    "*/inventors/*",
    "*/us-applicants/us-applicant[@app-type='applicant-inventor']",
]
_CLASSES = ["classifications-cpc//classification-cpc", "classifications-ipcr/classification-ipcr"]
_PRIORITIES = [
    "priority-claims/priority-claim/date",
    "pct-or-regional-filing-data/document-id/date",
    "us-related-documents/us-provisional-application/document-id/date",
    "us-related-documents/*/relation/parent-doc/document-id/date",
]


def is_uspto(head: str) -> bool:
    return head.lstrip().startswith("<") and _ROOT.search(head) is not None


def read_uspto(name: str, text: TextIO, reading: Reading) -> Iterator[PatentRecord]:
    """The patents in a file. Other documents are added to `reading` as skipped."""
    for line, document in track(_documents(text), f"Reading {name}", unit=" documents"):
        try:
            yield _record(_front_page(document))
        except Unusable as fault:
            number = re.search(r"<(?:doc-number|DNUM><PDAT)>([^<]{1,40})", document)
            raw = {"id": number[1] if number else ""}
            reading.skipped.append(Skipped(name, line, str(fault), raw))


def _documents(text: TextIO) -> Iterator[tuple[int, str]]:
    """Each document from its root element on, cut to the size limit, and its first line.

    The DOCTYPE before the root is dropped, so no entity is ever declared, fetched or expanded.
    """
    line, start, document = 1, 0, ""
    while chunk := text.read(_CHUNK) + text.readline(_CHUNK):
        cuts = [root.start() for root in _ROOT.finditer(chunk)]
        for index, (begin, end) in enumerate(zip([0, *cuts], [*cuts, len(chunk)], strict=True)):
            if index:
                if start:
                    yield start, document
                start, document = line, ""
            if len(document) < limits.LINE:
                document += chunk[begin:end]
            line += chunk.count("\n", begin, end)
    if start:
        yield start, document


def _front_page(document: str) -> Element:
    root = _ROOT.findall(document[:40])[0]
    if root in _NOT_READ:
        raise Unusable(_NOT_READ[root])
    if not (end := _END_OF_FRONT.search(document)):
        raise Unusable("an XML document that is cut short or too long")
    try:
        return ElementTree.fromstring(f"{document[: end.start()]}</{root}>")
    except (ElementTree.ParseError, UnicodeError) as error:
        entity = "entity" in str(error)
        raise Unusable("an undeclared XML entity" if entity else "malformed XML") from error


def _record(page: Element) -> PatentRecord:
    data = next((part for part in page if part.tag.startswith("us-bibliographic-data")), page)
    publication = data.find("publication-reference/document-id")
    owners = data.findall("assignees/assignee") or [
        applicant
        for applicant in data.iterfind("*/us-applicants/us-applicant")
        if _text(applicant, ".//orgname")
    ]
    priorities = (plain_day(date.text or "") for date in _all(data, _PRIORITIES))
    earlier = data.iterfind("us-related-documents/related-publication/document-id")
    record = PatentRecord(
        id=_number(publication),
        title=_text(data, "invention-title"),
        date=plain_day(_text(publication, "date")) or 0,
        priority_date=min(filter(None, priorities), default=None),
        filing_date=plain_day(_text(data, "application-reference/document-id/date")),
        abstract=cells.value(" ".join("".join(p.itertext()) for p in page.iterfind("abstract/*"))),
        assignees=cells.distinct(_text(o, ".//orgname") or _name(o) for o in owners),
        individual_assignees=cells.distinct(_name(o) for o in owners if not _text(o, ".//orgname")),
        inventors=names.listed_once(map(_mention, _inventors(data))),
        classes=_classes(data),
        related_ids=cells.distinct(map(_number, earlier)),
    )
    if fault := limits.fault(record):
        raise Unusable(fault)
    return record


def _inventors(data: Element) -> list[Element]:
    """From v4.3 the applicants only repeat the inventors, not always with the same spelling."""
    return list(_all(data, _INVENTORS[:2])) or data.findall(_INVENTORS[2])


def _mention(person: Element) -> Mention:
    place = cells.distinct([_text(person, ".//city"), _text(person, ".//state")])
    country = cells.entry(_text(person, ".//address/country"))
    country = "" if country in ("omitted", "unknown") else country
    return Mention(_name(person), "", country, ", ".join(place), NameOrder.GIVEN_FIRST)


def _name(person: Element) -> str:
    parts = ("first-name", "middle-name", "last-name", "suffix")
    return names.written_out(*(_text(person, f".//{part}") for part in parts))


def _number(document_id: Element | None) -> str:
    country, number, kind = (_text(document_id, tag) for tag in ("country", "doc-number", "kind"))
    return number and country + number + kind


def _classes(data: Element) -> tuple[str, ...]:
    """CPC where given, else IPC, which v4.0 writes as one piece of text."""
    parts = ("section", "class", "subclass", "main-group", "subgroup")
    for path in _CLASSES:
        if found := data.findall(path):
            codes = ("{}{}{}{}/{}".format(*map(partial(_text, code), parts)) for code in found)
            return cells.classes(codes)
    written = data.iterfind("classification-ipc/*")
    codes = (code.text or "" for code in written if code.tag != "edition")
    return cells.classes(_OLD_IPC.sub(r"\1\2/\3", code) for code in codes)


def _all(element: Element, paths: Iterable[str]) -> Iterator[Element]:
    return (found for path in paths for found in element.iterfind(path))


def _text(element: Element | None, path: str) -> str:
    found = None if element is None else element.find(path)
    return "" if found is None else cells.value("".join(found.itertext()))
