"""Companies and people in the store that may be the same."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import combinations, product

from graphrec.catalog.results import DuplicateCompanies, DuplicatePeople
from graphrec.graph import Graph, Row
from graphrec.identity.lookalikes import similar_companies, similar_people
from graphrec.identity.names import Name, is_latin, parse
from graphrec.progress import track


def companies(graph: Graph, among: Collection[str] | None = None) -> list[DuplicateCompanies]:
    """Pairs of owners, of which one is `among` those keys if given. The largest come first."""
    owners = {row["key"]: row for row in graph.read("catalog/list_owners")}
    found = {}
    for one, other, reason in (*similar_companies(owners), *_translations(graph, owners)):
        if among is None or one in among or other in among:
            large, small = sorted((owners[one], owners[other]), key=_size, reverse=True)
            found[large["key"], small["key"]] = DuplicateCompanies(
                large["name"],
                small["name"],
                reason,
                large["patents"],
                small["patents"],
                large["id"],
                small["id"],
            )
    return sorted(
        found.values(), key=lambda d: (-d.patents, -d.duplicate_patents, d.company, d.duplicate)
    )


def people(graph: Graph, company: str | None) -> list[DuplicatePeople]:
    """Pairs within a company who never invented together; most shared co-inventors first."""
    staff: dict[str, dict[Name, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in graph.read("catalog/list_people", company=company):
        staff[row["company_key"]][parse(row["name"])].append(row)
    pairs = {}
    for bearers in track(staff.values(), "Comparing names"):
        for one, other, reason in _similar(bearers):
            one, other = sorted((one, other), key=_size, reverse=True)
            pairs[one["key"], other["key"]] = one, other, reason
    found = []
    for row in graph.read("catalog/shared_partners", pairs=list(map(list, pairs))):
        one, other, reason = pairs[tuple(row["pair"])]
        if not row["together"]:
            names = one["name"], one["id"], other["name"], other["id"]
            found.append(DuplicatePeople(*names, one["company"], reason, row["shared"]))
    return sorted(found, key=lambda d: (-d.shared_co_inventors, d.name, d.other_name, d.id))


def _similar(bearers: dict[Name, list[Row]]) -> Iterator[tuple[Row, Row, str]]:
    for namesakes in bearers.values():
        yield from ((one, other, "same name") for one, other in combinations(namesakes, 2))
    for name, other_name, reason in similar_people(bearers):
        yield from ((a, b, reason) for a, b in product(bearers[name], bearers[other_name]))


def _translations(graph: Graph, owners: Collection[str]) -> Iterator[tuple[str, str, str]]:
    """Bilingual records name an owner twice, so its usual Latin co-owner is likely itself."""
    natives = [key for key in owners if not is_latin(key)]
    rows = graph.read("catalog/joint_owners", natives=natives) if natives else []
    usual = {
        row["native"]: row["other"]
        for row in sorted(rows, key=lambda row: (row["patents"], row["other"]))
        if is_latin(row["other"])
    }
    return ((native, latin, "other script") for native, latin in usual.items())


def _size(row: Row) -> tuple[int, str]:
    return row["patents"], row["key"]
