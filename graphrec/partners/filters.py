"""Who may be listed. Filters never change a score, only who is shown."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from graphrec.arrays import Ints, Mask, best
from graphrec.catalog import find
from graphrec.errors import InputError
from graphrec.partners.history import History, fade
from graphrec.partners.workplace import Workplace
from graphrec.text.words import stems

UNMATCHED_SHOWN = 50


@dataclass(frozen=True)
class Filters:
    active_since: int | None = None  # a year
    countries: Sequence[str] = ()  # as the data writes them, usually two letters
    staff: Sequence[str] | None = None  # names or ids of the people who are still there
    subtopic: str = ""  # words that one of their patents must have; they also join the topic

    def eligible(self, workplace: Workplace) -> tuple[Mask, list[str]]:
        """For each column of the history whether that person passes, and notes for the user."""
        history, notes = workplace.history, []
        passing = history.patent_counts > 0
        if self.active_since:
            passing &= history.works @ (history.dates // 10000 >= self.active_since) > 0
        if self.countries:
            passing &= np.isin(history.places[0], [_country(history, c) for c in self.countries])
        if self.subtopic:
            matches = [
                history.text.vectors @ history.text.vector([t]) for t in stems(self.subtopic)
            ]
            passing &= history.works @ np.all([np.ones(len(history.dates)), *matches], axis=0) > 0
        if self.staff is not None:
            members, unmatched = _staff(workplace, self.staff)
            passing &= np.isin(np.arange(len(passing)), members)
            if unmatched:
                more = len(unmatched) - UNMATCHED_SHOWN
                notes.append(
                    f"{len(unmatched):,} on the staff list match no one inventor of "
                    f"{workplace.company.name}: {'; '.join(unmatched[:UNMATCHED_SHOWN])}"
                    + (f"; and {more:,} more." if more > 0 else ".")
                )
        return passing, notes


def most_promising(history: History, eligible: Mask, terms: Sequence[str], count: int) -> list[int]:
    """Eligible people by output near the topic, then by any output, for a list that fell short."""
    match = history.text.vectors @ history.text.vector(terms)
    output = history.works @ (match**2 * fade(history.ages, 4))
    people = history.most_active[eligible[history.most_active]]
    return list(people[best(output[people], count)].tolist())


def _country(history: History, wanted: str) -> int:
    for number, country in enumerate(history.countries):
        if country and country.casefold() == wanted.strip().casefold():
            return number
    if known := ", ".join(history.countries[1:]):
        raise InputError(f"No inventor is in {wanted!r}. The data has these countries: {known}.")
    raise InputError("The loaded patents give no inventor's country, so it cannot be filtered by.")


def _staff(workplace: Workplace, names: Sequence[str]) -> tuple[Ints, list[str]]:
    results = find.inventors(workplace.graph, names, company=workplace.company.key)
    keys = {name: found.key for name, found in results.items() if isinstance(found, find.Found)}
    unmatched = [name for name in results if keys.get(name) not in workplace.history.people]
    return workplace.history.positions(keys.values()), unmatched
