"""Who might license this patent? A pasted text is never stored."""

from fastapi import APIRouter, Response

from graphrec.licensing.results import Answer, Asset, Lead, Offer, Overview
from graphrec.store import Store
from graphrec.web import questions
from graphrec.web.replies import ALSO_CSV, Format, Listing, listing


def routes(store: Store) -> APIRouter:
    router, licensing = APIRouter(prefix="/licensing", tags=["licensing"]), store.licensing

    @router.get("/overview")
    def overview() -> Overview:
        """What there is to rank with, and the next step."""
        return licensing.overview()

    @router.post("/companies", response_model=Listing[Lead], responses=ALSO_CSV)
    def leads(body: questions.LeadSearch, format: Format = "json") -> Response:
        """Likely licensees of some `patents`, or of a `text`."""
        return listing(licensing.companies(**body.arguments()), format)

    @router.post("/patents", response_model=Listing[Offer], responses=ALSO_CSV)
    def offers(body: questions.OfferSearch, format: Format = "json") -> Response:
        """The patents to offer a `company`, or one known only by a `description`."""
        return listing(licensing.patents(**body.arguments()), format)

    @router.post("/portfolio", response_model=Listing[Asset], responses=ALSO_CSV)
    def portfolio(body: questions.PortfolioReview, format: Format = "json") -> Response:
        """One owner's inventions by expected interest. The score is no valuation."""
        return listing(licensing.portfolio(**body.arguments()), format)

    @router.post("/feedback")
    def answer_on_match(body: questions.LicensingAnswer) -> Answer:
        """Store a yes or a no. It is in Neo4j when the reply comes."""
        return licensing.feedback(**body.arguments())

    @router.post("/withdraw", status_code=204)
    def withdraw_on_match(body: questions.Match) -> None:
        """Take an answer back."""
        licensing.withdraw(**body.arguments())

    @router.get("/answers", response_model=Listing[Answer], responses=ALSO_CSV)
    def answers_on_matches(
        patent: questions.Name = "", company: questions.Name = "", format: Format = "json"
    ) -> Response:
        """The stored answers, newest first: all, or those about a patent or a company."""
        return listing(licensing.answers(patent, company), format)

    return router
