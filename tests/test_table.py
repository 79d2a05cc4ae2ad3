import csv
import io
import json
from dataclasses import dataclass

import pytest

from graphrec.cli.common import show
from graphrec.table import Table, detail


@dataclass(frozen=True)
class Row:
    name: str
    score: float
    id: str = detail(default="p1")


HOSTILE = ["=1+1", " @SUM(A1)", "-2+3", "\x1b]0;owned\x07", "[bold]<b>:smile:", "a\rb"]
TABLE = Table(Row, [Row(name, -1.5) for name in HOSTILE], title="\x1b[2JTitle")


def test_no_text_in_a_sheet_starts_a_formula_and_numbers_stay_numbers():
    TABLE.to_csv(sheet := io.StringIO())
    rows = list(csv.DictReader(io.StringIO(sheet.getvalue())))
    assert [row["name"] for row in rows[:3]] == ["'=1+1", "' @SUM(A1)", "'-2+3"]
    assert [row["score"] for row in rows] == ["-1.5"] * len(HOSTILE)


@pytest.mark.parametrize("output_format", ["table", "csv", "json"])
def test_a_terminal_gets_no_control_characters_and_no_markup_is_obeyed(output_format, capsys):
    show(TABLE, output_format)
    printed = capsys.readouterr().out
    assert not set(printed) & set("\x1b\x07\r")
    assert "[bold]<b>:smile:" in printed


def test_json_keeps_text_whole_and_carries_the_details(capsys):
    show(TABLE, "json")
    expected = [{"name": name, "score": -1.5, "id": "p1"} for name in HOSTILE]
    assert json.loads(capsys.readouterr().out) == expected
