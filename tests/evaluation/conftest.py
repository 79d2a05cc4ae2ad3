import pytest

from graphrec.partners.history import History
from graphrec.partners.portfolio import PatentRow, Portfolio


@pytest.fixture
def history_of():
    """`history_of((2020, "AB", "words"), ...)`: patents of mid-year by one-letter people."""

    def build(*patents):
        portfolio = Portfolio.empty()
        rows = [
            PatentRow(f"P{n}", year * 10000 + 701, f"P{n}", title, "", [], [(p, "|") for p in team])
            for n, (year, team, title) in enumerate(patents)
        ]
        portfolio.update([rows])
        return History(portfolio, int(portfolio.dates.max()))

    return build
