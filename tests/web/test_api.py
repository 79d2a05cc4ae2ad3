"""The JSON API says what the Python API says."""

import csv
import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from graphrec.licensing.results import Asset, Lead, Offer
from graphrec.partners import Filters, upkeep
from graphrec.partners.results import Expert, Recommendation, Subtopic
from graphrec.web.replies import Listing


def rows(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()["rows"]


def test_listings_equal_the_python_results_and_fit_their_declared_types(
    api, portfolio, records, asker, idea
):
    partners, licensing = portfolio.partners, portfolio.licensing
    search = {"inventor": asker.id, "topic": idea}
    jobs = [
        ("partners/recommend", Recommendation, partners.recommend, search | {"apart": True}),
        ("partners/team", Recommendation, partners.team, search | {"size": 4}),
        ("partners/experts", Expert, partners.experts, {"topic": idea, "top": 3}),
        ("partners/subtopics", Subtopic, partners.subtopics, search),
        ("licensing/companies", Lead, licensing.companies, {"patents": [records[0].id]}),
        ("licensing/companies", Lead, licensing.companies, {"text": idea}),
        ("licensing/patents", Offer, licensing.patents, {"company": "C001"}),
        ("licensing/portfolio", Asset, licensing.portfolio, {"top": 5}),
    ]
    for path, row_type, call, body in jobs:
        reply, expected = api.post(f"/api/{path}", json=body), call(**body)
        assert rows(reply) == json.loads(json.dumps(expected.to_records())) != []
        assert Listing[row_type].model_validate_json(reply.text).rows == list(expected)


def test_filters_reach_the_ranking(api, portfolio, asker, idea):
    everyone = portfolio.partners.recommend(asker.id, idea)
    staff = [row.inventor_id for row in everyone.rows[3:6]]
    body = {"inventor": asker.id, "topic": idea, "filters": {"staff": staff}}
    expected = portfolio.partners.recommend(asker.id, idea, filters=Filters(staff=staff))
    listed = [row["inventor_id"] for row in rows(api.post("/api/partners/recommend", json=body))]
    assert listed == [row.inventor_id for row in expected] == staff


def test_an_answer_belongs_to_its_search_until_withdrawn(api, asker, idea):
    search = {"inventor": asker.id, "topic": idea}

    def listed():
        return [
            row["inventor_id"] for row in rows(api.post("/api/partners/recommend", json=search))
        ]

    def answers(topic):
        return api.post("/api/partners/answers", json=search | {"topic": topic}).json()

    before = listed()
    pair = search | {"candidate": before[0]}
    assert api.post("/api/partners/feedback", json=pair | {"relevant": False}).is_success
    assert before[0] not in listed()
    assert [(a["candidate"], a["relevant"]) for a in answers(idea.upper())] == [(before[0], False)]
    assert answers("something else") == answers("") == []
    assert api.post("/api/partners/withdraw", json=pair).is_success
    assert listed() == before


def test_clients_answering_at_once_lose_nothing(api, portfolio, asker, idea):
    people = [row.inventor_id for row in portfolio.partners.recommend(asker.id, idea, top=16)]

    def answer(candidate):
        body = {"inventor": asker.id, "topic": idea, "candidate": candidate, "relevant": True}
        return api.post("/api/partners/feedback", json=body).status_code

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(answer, people)) == [200] * 16
    stored = [a.candidate for a in portfolio.partners.feedback.answers() if a.topic == idea]
    assert sorted(stored) == sorted(people)


def test_a_due_retrain_runs_behind_the_reply(api, portfolio, asker, idea, monkeypatch):
    replied, trained, retrain = threading.Event(), threading.Event(), upkeep.retrain

    def held_back(*args):
        assert replied.wait(60)
        training = retrain(*args)
        trained.set()
        return training

    monkeypatch.setattr(upkeep, "is_due", lambda place: place.served.pending > 0)
    monkeypatch.setattr(upkeep, "retrain", held_back)
    models = portfolio.graph.read("partners/companies", company=None, limit=1)
    candidate = portfolio.partners.recommend(asker.id, idea)[0].inventor_id
    body = {"inventor": asker.id, "topic": idea, "candidate": candidate, "relevant": True}
    assert api.post("/api/partners/feedback", json=body).is_success
    assert not trained.is_set()
    replied.set()
    assert trained.wait(120)
    assert portfolio.partners.workplaces.largest(1)[0].model != models[0]["company"]["model"]


def test_a_listing_exports_as_a_sheet_that_excel_reads(api, asker, idea):
    body = {"inventor": asker.id, "topic": idea}
    sheet = api.post("/api/partners/recommend?format=csv", json=body)
    assert sheet.headers["content-type"].startswith("text/csv")
    assert sheet.content.startswith(b"\xef\xbb\xbf")
    names = [row["name"] for row in csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig")))]
    assert names == [row["name"] for row in rows(api.post("/api/partners/recommend", json=body))]


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({"inventor": "Nobody Atall"}, 404, "No inventor matches"),
        ({"top": 0}, 422, "top: Input should be greater"),
        ({"filters": {"activesince": 2020}}, 422, "filters.activesince"),
        ({"filters": {"countries": ["Atlantis"]}}, 400, "Atlantis"),
        ({"topic": "word " * 50_000}, 400, "Give a summary"),
        ({"topic": "\ud800"}, 200, ""),
    ],
)
def test_faults_are_explained(api, asker, change, status, words):
    body = json.dumps({"inventor": asker.id} | change)
    headers = {"Content-Type": "application/json"}
    reply = api.post("/api/partners/recommend", content=body, headers=headers)
    assert reply.status_code == status
    assert words in reply.json().get("detail", "")


def test_the_description_types_every_reply(api):
    description = api.get("/openapi.json").json()
    operations = [op for methods in description["paths"].values() for op in methods.values()]
    assert len(operations) > 20
    for operation in operations:
        if "204" not in operation["responses"]:
            schema = operation["responses"]["200"]["content"]["application/json"]["schema"]
            assert "$ref" in schema.get("items", schema), operation["operationId"]
    assert "referral" in description["components"]["schemas"]["Recommendation"]["properties"]
    assert api.get("/docs").status_code == api.get("/redoc").status_code == 404
