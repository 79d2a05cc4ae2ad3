"""The bodies of requests. Their fields are the Python API's arguments, with limits."""

from typing import Annotated, Any, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from graphrec.partners import Filters

Name: TypeAlias = Annotated[str, Field(max_length=500, description="An id, or a name or number")]
Words: TypeAlias = Annotated[str, Field(max_length=300)]
Top: TypeAlias = Annotated[int, Field(ge=1, le=500)]
TopOrAll: TypeAlias = Annotated[int, Field(ge=0, description="0 gives all rows")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt filter must not pass for no filter

    def arguments(self) -> dict[str, Any]:
        return dict(self)


class Narrowing(Body):
    """Who may be listed."""

    subtopic: Words = ""
    active_since: Annotated[int, Field(ge=1800, le=9999)] | None = None
    countries: Annotated[list[Words], Field(max_length=300)] = []
    staff: Annotated[list[Name], Field(max_length=50_000)] | None = None


class Filtered(Body):
    filters: Narrowing = Narrowing()

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"filters": Filters(**self.filters.arguments())}


class OwnTopic(Body):
    inventor: Name
    topic: str = ""


class Search(OwnTopic):
    company: Name | None = None


class Pair(Search):
    candidate: Name


class PartnerAnswer(Pair):
    relevant: bool


class GroupSearch(Filtered, Search):
    new: bool = False
    on_board: Annotated[list[Name], Field(max_length=30)] = []


class PartnerSearch(GroupSearch):
    top: Top = 10
    apart: bool = False
    save: bool = True


class TeamSearch(GroupSearch):
    size: int = 3


class ExpertSearch(Filtered):
    topic: str
    company: Name | None = None
    top: Top = 10


class SubtopicSearch(Body):
    topic: str
    inventor: Name | None = None
    company: Name | None = None
    top: Top = 8


class LicensingSearch(Body):
    owner: Name | None = None
    top: TopOrAll = 10
    save: bool = True


class LeadSearch(LicensingSearch):
    patents: Annotated[list[Name], Field(max_length=1000)] = []
    text: str | None = None
    unlinked: bool = False


class OfferSearch(LicensingSearch):
    company: Name | None = None
    description: str | None = None
    any_owner: bool = False
    include_dead: bool = False


class PortfolioReview(LicensingSearch):
    include_dead: bool = False


class Match(Body):
    patent: Name
    company: Name


class LicensingAnswer(Match):
    relevant: bool


class Letters(Body):
    letters: Words


class SignIn(Body):
    secret: Annotated[str, Field(max_length=1000)]
