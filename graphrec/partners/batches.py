"""Many requests at once, where one that cannot be met does not stop the rest."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from graphrec.errors import InputError
from graphrec.progress import track
from graphrec.threads import overlapped

T = TypeVar("T")
U = TypeVar("U")


def each(
    work: Callable[[T], U], items: Sequence[T], name: Callable[[T], str], label: str
) -> tuple[list[U], list[str]]:
    """The results, and a line for each item that was refused. If all were, that is an error."""

    def attempt(item: T) -> U | InputError:
        try:
            return work(item)
        except InputError as error:
            return InputError(f"Skipped {name(item)}: {error}")

    outcomes = list(track(overlapped(attempt, items), label, total=len(items)))
    refusals = [str(outcome) for outcome in outcomes if isinstance(outcome, InputError)]
    if refusals and len(refusals) == len(items):
        raise InputError(f"No row could be used. {refusals[0]}")
    return [outcome for outcome in outcomes if not isinstance(outcome, InputError)], refusals
