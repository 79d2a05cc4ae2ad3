"""A real server on a small fictional portfolio, and Chromium to visit it."""

import os
import shutil

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from graphrec.demo.portfolio import generate, prospects
from graphrec.licensing import Company, Link
from graphrec.web import WebServer

PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def records():
    return generate(250)


@pytest.fixture(scope="module")
def portfolio(neo4j_server, tmp_path_factory, records):
    """A store that a module's tests share, so each asks about an idea of its own."""
    with neo4j_server.empty_store(tmp_path_factory.mktemp("home")) as store:
        store.catalog.add(records)
        companies, links = prospects(records)
        store.licensing.add(
            [Company(company.name, company.description, company.id) for company in companies],
            [Link(*link) for link in links],
        )
        yield store


@pytest.fixture(scope="module")
def url(portfolio):
    with WebServer(portfolio).in_background() as address:
        yield address


@pytest.fixture
def api(url):
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def asker(records):
    """The first inventor of the latest joint patent."""
    return next(r for r in reversed(records) if len(r.inventors) > 2).inventors[0]


@pytest.fixture
def idea(records, request):
    """A topic that matches patents, and that no other test uses."""
    return f"{records[-1].title} zq{request.node.name.replace('_', '')}"


@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def visit(chromium):
    """`visit(url, "#/experts")` gives a page. Script errors and other hosts fail the test."""
    contexts, faults = [], []

    def open_page(url, place="", width=1280):
        context = chromium.new_context(viewport={"width": width, "height": 800})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)

        def block(route):
            faults.append(f"asked for {route.request.url}")
            route.abort()

        def hear(message):
            if message.type == "error" and "responded with a status" not in message.text:
                faults.append(message.text)  # such as a breach of the content security policy

        context.route(lambda asked: not asked.startswith(f"{url}/"), block)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", hear)
        page.goto(f"{url}/{place}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
