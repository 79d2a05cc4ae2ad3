"""A table too long to draw is listed, whole and harmlessly."""

from dataclasses import dataclass

from graphrec.cli.common import MOST_ROWS_DRAWN, show
from graphrec.table import Table


@dataclass(frozen=True)
class Lead:
    patent_id: int
    companies: tuple[str, ...]


def test_every_row_gets_one_aligned_line(capsys):
    rows = [Lead(number, ("A\nB", "C\x1b")) for number in range(MOST_ROWS_DRAWN + 1)]
    show(Table(Lead, rows, "Leads"))
    assert capsys.readouterr().out.splitlines() == [
        "Leads",
        "patent id  companies",
        *(f"{row.patent_id:<9}  A B; C\ufffd" for row in rows),
    ]
