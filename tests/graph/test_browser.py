import os
import shutil
import webbrowser
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

import graphrec
from graphrec.graph.browser import ready_query
from tests.backup.lived_in import ask, live_in


def printed_query(result):
    assert result.exit_code == 0, result.output
    return result.stdout[result.stdout.index("// ") :]


def test_each_ready_query_runs_as_printed(store, cli, cypher, store_env):
    asked = live_in(store)
    stranger = ask("recommend", asked["asker"], "--new", "--no-save")[0]["inventor_id"]

    def rows(*options):
        result = cli("browser", *options)
        assert store_env["NEO4J_PASSWORD"] not in result.output  # not the local server's
        return cypher(printed_query(result))

    assert rows()
    assert {row["inventor"]["id"] for row in rows("--network", asked["asker"])} == {asked["asker"]}
    search = rows("--recommendations", asked["asker"])
    assert {row["relevant"] for row in search} == {True, False, None}
    assert {row["topic"] for row in search} == {asked["topic"]} and search[0]["rank"] == 1
    chains = rows("--referral", asked["asker"], stranger)
    assert {row["chain"][-1]["id"] for row in chains} == {stranger}
    kinds = {row["kind"] for row in rows("--leads", asked["patent"])}
    assert kinds == {"ASSIGNED_TO", "INTERESTED_IN", "MATCHED", "FEEDBACK"}
    assert cli("browser", "--network", "a", "--leads", "b").exit_code == 2


@pytest.mark.parametrize("key", ['"}) DELETE inventor //', "\\u0022 $x \\", "O'Neil\n\x1b 山田"])
def test_a_key_stays_text_in_a_ready_query(cypher, key):
    cypher("CREATE (:Inventor:_Graphrec {key: $key})", key=key)
    assert [row["inventor"] for row in cypher(ready_query("network", inventor=key))] == [
        {"key": key}
    ]


@pytest.fixture
def page():
    chromium = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_page(viewport={"width": 1400, "height": 900})
        browser.close()


def test_browser_signs_in_and_shows_what_was_written_back(
    page, private_server, run_cli, monkeypatch, tmp_path
):
    with graphrec.connect() as store:
        asker = live_in(store)["asker"]
    opened, elsewhere = [], []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    result = run_cli("browser", "--recommendations", asker)
    assert private_server.password in result.stdout and private_server.password not in opened[0]

    def keep_on_loopback(route):
        if urlsplit(route.request.url).hostname == "127.0.0.1":
            return route.continue_()
        elsewhere.append(route.request.url)
        return route.abort()

    page.route("**/*", keep_on_loopback)
    page.set_default_timeout(120_000)
    page.goto(opened[0])
    page.get_by_test_id("password").fill(private_server.password)
    page.get_by_test_id("connect").click()
    page.get_by_text("Getting started with Neo4j Browser").wait_for()
    page.get_by_test_id("editor-Run").click()

    page.locator("g.node").first.wait_for()
    given_name = ask("inventor", asker)["name"].split()[0]
    expect(page.locator("g.node").filter(has_text=given_name).first).to_be_visible(timeout=30_000)
    for kind, names in [("RECOMMENDED", ["score", "rank", "model"]), ("FEEDBACK", ["relevant"])]:
        page.locator("g.relationship").filter(has_text=kind[:3]).first.dispatch_event("mouseover")
        for name in names:
            expect(page.get_by_test_id("vizInspector")).to_contain_text(name, timeout=30_000)
        page.screenshot(path=tmp_path / f"{kind}.png")
    assert elsewhere == []
