"""Can the recommendations be trusted on this data?"""

from dataclasses import replace

from graphrec.errors import InputError
from graphrec.evaluation.backtest import backtest
from graphrec.evaluation.results import Backtest, Year
from graphrec.evaluation.split import QUERIES
from graphrec.evaluation.trends import trends
from graphrec.graph import Graph
from graphrec.partners.workplace import Workplace, Workplaces
from graphrec.table import Table


class Evaluation:
    """A company is given by id or by name; the default is the one with most patents."""

    def __init__(self, graph: Graph, workplaces: Workplaces) -> None:
        self._graph, self._workplaces = graph, workplaces

    def backtest(
        self, company: str | None = None, *, years: int | None = None, queries: int = QUERIES
    ) -> Backtest:
        """Train every method without the last `years`, and test it on up to `queries` from them.

        The default is three years, or another span if that leaves too little on either side.
        The result is kept for `latest`; the served model and its answers are left alone.
        """
        self._graph.refuse_foreign_labels()
        place = self._workplaces.of_company(company)
        result = backtest(place, years, queries)
        self._graph.write(
            "evaluation/write_backtest", company=place.company.key, backtest=result.to_json()
        )
        return result

    def report(self, company: str | None = None) -> str:
        """The last backtest and the company's figures, as one self-contained HTML page."""
        from graphrec.evaluation.report import report  # matplotlib is slow to import

        place = self._workplaces.of_company(company)
        if result := self._latest(place):
            return report(result, place.history)
        raise InputError(f"{place.company.name} has had no backtest. Run `graphrec evaluate`.")

    def trends(self, company: str | None = None) -> Table[Year]:
        """Patents, inventors and co-inventions, year by year."""
        place = self._workplaces.of_company(company)
        return Table(Year, list(trends(place.history)), f"Inventing at {place.company.name}")

    def latest(self, company: str | None = None) -> Backtest | None:
        """The company's last backtest, with a note if its patents have changed since."""
        return self._latest(self._workplaces.of_company(company))

    def _latest(self, place: Workplace) -> Backtest | None:
        for row in self._graph.read("evaluation/read_backtest", company=place.company.key):
            stored = Backtest.from_json(row["backtest"])
            stale = "The data has changed since this backtest. `graphrec evaluate` repeats it."
            changed = stored.revision != (place.company.revision or 0)
            return replace(stored, notes=[*[stale] * changed, *stored.notes])
        return None
