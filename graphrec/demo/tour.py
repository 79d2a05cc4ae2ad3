"""The demo's store, and a search in it worth showing."""

from typing import NamedTuple

from graphrec.demo.portfolio import generate, prospects
from graphrec.licensing import Company, Link
from graphrec.store import Store

PATENTS = 1500


class Example(NamedTuple):
    inventor: str
    topic: str
    patent: str


def prepare(store: Store) -> Example:
    """Fill a store with the generated portfolio and its prospects. Doing so twice is harmless."""
    records = generate(PATENTS)
    store.catalog.add(records)
    companies, links = prospects(records)
    store.licensing.add(
        [Company(company.name, company.description, company.id) for company in companies],
        [Link(*link) for link in links],
    )
    latest = next(record for record in reversed(records) if len(record.inventors) > 2)
    return Example(latest.inventors[0].name, latest.title.lower(), latest.id)
