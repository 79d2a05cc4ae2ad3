"""The commands, along a licensing officer's first week."""

import csv
import io
import json

import pytest

BRAKE = "US9000001B2"


def rows(result):
    assert result.exit_code == 0, result.output
    return list(csv.DictReader(io.StringIO(result.stdout)))


def test_an_empty_store_says_where_to_start(cli):
    assert "graphrec load" in cli("license").stderr
    assert "no patents yet" in cli("license", "companies", BRAKE).stderr


def test_the_first_week(patents_only, cli, sheet):
    for command in [], ["companies", BRAKE], ["companies", "--text", "brakes"], ["portfolio"]:
        advice = cli("license", *command).stderr
        assert "license template" in advice
        assert "assignees become prospects" in advice

    header = cli("license", "template").stdout.strip()
    companies = sheet("companies.csv", header, "Roadgrip,Truck brakes,,", "=Cmd Ltd,Insulin,,")
    loaded = cli("license", "load", "--companies", companies, "--format", "json")
    assert json.loads(loaded.stdout)["companies"] == 2

    first = cli("license", "companies", BRAKE, "--format", "csv")
    assert [row["name"] for row in rows(first)] == ["Roadgrip", "'=Cmd Ltd"]
    assert "text alone" in first.stderr

    assert cli("license", "feedback", BRAKE, "roadgrip", "--yes").exit_code == 0
    assert rows(cli("license", "feedback", "--list", "--format", "csv"))[0]["relevant"] == "1"
    offers = rows(cli("license", "patents", "Roadgrip", "--format", "csv"))
    assert f"linked to similar {BRAKE}" in offers[0]["reasons"]
    assert "lapse" in cli("license", "portfolio").stderr
    assert "at least 12 patents" in cli("license", "evaluate").stderr

    assert cli("license", "feedback", BRAKE, "roadgrip", "--withdraw").exit_code == 0
    assert cli("license", "companies", BRAKE, "--format", "csv").stdout == first.stdout


def test_an_export_of_the_field_brings_prospects(patents_only, cli, sheet):
    cli(
        "load",
        sheet(
            "field.csv", "id,title,date,assignees", "EP1,Regenerative brake disc,2019,Stopwell AG"
        ),
    )
    (lead,) = rows(cli("license", "companies", BRAKE, "--format", "csv"))
    assert lead["name"] == "Stopwell AG"
    assert "holds similar EP1" in lead["reasons"]


def test_a_batch_has_the_promised_columns(linked, cli, sheet):
    batch = sheet("queries.csv", "query_id,patent", f"q1,{BRAKE}")
    found = rows(cli("license", "companies", "--batch", batch, "--top", 0, "--format", "csv"))
    assert len(found) == 6
    assert {"query_id", "rank", "company_id", "name", "score"} <= set(found[0])


def test_text_comes_from_standard_input_and_no_save_writes_nothing(linked, cli, cypher):
    result = cli("license", "companies", "--text", "-", "--format", "csv", input="wind turbine")
    assert rows(result)[0]["name"] == "Galeforce Energy"
    assert cli("license", "companies", BRAKE, "--no-save").exit_code == 0
    assert not cypher("MATCH ()-[m:MATCHED]->() RETURN m")
    cli("license", "companies", BRAKE)
    assert cypher("MATCH ()-[m:MATCHED]->() RETURN m")


def test_the_papers_model_is_selectable(linked, cli):
    trained = cli("license", "train", "--model", "svm", "--kernel", "rbf", "--format", "json")
    assert "SVM (rbf, weight 2, counts)" in json.loads(trained.stdout)["model"]
    assert "default" in cli("license", "train").stdout


def test_a_sheet_in_which_nothing_matches_is_a_fault(licensing, cli, sheet):
    result = cli("license", "load", "--links", sheet("l.csv", "patent,company", "US1,Roadgrip"))
    assert result.exit_code == 1
    assert "l.csv, row 2: No patent matches" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "companies",
        "companies US1 --text brake",
        "patents",
        "load",
        "feedback US1 Acme",
        "feedback US1 --yes",
        "feedback US1 Acme --yes --no",
        "train --kernel rbf",
    ],
)
def test_wrong_usage_exits_with_2(run_cli, arguments):
    assert run_cli("license", *arguments.split()).exit_code == 2
