"""Tokens for the catalog's two full-text indexes, and queries made of them."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

BY_NAME = "by.name"  # the tag of an inventor whom some patent lists without an id
OWNERLESS = "no.owner"  # the tag of an inventor on some patent that no company owns

_MOST_CLAUSES = 500  # Lucene refuses more than 1,024
_LONGEST_TOKEN = 100
_SYNTAX = re.compile(r"[\s+\-&|!(){}\[\]^\"~*?:\\/<>=]")


def token(text: str) -> str:
    """`text` as one term in which Lucene sees no syntax."""
    return _SYNTAX.sub("_", text[:_LONGEST_TOKEN].lower())


def indexed(texts: Iterable[str]) -> str:
    return " ".join(sorted(map(token, texts)))


def any_of(field: str, texts: Iterable[str]) -> list[str]:
    """Queries that between them find whatever has one of `texts` in `field`."""
    return [f"{field}:({indexed(some)})" for some in batched(texts, _MOST_CLAUSES)]


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
