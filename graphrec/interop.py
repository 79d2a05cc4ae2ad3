"""A search as py2neo objects, for notebooks written against it. Needs the `py2neo` extra."""

import functools
from typing import TYPE_CHECKING, Any

from graphrec.errors import GraphrecError, InputError
from graphrec.partners.inquiry import Inquiry
from graphrec.store import Store

if TYPE_CHECKING:
    import py2neo


def search_subgraph(
    store: Store, inventor: str, topic: str = "", *, company: str | None = None
) -> "py2neo.Subgraph":
    """A stored search's people, with their scores, answers and co-inventions.

    It is a copy, bound to no database, so nothing done to it changes the store.
    """
    try:
        import py2neo
    except ImportError as error:
        raise GraphrecError("This needs py2neo: `pip install 'graphrec[py2neo]'`.") from error

    @functools.cache
    def node(stored: Any) -> py2neo.Node:
        return py2neo.Node(*sorted(stored.labels - {"_Graphrec"}), **stored)

    inquiry = Inquiry.about(store.partners.workplaces, inventor, topic, company)
    rows = store.graph.read(
        "interop/search",
        asker=inquiry.inventor.key,
        company=inquiry.workplace.company.key,
        search=inquiry.topic.key,
    )
    if not rows:
        raise InputError(
            f"{inquiry.inventor.name} has no stored search on this topic. "
            "`store.partners.recommend` stores one."
        )
    links = [
        py2neo.Relationship(node(row["start"]), row["link"].type, node(row["end"]), **row["link"])
        for row in rows
    ]
    return py2neo.Subgraph(relationships=links)
