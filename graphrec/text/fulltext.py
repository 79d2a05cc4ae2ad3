"""What a patent puts in Neo4j's full-text index, and the Lucene queries that find it again."""

import hashlib
from collections.abc import Iterable, Mapping

from graphrec.days import Day, year_of
from graphrec.text.words import stems


def text_properties(title: str, abstract: str) -> dict[str, str]:
    """The indexed text of a patent: its stems in order, separated by spaces."""
    return {"title_terms": " ".join(stems(title)), "abstract_terms": " ".join(stems(abstract))}


def scope(company_keys: Iterable[str], date: Day) -> str:
    """A patent's `scope` property: tokens that let a query select its owners and its year."""
    return " ".join([*sorted(map(_company_token, company_keys)), f"y{year_of(date)}"])


def lucene_query(
    company_key: str, as_of: Day, required: Mapping[str, float], optional: Mapping[str, float]
) -> str:
    """Finds a company's patents with any `required` stem. Matching stems score their weights,
    more so in a title, and recent patents score a little more.
    """

    def clauses(weights: Mapping[str, float]) -> str:
        return " ".join(
            f"{_term('title_terms', stem, weight)} {_term('abstract_terms', stem, weight)}"
            for stem, weight in weights.items()
        )

    recent = (_term("scope", f"y{year_of(as_of) - age}", 0.3 * 0.8**age) for age in range(8))
    company = _term("scope", _company_token(company_key), 0)
    return f"+{company} +({clauses(required)}) {clauses(optional)} {' '.join(recent)}"


def _company_token(company_key: str) -> str:
    return "c" + hashlib.blake2b(company_key.encode(), digest_size=8).hexdigest()


def _term(field: str, token: str, weight: float) -> str:
    """A range of one token scores exactly `weight`, where a plain term would score by the
    index's statistics, which cover all companies and dates. Tokens hold only letters and digits.
    """
    return f"{field}:[{token} TO {token}]^{weight:.4f}"
