"""Answers about a patent and a company: one per invention and company, and the latest stands."""

from collections.abc import Sequence
from dataclasses import fields

from graphrec.catalog.find import Found
from graphrec.days import now
from graphrec.errors import InputError
from graphrec.graph import Graph, Transaction
from graphrec.licensing.inputs import Link, Rows, announce, resolve
from graphrec.licensing.results import Answer, Loaded, Unmatched


def record(graph: Graph, answers: Sequence[tuple[Found, Found, bool]]) -> list[Answer]:
    """Store answers in one transaction. They are safe once this returns."""

    def write(tx: Transaction) -> list[Answer]:
        announce(tx, "answers")
        at = now("milliseconds")
        keys = [patent.key for patent, _, _ in answers]
        inventions = {r["key"]: r["invention"] for r in tx.run("licensing/inventions", keys=keys)}
        latest = {(inventions.get(p.key), c.key): (p, c, yes) for p, c, yes in answers}.values()
        rows = [{"patent": p.key, "company": c.key, "relevant": y, "at": at} for p, c, y in latest]
        tx.run("licensing/delete_answers", rows=rows)
        if tx.run("licensing/write_answers", rows=rows)[0]["stored"] != len(rows):
            raise InputError("A patent or company has just been removed. No answer was stored.")
        return [
            Answer(patent_id=p.id, title=p.name, company_id=c.id, name=c.name, relevant=yes, at=at)
            for p, c, yes in latest
        ]

    graph.refuse_foreign_labels()
    return graph.transaction(write)


def load(graph: Graph, sheet: Rows[Link]) -> Loaded:
    from graphrec.sources.sheets import yes_or_no

    answers, unmatched = [], []
    for outcome in resolve(graph, sheet):
        if isinstance(outcome, Unmatched):
            unmatched.append(outcome)
            continue
        line, link, patent, company = outcome
        try:
            answers.append((patent, company, yes_or_no(link.kind)))
        except InputError as error:
            unmatched.append(sheet.fault(line, error if link.kind else "The row has no answer."))
    return Loaded(answers=len(record(graph, answers)), unmatched=tuple(unmatched))


def withdraw(graph: Graph, patent: Found, company: Found) -> None:
    def delete(tx: Transaction) -> None:
        announce(tx, "answers")
        rows = [{"patent": patent.key, "company": company.key}]
        if not tx.run("licensing/delete_answers", rows=rows)[0]["deleted"]:
            raise InputError(
                f"There is no answer about {patent.id} and {company.name}. "
                "`graphrec license feedback --list` shows those there are."
            )

    graph.transaction(delete)


def listing(graph: Graph, patent: Found | None, company: Found | None) -> list[Answer]:
    """Newest first; all, or those about one invention or company."""
    rows = graph.read("licensing/answers")
    if patent:
        inventions = [r["invention"] for r in graph.read("licensing/inventions", keys=[patent.key])]
        rows = [row for row in rows if row["invention"] in inventions]
    return [
        Answer(**{field.name: row[field.name] for field in fields(Answer)})
        for row in reversed(rows)
        if not company or company.key in row["counts_for"]
    ]
