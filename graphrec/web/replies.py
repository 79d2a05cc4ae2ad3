"""Results as JSON or CSV, and faults as a message that never repeats the request."""

import io
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from pydantic_core import to_json

from graphrec.errors import DatabaseError, GraphrecError, NotFoundError
from graphrec.table import Table

Row = TypeVar("Row")
Format: TypeAlias = Literal["json", "csv"]
Responses: TypeAlias = dict[int | str, dict[str, Any]]


class Listing(BaseModel, Generic[Row]):
    """Rows, and notes on how to read them."""

    title: str
    rows: list[Row]
    notes: list[str]


class Fault(BaseModel):
    """`detail` names the cause and the next step; `matches` are what a name might mean."""

    detail: str
    matches: list[str] = []


FAULTS: Responses = {
    "4XX": {"model": Fault, "description": "The request cannot be answered as it is"},
    503: {"model": Fault, "description": "Neo4j cannot be reached or used"},
}
ALSO_CSV: Responses = {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}


def listing(table: Table[Any], output_format: Format = "json") -> Response:
    """A table in the shape of `Listing`, or as a sheet."""
    if output_format == "json":
        return _json({"title": table.title, "rows": table.rows, "notes": table.notes})
    sheet = io.StringIO()
    table.to_csv(sheet)
    # Without the byte order mark, Excel garbles every name that is not ASCII.
    return Response(sheet.getvalue().encode("utf-8-sig"), media_type="text/csv")


def fault(status: int, detail: str, matches: tuple[str, ...] = ()) -> Response:
    return _json(Fault(detail=detail, matches=list(matches)), status)


async def explained(_: Request, error: GraphrecError) -> Response:
    if isinstance(error, NotFoundError):
        return fault(404, str(error).partition("\n")[0], error.matches)
    return fault(503 if isinstance(error, DatabaseError) else 400, str(error))


async def malformed(_: Request, error: RequestValidationError) -> Response:
    """FastAPI's own reply would quote the offending value."""
    problems = [
        f"{'.'.join(map(str, problem['loc'][1:]))[:40] or 'body'}: {problem['msg']}."
        for problem in error.errors()[:5]
    ]
    return fault(422, " ".join(problems))


def _json(content: Any, status: int = 200) -> Response:
    return Response(to_json(content, inf_nan_mode="null"), status, media_type="application/json")
