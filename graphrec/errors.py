"""Every fault that graphrec explains. A message names the cause and the next step."""

from collections.abc import Sequence


class GraphrecError(Exception):
    """The root of all faults that a user can act on."""


class InputError(GraphrecError):
    """A file or an argument cannot be used as it is."""


class DatabaseError(GraphrecError):
    """Neo4j cannot be started, reached or used."""


class NotFoundError(InputError):
    """A name or a number matches nothing, or several things; `matches` are the likely ones."""

    def __init__(self, message: str, matches: Sequence[str] = ()) -> None:
        super().__init__("\n  ".join([message, *matches]))
        self.matches = tuple(matches)
