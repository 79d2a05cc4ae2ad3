"""Whom should I invent with? No route returns a stored topic: picking a name is no login."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from graphrec.partners.results import (
    Acknowledgement,
    Expert,
    Explanation,
    Recommendation,
    Subtopic,
)
from graphrec.store import Store
from graphrec.web import questions
from graphrec.web.replies import ALSO_CSV, Format, Listing, listing
from graphrec.web.upkeep import Upkeep


@dataclass(frozen=True)
class Verdict:
    candidate: str
    name: str
    relevant: bool


def routes(store: Store, upkeep: Upkeep) -> APIRouter:
    router, partners = APIRouter(prefix="/partners", tags=["partners"]), store.partners

    @router.post("/recommend", response_model=Listing[Recommendation], responses=ALSO_CSV)
    def recommend(body: questions.PartnerSearch, format: Format = "json") -> Response:
        """The likeliest partners. `apart` gives the `top` of first-time and of past ones."""
        return listing(partners.recommend(**body.arguments()), format)

    @router.post("/team", response_model=Listing[Recommendation], responses=ALSO_CSV)
    def team(body: questions.TeamSearch, format: Format = "json") -> Response:
        """The likeliest group of `size` partners, counting those `on_board`."""
        return listing(partners.team(**body.arguments()), format)

    @router.post("/experts", response_model=Listing[Expert], responses=ALSO_CSV)
    def experts(body: questions.ExpertSearch, format: Format = "json") -> Response:
        """Who has done most near a topic."""
        return listing(partners.experts(**body.arguments()), format)

    @router.post("/subtopics", response_model=Listing[Subtopic])
    def subtopics(body: questions.SubtopicSearch) -> Response:
        """Ways to narrow a topic, for `filters.subtopic`."""
        return listing(partners.subtopics(**body.arguments()))

    @router.post("/explain")
    def explain(body: questions.Pair) -> Explanation:
        """Any colleague's rank, the reasons for it, and the ways to be introduced."""
        return partners.explain(**body.arguments())

    @router.post("/feedback")
    def answer_on_partner(body: questions.PartnerAnswer) -> Acknowledgement:
        """Store a yes or a no. It is in Neo4j when the reply comes."""
        acknowledgement = partners.feedback.give(**body.arguments())
        upkeep.answered()
        return acknowledgement

    @router.post("/withdraw")
    def withdraw_on_partner(body: questions.Pair) -> Acknowledgement:
        """Take an answer back."""
        return partners.feedback.withdraw(**body.arguments())

    @router.post("/answers")
    def answers_on_partners(body: questions.Search) -> list[Verdict]:
        """The answers in one search, for someone who already knows its topic."""
        stored = partners.feedback.answers(**body.arguments())
        return [Verdict(a.candidate, a.candidate_name, a.relevant) for a in stored]

    @router.post("/forget", status_code=204)
    def forget(body: questions.OwnTopic) -> None:
        """Delete one search, with its text, scores and answers."""
        partners.feedback.forget(**body.arguments())

    return router
