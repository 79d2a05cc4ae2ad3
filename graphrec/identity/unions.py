"""Disjoint sets."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import pairwise
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)


class Unions(Generic[T]):
    """Anything never joined is a set of its own, and takes no room."""

    def __init__(self) -> None:
        self._parent: dict[T, T] = {}

    def __iter__(self) -> Iterator[T]:
        return iter(self._parent)

    def __contains__(self, item: T) -> bool:
        return item in self._parent

    def root(self, item: T) -> T:
        parent = self._parent
        while (above := parent.get(item, item)) != item:
            parent[item] = parent[above]
            item = above
        return item

    def join(self, one: T, other: T) -> None:
        one, other = self.root(one), self.root(other)
        self._parent[one] = self._parent[other] = one

    def join_all(self, items: Iterable[T]) -> None:
        for one, other in pairwise(items):
            self.join(one, other)
