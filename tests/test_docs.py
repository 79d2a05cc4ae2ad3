"""The manual's commands run, it covers every command, and its links lead somewhere."""

import re
import shlex
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from graphrec.demo.tour import prepare
from graphrec.graph.folders import home_folder
from graphrec.graph.server import LocalServer
from tests.reliability.tour import command_names

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    return [code for kind, code in FENCED.findall(page.read_text("utf-8")) if kind == language]


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def commands(page):
    session = "".join(blocks(page, "console")).replace("\\\n", " ")
    lines = re.findall(r"^ *\$ graphrec (.*)", session, re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.fixture
def reader(store, tmp_path, monkeypatch):
    """The demo portfolio in the store, and an empty working folder."""
    prepare(store)
    monkeypatch.chdir(tmp_path)
    yield
    for home in (home_folder(None), home_folder(None) / "demo"):  # of `db start` and `demo`
        LocalServer(home).stop()


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_a_pages_commands_run_in_order(reader, cli, page):
    for words in commands(page):
        redirected = words[-2:-1] == [">"]
        result = cli(*(words[:-2] if redirected else words))
        assert result.exit_code == 0, f"graphrec {shlex.join(words)}\n{result.output}"
        if redirected:
            Path(words[-1]).write_bytes(result.stdout_bytes)


def test_the_python_examples_run_in_order(reader):
    page, names = ROOT / "docs" / "python.md", {}
    examples = blocks(page, "python")
    assert examples
    for number, example in enumerate(examples, 1):
        exec(compile(example, f"{page.name}, example {number}", "exec"), names)


def test_every_command_is_documented():
    manual = " ".join(" ".join(page.read_text("utf-8") for page in PAGES).split())
    assert [n for n in command_names() if not re.search(rf"(graphrec |`){n}\b", manual)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|\b(?:src|href)=")([^)"\s]+)', re.sub("`.*?`", "", prose(page)))
    broken = []
    for link in map(urlsplit, links):
        target = page.parent / unquote(link.path) if link.path else page
        if not link.scheme and not _holds(target, link.fragment):
            broken.append(link.geturl())
    assert broken == []


def _holds(target, anchor):
    return target.exists() and (not anchor or target.suffix != ".md" or anchor in anchors(target))
