"""Who is answered, and where an idea can and cannot turn up."""

import logging

import httpx
import pytest
from playwright.sync_api import expect

from graphrec.web import WebServer
from graphrec.web.app import LARGEST_REQUEST

SECRET = "a long phrase, café included"
UNPUBLISHED = "zyxunpublished"


@pytest.fixture(scope="module")
def guarded_url(portfolio):
    with WebServer(portfolio, secret=SECRET).in_background() as address:
        yield address


@pytest.fixture
def guarded(guarded_url):
    with httpx.Client(base_url=guarded_url, timeout=60, trust_env=False) as client:
        yield client


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "[::1]"}, 200),
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example:8000"}, 403),
        ({"Host": "other.example", "Origin": "http://other.example"}, 403),
        ({"Host": "localhost:8000", "Origin": "http://localhost:3000"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_only_its_own_site_is_answered(api, headers, status):
    assert api.get("/api/status", headers=headers).status_code == status
    reply = api.post("/api/suggest/inventors", json={"letters": "a"}, headers=headers)
    assert reply.status_code == status


def test_a_link_from_an_intranet_opens_the_page_but_cannot_frame_it(api):
    reply = api.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert reply.status_code == 200
    assert "frame-ancestors 'none'" in reply.headers["content-security-policy"]


def test_large_requests_are_refused_whether_or_not_they_say_their_size(api):
    body, headers = b" " * (LARGEST_REQUEST + 1), {"Content-Type": "application/json"}
    for content in (body, iter([body])):
        reply = api.post("/api/partners/experts", content=content, headers=headers)
        assert reply.status_code == 413


def test_with_a_secret_no_route_answers_without_it(guarded):
    bearer = {"Authorization": f"Bearer {SECRET}".encode()}
    paths = guarded.get("/openapi.json", headers=bearer).json()["paths"]
    del paths["/api/session"]
    for path, methods in (paths | {"/": ["get"], "/openapi.json": ["get"]}).items():
        for headers in ({}, {"Authorization": "Bearer wrong"}, {"Cookie": "graphrec=wrong"}):
            assert {guarded.request(m, path, headers=headers).status_code for m in methods} == {401}
    assert guarded.get("/api/status", headers=bearer | {"Host": "patents.example"}).is_success
    assert guarded.get("/api/status", headers=bearer | {"Origin": "null"}).status_code == 403


def test_signing_in(visit, guarded_url):
    page = visit(guarded_url, "#/experts")
    page.get_by_label("Secret").fill("a guess")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("That is not the secret")
    page.get_by_label("Secret").fill(SECRET)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Find experts")).to_be_visible()
    [cookie] = page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"], cookie["expires"]) == (True, "Strict", -1)


def test_no_reply_and_no_log_repeats_an_idea(api, portfolio, asker, caplog):
    caplog.set_level(logging.INFO)
    search = {"inventor": asker.id, "topic": f"sensor {UNPUBLISHED}"}
    candidate = portfolio.partners.recommend(**search)[0].inventor_id
    pair = search | {"candidate": candidate}
    portfolio.partners.feedback.give(**pair, relevant=True)
    bodies = [search, pair, {"inventor": asker.id}, {"topic": [UNPUBLISHED]}, {"text": UNPUBLISHED}]
    replies = []
    for path, methods in api.get("/openapi.json").json()["paths"].items():
        if "get" in methods:
            replies += [api.get(path, params={"id": id}) for id in (asker.id, "Fictional Devices")]
        elif not path.endswith(("forget", "withdraw")):
            replies += [api.post(path, json=body) for body in bodies]
    assert {reply.status_code for reply in replies} >= {200, 422}
    assert not [
        reply.url for reply in replies if reply.is_server_error or UNPUBLISHED in reply.text
    ]
    assert UNPUBLISHED not in caplog.text


def test_a_crash_is_logged_without_its_message(api, portfolio, caplog, monkeypatch):
    monkeypatch.setattr(portfolio.partners, "experts", lambda topic, **_: {}[topic])
    reply = api.post("/api/partners/experts", json={"topic": UNPUBLISHED})
    assert reply.status_code == 500
    assert "Unexpected KeyError" in caplog.text
    assert UNPUBLISHED not in caplog.text + reply.text


def test_the_browser_keeps_an_idea_out_of_addresses_and_storage(visit, url, asker):
    page, addresses = visit(url), []
    page.on("request", lambda request: addresses.append(request.url))
    page.get_by_label("Your name").fill(asker.id)
    page.get_by_label("Your idea").fill(f"{UNPUBLISHED} zyxother")
    page.get_by_role("button", name="Find partners").click()
    expect(page.locator(".notice.warn")).to_contain_text("No patent matches this topic")
    page.get_by_role("button", name="Yes to").first.click()
    expect(page.get_by_text("On board")).to_be_visible()
    assert UNPUBLISHED not in " ".join([*addresses, page.url, page.title()])
    assert page.context.storage_state(indexed_db=True) == {"cookies": [], "origins": []}
    assert page.evaluate("() => sessionStorage.length") == 0
    page.reload()
    expect(page.get_by_label("Your idea")).to_have_value("")
