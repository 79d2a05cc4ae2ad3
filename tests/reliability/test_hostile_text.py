"""Text that means something to Cypher, Lucene, a browser, a terminal or a spreadsheet."""

import csv
import gzip
import io
import json
import re

import pytest
import tqdm

from tests.reliability.support import ASKER, PEOPLE, RECORDS, TOPIC
from tests.reliability.tour import has_format, reworded, tour

CYPHER = "'\"`}) DETACH DELETE n //"
LUCENE = "AND (a:* OR ~^2 [\\"
HTML = "<img src=x onerror=alert(1)>"
TEMPLATES = "{{7*7}} {0} %s [/bold] $\\frac$"
ESCAPES = "\x1b]0;owned\x07\x1b[2J\x9b2J\u202e"
OBEYED = re.compile("\x1b(?!\\[A)|[\x07\x9b\u202e]")  # a progress bar may move up a line
# Slow or not repeatable, so not run a second time as CSV.
ONCE = {"train", "evaluate", "--withdraw", "merge", "split", "group", "undo", "erase", "remove"}


def hostile(text):
    return f"=1+1 {text} {CYPHER} {LUCENE} {HTML} {TEMPLATES} {ESCAPES.replace(';', '')}"


@pytest.fixture
def terminal(cli, store_env, monkeypatch):
    """Like `cli`, but as on a terminal, where no escape is stripped, and with every bar shown."""

    class Eager(tqdm.tqdm):
        def __init__(self, *args, **options):
            super().__init__(*args, **options | {"delay": 0})

    monkeypatch.setattr(tqdm, "tqdm", Eager)

    def run(*command, **options):
        result = cli(*command, color=True, **options)
        assert not OBEYED.search(result.output), command
        assert store_env["NEO4J_PASSWORD"] not in result.output, command
        return result

    return run


def test_it_stays_text_through_every_command(terminal, store, store_env, cypher, tmp_path):
    cypher("CREATE (:Bystander)")
    for command in tour(tmp_path, hostile):
        result = terminal(*command, *["--format", "table"] * has_format(command))
        assert result.exit_code == 0, result.output
        if has_format(command) and not ONCE.intersection(command):
            sheet = terminal(*command, "--format", "csv").stdout
            assert sheet, command
            assert _formulas(sheet) == [], command
        if command[0] == "load" and command[1].name == "patents.csv":
            store.catalog.add(reworded(hostile))  # Python callers get past the readers' tidying

    assert cypher("MATCH (n:Bystander) RETURN count(n) AS n") == [{"n": 1}]
    skipped = (tmp_path / "out.csv").read_text("utf-8-sig")
    assert CYPHER[2:] in skipped
    assert _formulas(skipped) == []
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;img src=x" in report
    assert "{{7*7}}" in report
    assert "<img src=x" not in report
    backup = gzip.decompress((tmp_path / "store.backup").read_bytes()).decode()
    assert store_env["NEO4J_PASSWORD"] not in backup + report


def test_it_is_stored_as_written_and_finds_itself(terminal, store, cypher):
    records = reworded(hostile)
    store.catalog.add(records)
    name = next(m.name for r in records for m in r.inventors if m.id == ASKER)
    topic = hostile(TOPIC)
    [stored] = cypher("MATCH (p:Patent {id: $id}) RETURN p.title AS title", id=RECORDS[-1].id)
    assert all(part in stored["title"] for part in ("=1+1", CYPHER, LUCENE, HTML, TEMPLATES))

    asked = terminal("recommend", "--topic", topic, "--interactive", "--", name, input="y1\n\n")
    assert asked.exit_code == 0, asked.output
    [answer] = json.loads(terminal("feedback", "--list", "--format", "json").stdout)
    assert (answer["inventor"], answer["topic"]) == (ASKER, topic)


def test_exported_answers_load_again_as_the_same_answers(terminal, store, tmp_path):
    store.catalog.add(RECORDS)
    store.partners.feedback.give(ASKER, PEOPLE[1], True, hostile(TOPIC))
    before = list(store.partners.feedback.answers())
    sheet = tmp_path / "answers.csv"
    sheet.write_text(terminal("feedback", "--list", "--format", "csv").stdout, "utf-8")
    assert terminal("feedback", "--batch", sheet).exit_code == 0
    assert list(store.partners.feedback.answers()) == before


def test_refusals_and_questions_repeat_it_harmlessly(terminal, store):
    store.catalog.add(reworded(hostile)[-60:])
    unknown = hostile("nobody")
    for command in (
        ["recommend", unknown],
        ["experts", "--topic", TOPIC, "--company", unknown],
        ["license", "companies", unknown],
        ["license", "patents", unknown],
        ["loads", "remove", unknown],
        ["corrections", "undo", unknown],
        ["people", "erase", ASKER],
        ["load", unknown],
        ["restore", unknown],
        ["status", unknown],
        ["status", f"--{unknown}"],
        [unknown],
    ):
        assert terminal(*command, input="n\n").exit_code in (1, 2), command


def test_an_unexpected_argument_is_repeated_harmlessly(terminal):
    assert terminal("status", hostile("stray")).exit_code == 2


def _formulas(sheet):
    cells = [cell.lstrip() for row in csv.reader(io.StringIO(sheet)) for cell in row]
    return [c for c in cells if c.startswith(tuple("=+-@")) and not re.fullmatch(r"-[\d.e-]+", c)]
