"""The pages on a store that is empty, that lacks something, or that is full of hostile text."""

import csv
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from graphrec.licensing import Company
from graphrec.records import Mention, PatentRecord
from graphrec.web import WebServer

MARKUP = "<img src=x onerror=print>"
FORMULA = "=1+1 Cell"
TITLE = f"{MARKUP} brake '}}) DETACH DELETE n // title:(* OR ~) \x1b[2J"
OWNER = f"{MARKUP} Works"
ODD_ID = "a/b?c=d&e#f %20"


@pytest.fixture
def url(store):
    with WebServer(store).in_background() as address:
        yield address


def patent(number, title, owner, *inventors):
    return PatentRecord(number, title, 20200101, assignees=(owner,), inventors=inventors)


def test_an_empty_store_says_what_to_do_next(visit, url, store):
    page = visit(url)
    expect(page.get_by_role("heading", level=1)).to_have_text("No patents are loaded yet")
    expect(page.get_by_text("graphrec load FILE")).to_be_visible()

    store.catalog.add([patent("US9000001B2", "Brake", "Quillon Ltd", Mention("Ada Ferro"))])
    page.get_by_role("button", name="Check again").click()
    page.get_by_label("Your name").fill("Ada Ferro")
    page.get_by_role("button", name="Find partners").press("Enter")
    expect(page.locator(".notice", has_text="Nobody is left")).to_be_visible()
    page.get_by_role("link", name="Licensing").click()
    expect(page.locator(".empty")).to_contain_text("graphrec license load --companies")
    page.goto(f"{url}/#/inventors?id=Ada Ferro")
    expect(page.get_by_text("always invented alone")).to_be_visible()


def test_hostile_text_stays_text(visit, url, store):
    ada, odd = Mention("Ada Ferro", id="ada"), Mention(f"{MARKUP} Odd", id=ODD_ID)
    store.catalog.add(
        [
            patent("US9000001B2", TITLE, OWNER, ada, odd),
            patent("US9000002B2", "=SUM(A1) brake pad", OWNER, odd, Mention(FORMULA, id="cell")),
            patent("US9000003B2", "Insulin pump", OWNER, ada),
        ]
    )
    store.licensing.add([Company(f"{MARKUP} Trucks", f"{MARKUP} brake maker", ODD_ID)])
    page = visit(url)

    def shows_as_text(selector):
        expect(page.locator(selector, has_text=MARKUP).first).to_be_visible()
        expect(page.locator("main img")).to_have_count(0)

    page.get_by_label("Your name").fill("odd")
    shows_as_text("[role=option]")
    page.get_by_label("Your name").fill("ada")
    page.get_by_label("Your idea").fill(TITLE)
    page.get_by_role("button", name="Find partners").click()
    for selector in (".toolbar h2", "h3 a", ".patents li", ".chain a"):
        shows_as_text(selector)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export CSV").click()
    sheet = download.value.path().read_text(encoding="utf-8-sig")
    cells = [cell for row in csv.reader(sheet.splitlines()) for cell in row]
    assert f"'{FORMULA}" in cells
    assert not [cell for cell in cells if cell.startswith("=") or "\x1b" in cell]

    page.locator("h3 a", has_text=MARKUP).click()
    shows_as_text("h1")
    page.goto(f"{url}/#/licensing?patent=US9000001B2")
    page.get_by_role("button", name="Yes to").click()
    shows_as_text("#toast")
    page.goto(f"{url}/#/companies?id={quote(ODD_ID, safe='')}")
    shows_as_text(".panel p")
