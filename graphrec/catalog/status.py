"""What the store holds, and what in it needs attention."""

from collections.abc import Iterator

from graphrec.catalog.results import LoadRow, Status
from graphrec.graph import Graph, Row


def status(graph: Graph) -> Status:
    [row] = graph.read("catalog/status")
    every_load = loads(graph)
    unfinished = [load for load in every_load if load.state != "complete"]
    stale = [model for model in row["models"] if model["stale"]]
    return Status(
        patents=row["patents"],
        inventors=row["inventors"],
        companies=row["companies"],
        co_inventions=row["co_inventions"],
        feedback=row["feedback"],
        licensing_links=row["links"],
        corrections=row["corrections"],
        loads=len(every_load) - len(unfinished),
        unfinished_loads=len(unfinished),
        models=len(row["models"]),
        stale_models=len(stale),
        server=graph.place.name,
        notes=list(_notes(row, unfinished, stale)),
    )


def loads(graph: Graph) -> list[LoadRow]:
    rows = graph.read("catalog/list_loads")
    return [LoadRow(**row) for row in rows]


def _notes(counts: Row, unfinished: list[LoadRow], stale: list[Row]) -> Iterator[str]:
    for load in unfinished:
        again = "load the same files again, or " if load.state == "unfinished" else ""
        yield (
            f"Load {load.id} ({', '.join(load.files) or 'from Python'}) is {load.state}, so the "
            f"data is incomplete. If it was interrupted, {again}"
            f"run `graphrec loads remove {load.id}`."
        )
    if counts["unfinished"] and not unfinished:
        yield "A correction or removal is unfinished. If it was interrupted, run it again."
    for model in stale:
        if model["kind"] == "licensing":
            yield "The licensing model is older than the data. Run `graphrec license train`."
        else:
            yield f"The model for {model['company']} is older than the data. Run `graphrec train`."
    if not counts["patents"] and not unfinished:
        yield "The store has no patents yet. Run `graphrec load PATH`."
