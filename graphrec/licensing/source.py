"""Keeps a `Market` in step with the graph, reading again only what has changed."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, TypeVar

from graphrec import snapshots
from graphrec.days import now
from graphrec.errors import InputError
from graphrec.graph import Graph
from graphrec.licensing.corpus import Embed
from graphrec.licensing.directory import Directory
from graphrec.licensing.market import Interest, Market
from graphrec.licensing.models import Model, Recipe
from graphrec.progress import log

T = TypeVar("T")

CACHE_FORMAT = 2  # raise it whenever a Directory would be built differently
NOTICEABLE = 5000  # patents or links that take long enough to deserve a note


@dataclass(frozen=True)
class State:
    """Stamps that differ whenever any process has changed what they stand for."""

    patents: int
    revision: int
    texts: str
    links: str
    answers: str
    model: str | None
    embeddings: bool

    @classmethod
    def read(cls, graph: Graph) -> Self:
        (row,) = graph.read("licensing/state")
        row.update((name, str(row[name])) for name in ("texts", "links", "answers"))
        return cls(**row)


class Source:
    """Threads may share it. While nothing changes, a call costs one small query."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._refreshing = threading.RLock()
        self._kept: dict[str, tuple[object, Any]] = {}

    def market(self, *, save: bool) -> Market:
        """The present market. A missing or outdated model is trained, and stored if `save`."""
        with self._refreshing:
            state = State.read(self._graph)
            directory, interest = self.data(state)
            basis = _basis(state, directory, interest)
            model = self.model(state)
            recipe = model.recipe if model else Recipe()
            if not (model and model.suits(basis, interest.links)):
                stamp = basis, state.answers, state.model
                model = self._once("fitted", stamp, lambda: self._fit(state, recipe))
                if save:
                    self._publish(model, state, unless_newer=True)
            embed = self._embed if recipe.embeddings else None
            market = Market(directory, interest, model, embed)
            return self._once("market", (state.texts, state.answers, model.id), lambda: market)

    def train(self, recipe: Recipe) -> Model:
        state = State.read(self._graph)
        with self._refreshing:
            model = self._fit(state, recipe)
            self._publish(model, state, unless_newer=False)
            return model

    def model(self, state: State) -> Model | None:
        def read() -> Model | None:
            rows = self._graph.read("licensing/model")
            return Model.from_properties(rows[0]["model"]) if rows else None

        return self._once("model", state.model, read) if state.model else None

    def data(self, state: State, *, embeddings: bool | None = None) -> tuple[Directory, Interest]:
        if not state.patents:
            raise InputError("There are no patents yet. Load yours with `graphrec load FILE`.")
        embedded = state.embeddings if embeddings is None else embeddings
        texts = f"{CACHE_FORMAT} {state.texts} {embedded}"
        read = self._graph.read
        directory = self._once("directory", texts, lambda: self._directory(state, texts, embedded))
        links = self._once("links", (state.texts, state.links), lambda: read("licensing/links"))
        interest = self._once(
            "interest",
            (state.texts, state.links, state.answers),
            lambda: Interest.of(directory, links, read("licensing/answers")),
        )
        return directory, interest

    def _once(self, name: str, stamp: object, make: Callable[[], T]) -> T:
        with self._refreshing:
            if name not in self._kept or self._kept[name][0] != stamp:
                self._kept[name] = stamp, make()
            value: T = self._kept[name][1]
            return value

    def _directory(self, state: State, stamp: str, embedded: bool) -> Directory:
        path = self._graph.cache_dir / "licensing.npz"
        if directory := snapshots.load(path, stamp, Directory):
            return directory
        if state.patents >= NOTICEABLE:
            log.info(f"Reading the text of {state.patents:,} patents...")
        directory = Directory.of(
            self._graph.read("licensing/patents"),
            self._graph.read("licensing/companies"),
            self._embed if embedded else None,
        )
        snapshots.save(path, stamp, directory)
        return directory

    def _fit(self, state: State, recipe: Recipe) -> Model:
        directory, interest = self.data(state, embeddings=recipe.embeddings)
        if recipe.svm or interest.links.nnz >= NOTICEABLE:
            log.info(f"Training on {interest.links.nnz:,} links...")
        return Model.train(
            directory.corpus, interest.links, recipe, _basis(state, directory, interest)
        )

    def _publish(self, model: Model, state: State, *, unless_newer: bool) -> None:
        self._graph.refuse_foreign_labels()
        self._graph.write(
            "licensing/publish_model",
            properties=model.properties() | {"revision": state.revision, "at": now()},
            replaces=state.model if unless_newer else None,
            always=not unless_newer,
        )

    @cached_property
    def _embed(self) -> Embed:
        from graphrec.text.sentences import Embedder

        return Embedder(self._graph.cache_dir / "sentences.npz")


def _basis(state: State, directory: Directory, interest: Interest) -> str:
    return f"{state.revision} {directory.fingerprint} {interest.fingerprint}"
