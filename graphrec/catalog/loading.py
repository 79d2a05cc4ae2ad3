"""Adding what a file says to the store."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from graphrec.catalog import duplicates
from graphrec.catalog.change import Change, changing
from graphrec.catalog.entries import Entry, Statement
from graphrec.catalog.results import LoadReport, counted
from graphrec.catalog.steps import step
from graphrec.days import now
from graphrec.errors import InputError
from graphrec.graph import Graph
from graphrec.identity.filings import names_somebody
from graphrec.identity.numbers import patent_key
from graphrec.records import PatentRecord

_DUPLICATES_SHOWN = 5


def add(
    graph: Graph, records: Iterable[PatentRecord], as_company: str | None, files: Sequence[str]
) -> LoadReport:
    if as_company is not None:
        if not names_somebody(as_company):
            raise InputError(f"{as_company!r} is not a name. Give --as-company a company's name.")
        owner = (as_company.strip(),)
        records = (replace(r, assignees=owner, individual_assignees=()) for r in records)
    with changing(graph):
        return _add(graph, list(records), as_company, files)


def _add(
    graph: Graph, records: Sequence[PatentRecord], as_company: str | None, files: Sequence[str]
) -> LoadReport:
    if not records:
        raise InputError("There are no patents to load. Nothing was changed.")
    load = _fingerprint(records)
    change = Change(graph)
    entries = _state(change, load, records)
    change.derive()
    at = now("microseconds")  # two loads may begin in one second
    about = {"at": at, "records": len(records), "files": files, "as_company": as_company}
    change.commit(
        [step("write_load", key=load, properties=about | {"state": "unfinished"})],
        [step("write_load", key=load, properties={"state": "complete"})],
    )
    added = sum(not entry.stored for entry in entries)
    updated = sum(bool(entry.stored) and entry.rewritten for entry in entries)
    notes = [*_gaps(entries, len(records)), *_likely_duplicates(graph, entries)]
    if added:
        notes.append(_what_next(entries))
    if left_out := change.erasures.left_out:
        notes.insert(0, f"Mentions of erased people that were left out: {left_out:,}.")
    change.area.release()
    return LoadReport(load, len(records), added, updated, len(entries) - added - updated, 0, notes)


def _state(change: Change, load: str, records: Iterable[PatentRecord]) -> list[Entry]:
    """Make `records` the latest word on their patents."""
    said: dict[str, list[Statement]] = defaultdict(list)
    for record in records:
        said[patent_key(record.id)].append(Statement(load, record))
    keys = list(said)
    change.restate(
        keys, lambda entry: [*(s for s in entry.statements if s.load != load), *said.pop(entry.key)]
    )
    return [change.area.entries[key] for key in keys]


def _fingerprint(records: Iterable[PatentRecord]) -> str:
    """A load's id. The same records give the same one in any order, and so replace that load."""
    total = 0
    for r in records:
        inventors = [(m.name, m.id, m.country, m.location, m.order[0]) for m in r.inventors]
        dates = r.date, r.priority_date, r.filing_date
        lists = r.assignees, r.classes, r.related_ids, r.individual_assignees
        text = f"{r.id}|{r.title}|{r.abstract}|{r.family_id}|{r.legal_status}"
        text += f"{dates}{lists}{inventors}"
        total += int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:8])
    return f"{total % 16**10:010x}"


def _gaps(entries: Sequence[Entry], records: int) -> Iterator[str]:
    if repeats := records - len(entries):
        yield f"Records that repeat a patent and were combined with it: {repeats:,}."
    filings = (entry.filing for entry in entries if entry.filing)
    if private := sum(bool(filing.record.assignees) and not filing.owners for filing in filings):
        yield (
            f"Patents that only their inventors own: {private:,}. "
            "These join no company unless you load with --as-company."
        )


def _what_next(entries: Sequence[Entry]) -> str:
    filings = [entry.filing for entry in entries if entry.filing]
    people = counted(len({seat.person for filing in filings for seat in filing.seats}), "inventor")
    owners = {key: name for filing in filings for key, name in filing.owners.items()}
    sizes = Counter(key for filing in filings for key in filing.owners)
    if not sizes:
        return f"These patents have {people} and no company."
    [(largest, patents)] = sizes.most_common(1)
    share = "all" if patents == len(filings) else f"{patents:,}"
    return (
        f"These patents have {people}; {owners[largest]} owns {share} of them. "
        "Next: `graphrec train`, then `graphrec recommend NAME --topic IDEA`."
    )


def _likely_duplicates(graph: Graph, entries: Sequence[Entry]) -> Iterator[str]:
    owners = {key for entry in entries if entry.filing for key in entry.filing.owners}
    if pairs := duplicates.companies(graph, among=owners):
        yield "These companies may be the same. Their inventors stay apart until you group them:"
        for pair in pairs[:_DUPLICATES_SHOWN]:
            yield f"  {pair.company} | {pair.duplicate} ({pair.reason})"
        yield (
            f"`graphrec companies duplicates` lists all {len(pairs):,}, and "
            "`graphrec companies group PARENT MEMBER...` joins them."
        )
