"""From a history's rows and columns to what people call them, in one round trip."""

from collections.abc import Iterable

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
        [row] = graph.read(
            "partners/describe",
            people=list({history.keys[person] for person in people}),
            patents=list({history.patent_key(invention) for invention in inventions}),
        )
        self._people = {key: details for key, *details in row["people"]}
        self._patents = {key: details for key, *details in row["patents"]}

    def person(self, person: int) -> Person:
        history, key = self.history, self.history.keys[person]
        # A load running beside this query may just have removed someone.
        identifier, name, country = self._people.get(key, (key, key, ""))
        latest = history.inventions_of(person)[0]
        inactive = bool(history.ages[latest] > INACTIVE_YEARS)
        activity = Activity(year_of(int(history.dates[latest])), inactive)
        return Person(identifier, name, country, activity)

    def patent(self, invention: int) -> Patent:
        key = self.history.patent_key(invention)
        identifier, title = self._patents.get(key, (key, ""))
        return Patent(identifier, title, year_of(int(self.history.dates[invention])))
