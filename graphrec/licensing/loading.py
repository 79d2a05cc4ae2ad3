"""Storing companies and imported links."""

from graphrec.catalog import find
from graphrec.errors import InputError
from graphrec.graph import Graph, Row, Transaction
from graphrec.identity.companies import company_key
from graphrec.identity.folding import digest
from graphrec.licensing import notes
from graphrec.licensing.inputs import Company, Link, Rows, announce, resolve
from graphrec.licensing.results import Loaded, Unmatched

LONGEST_NAME = 500


def load(graph: Graph, companies: Rows[Company], links: Rows[Link]) -> Loaded:
    """Companies first, so that links can name them. Each lands whole or not at all."""
    graph.refuse_foreign_labels()
    with graph.lock("data"):
        stored = graph.read("licensing/companies")
        company_rows, unnamed = _company_rows(companies, stored)
        _write(graph, "companies", company_rows)
        link_rows, unmatched = _link_rows(graph, links)
        _write(graph, "links", link_rows)
    described = {row["key"] for row in stored + company_rows if row.get("description")}
    bare = sum(row["key"] not in described for row in company_rows)
    return Loaded(
        len(company_rows),
        len(link_rows),
        unmatched=(*unnamed, *unmatched),
        notes=(notes.undescribed(bare) if bare else notes.AFTER_LOADING,),
    )


def unlink(graph: Graph, patent: find.Found, company: find.Found) -> None:
    def delete(tx: Transaction) -> None:
        announce(tx, "links")
        (row,) = tx.run("licensing/delete_link", patent=patent.key, company=company.key)
        if not row["deleted"]:
            raise InputError(f"No imported link joins {patent.id} and {company.name}.")

    graph.transaction(delete)


def _write(graph: Graph, what: str, rows: list[Row]) -> None:
    def write(tx: Transaction) -> None:
        announce(tx, what)
        tx.run(f"licensing/write_{what}", rows=rows)

    if rows:
        graph.transaction(write)


def _company_rows(companies: Rows[Company], stored: list[Row]) -> tuple[list[Row], list[Unmatched]]:
    """Properties for each company. Empty cells leave what is stored as it is."""
    keys_by_id = {company["id"]: company["key"] for company in stored if company["id_given"]}
    taken = set(keys_by_id.values())
    keys_by_name = {company_key(c["name"]): c["key"] for c in stored if c["id_given"]}
    rows: dict[str, Row] = {}
    lines: dict[str, int] = {}
    unmatched = []
    for line, company in companies.entries:
        if not company.name.strip() or max(len(company.name), len(company.id)) > LONGEST_NAME:
            problem = f"A company needs a name; a name or id has at most {LONGEST_NAME} characters."
            unmatched.append(companies.fault(line, problem))
            continue
        key = company_key(company.name)
        if company.id:
            if company.id not in keys_by_id:
                keys_by_id[company.id] = f"{key}-{digest(company.id)}" if key in taken else key
                taken.add(keys_by_id[company.id])
            key = keys_by_id[company.id]
        elif key not in taken:
            key = keys_by_name.get(key, key)  # it may have been renamed under its id
        given: Row = {name: value for name, value in vars(company).items() if value}
        row = rows.setdefault(key, {"key": key})
        if row.get("description", company.description) != company.description != "":
            problem = f"{company.name} is described otherwise in row {lines[key]}, which was kept."
            unmatched.append(companies.fault(line, problem))
            continue
        row |= given | ({"id_given": True} if company.id else {})
        lines.setdefault(key, line)
    return list(rows.values()), unmatched


def _link_rows(graph: Graph, links: Rows[Link]) -> tuple[list[Row], list[Unmatched]]:
    rows, unmatched = {}, []
    for outcome in resolve(graph, links):
        if isinstance(outcome, Unmatched):
            unmatched.append(outcome)
        else:
            _, link, patent, company = outcome
            row = {"patent": patent.key, "company": company.key, "kind": link.kind or None}
            rows[patent.key, company.key] = row
    return list(rows.values()), unmatched
