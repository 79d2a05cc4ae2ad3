"""From a history's rows and columns to what people call them, in one round trip."""

from collections.abc import Iterable

import numpy as np

from graphrec.days import year_of
from graphrec.graph import Graph
from graphrec.partners.history import History
from graphrec.partners.results import Activity, Patent, Person

INACTIVE_YEARS = 5  # without a patent, counted back from the company's newest one


class Names:
    def __init__(
        self, graph: Graph, history: History, people: Iterable[int], inventions: Iterable[int]
    ) -> None:
        self.history = history
        columns = {history.keys[person]: person for person in people}
        self._patent_keys = {invention: history.patent_key(invention) for invention in inventions}
        [row] = graph.read(
            "partners/describe", people=list(columns), patents=list(self._patent_keys.values())
        )
        self._patents = {key: details for key, *details in row["patents"]}
        # A load running beside this query may just have removed someone.
        known = {key: (key, key, "") for key in columns} | {r[0]: r[1:] for r in row["people"]}
        activities = _activities(history, list(columns.values()))
        self.by_key = {
            key: Person(identifier, name, country, activity)
            for (key, (identifier, name, country)), activity in zip(
                known.items(), activities, strict=True
            )
        }

    def person(self, person: int) -> Person:
        return self.by_key[self.history.keys[person]]

    def patent(self, invention: int) -> Patent:
        key = self._patent_keys[invention]
        identifier, title = self._patents.get(key, (key, ""))
        return Patent(identifier, title, year_of(int(self.history.dates[invention])))


def _activities(history: History, people: list[int]) -> Iterable[Activity]:
    latest = history.latest_invention(np.array(people, int))
    inactive = history.ages[latest] > INACTIVE_YEARS
    return map(Activity, map(year_of, history.dates[latest].tolist()), inactive.tolist())
