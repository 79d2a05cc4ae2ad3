"""What a patent puts in Neo4j's full-text index, and the Lucene queries that find it again."""

import hashlib
from collections.abc import Iterable

from graphrec.days import Day, year_of
from graphrec.text.words import stems


def text_properties(title: str, abstract: str) -> dict[str, str]:
    """The indexed text of a patent: its stems in order, separated by spaces."""
    return {"title_terms": " ".join(stems(title)), "abstract_terms": " ".join(stems(abstract))}


def scope(company_keys: Iterable[str], date: Day) -> str:
    """A patent's `scope` property: tokens that let a query select its owners and its year."""
    return " ".join([*sorted(map(_company_token, company_keys)), f"y{year_of(date)}"])


def _company_token(company_key: str) -> str:
    return "c" + hashlib.blake2b(company_key.encode(), digest_size=8).hexdigest()
