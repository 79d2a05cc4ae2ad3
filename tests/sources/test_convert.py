import csv
import json

from click.testing import CliRunner

from graphrec.cli import main

SHEET = "Ref,title,date,inventors\n1,=cmd(),03/04/2020,Ann Lee\n2,@Pump,,Bo Ray\n"
OPTIONS = ["--column", "id=Ref", "--date-order", "day-first"]


def convert(*arguments):
    return CliRunner().invoke(main, ["convert", *map(str, arguments)])


def test_the_output_is_safe_in_a_spreadsheet_and_converts_to_itself(write):
    result = convert(write(SHEET), *OPTIONS)
    [row] = csv.DictReader(result.stdout.splitlines())
    assert (row["id"], row["title"], row["date"]) == ("1", "'=cmd()", "2020-04-03")
    assert "no readable date (1)" in result.stderr
    assert convert(write(result.stdout, "again.csv")).stdout == result.stdout


def test_json_and_table(write):
    [row] = json.loads(convert(write(SHEET), *OPTIONS, "--format", "json").stdout)
    assert row["title"] == "=cmd()"
    assert "Ann Lee" in convert(write(SHEET), *OPTIONS, "--format", "table").stdout


def test_skipped_rows_can_be_mended_and_read(write, tmp_path):
    skipped = tmp_path / "skipped.csv"
    convert(write(SHEET), *OPTIONS, "--skipped", skipped)
    text = skipped.read_text(encoding="utf-8-sig")
    assert text.endswith(",3,no readable date,2,'@Pump,,Bo Ray\n")
    mended = convert(write(text.replace(",,", ",2021,"), "mended.csv"), *OPTIONS)
    assert "2,'@Pump,2021-01-01" in mended.stdout


def test_skipped_rows_never_replace_an_input(write):
    path = write(SHEET)
    assert convert(path, *OPTIONS, "--skipped", path).exit_code == 2
    assert path.read_text() == SHEET


def test_a_fault_prints_nothing_but_its_message(write):
    result = convert(write("id,title,date\n1,V,2020"), write(SHEET, "own.csv"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "--column id=" in result.stderr
    assert convert(write(SHEET), "--column", "Ref").exit_code == 2
