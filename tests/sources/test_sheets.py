import pytest

from graphrec.errors import InputError
from graphrec.sources.sheets import read_sheet, yes_or_no


def test_columns_are_found_by_any_heading_and_rows_know_their_line(write):
    path = write("Links\n\nNote;Patent No;COMPANY ID\nx;7000001.0;NA\n;;\n; US1 ;b\n;Total;2\n")
    rows = read_sheet(path, ["patent_id", "company_id"], ["kind"], {"patent_id": ["patent no"]})
    assert rows == [
        {"patent_id": "7000001", "company_id": "NA", "kind": ""},
        {"patent_id": "US1", "company_id": "b", "kind": ""},
    ]
    assert [row.line for row in rows] == [4, 6]


def test_a_workbook_gives_text(write, workbook):
    path = write(workbook(Notes=[["Read me"]], Answers=[["inventor", "relevant"], [17, True]]))
    [row] = read_sheet(path, ["inventor", "relevant"])
    assert (row["inventor"], yes_or_no(row["relevant"])) == ("17", True)


@pytest.mark.parametrize(
    "content",
    [
        "Lee, Ann\nBo Ray\n",
        '"Lee, Ann"\n\nBo Ray',
        "Name\nLee, Ann\nBo Ray",
        '# Staff\n"Lee, Ann",\nBo Ray,\n',
        'name,team\n"Lee, Ann",Pumps\nBo Ray,Fans',
    ],
)
def test_a_one_column_list_needs_no_header(write, content):
    assert read_sheet(write(content), ["name"]) == [{"name": "Lee, Ann"}, {"name": "Bo Ray"}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("Who,Team\nAnn,Pumps", "no column named name. Its columns are: Who, Team"),
        ("name,team\nLee, Ann,Pumps", "line 2 has more cells"),
        ("name\n" + "x" * 100_001, "line 2 has a cell of over"),
    ],
    ids=range(4),
)
def test_faults_are_explained(write, content, message):
    with pytest.raises(InputError, match=message):
        read_sheet(write(content), ["name"])


def test_yes_or_no():
    assert all(map(yes_or_no, ["1", "1.0", "1,00", " Yes.", "TRUE", "y", "１"]))
    assert not any(map(yes_or_no, ["0", "0.0", "0E+00", "No", "false"]))
    for unclear in ["", "maybe", "0.5", "10"]:
        with pytest.raises(InputError, match="Write 1 or 0"):
            yes_or_no(unclear)
