"""The public entry point. Each area is imported on first use, so that commands start quickly."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    import neo4j

    from graphrec.backup import Summary
    from graphrec.catalog import Catalog
    from graphrec.evaluation import Evaluation
    from graphrec.graph import Graph
    from graphrec.licensing import Licensing
    from graphrec.partners import Partners


class Store:
    """One Neo4j database and all that graphrec does with it. Threads may share it."""

    def __init__(self, graph: "Graph") -> None:
        self.graph = graph

    @cached_property
    def catalog(self) -> "Catalog":
        """Load, count, correct and remove patents, people and companies."""
        from graphrec.catalog import Catalog

        return Catalog(self.graph)

    @cached_property
    def partners(self) -> "Partners":
        """Whom should I invent with on this idea?"""
        from graphrec.partners import Partners

        return Partners(self.graph)

    @cached_property
    def licensing(self) -> "Licensing":
        """Who might license this patent?"""
        from graphrec.licensing import Licensing

        return Licensing(self.graph)

    @cached_property
    def evaluation(self) -> "Evaluation":
        """Backtests and trends: how far can the partner rankings be trusted on this data?"""
        from graphrec.evaluation import Evaluation

        return Evaluation(self.graph, self.partners.workplaces)

    def backup(self, path: str | Path) -> "Summary":
        """Write everything that graphrec has stored to one file."""
        from graphrec.backup import backup

        return backup(self.graph, path)

    def restore(self, path: str | Path) -> "Summary":
        """Fill this store, which must be empty, from a backup."""
        from graphrec.backup import restore

        return restore(self.graph, path)

    def close(self) -> None:
        self.graph.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def connect(home: str | Path | None = None, *, driver: "neo4j.Driver | None" = None) -> Store:
    """Open the database behind `driver` or `NEO4J_URI`, or else the local store in `home`."""
    from graphrec.graph import open_graph

    return Store(open_graph(home, driver=driver))
