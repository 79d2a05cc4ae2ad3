"""The application: routes, faults and the page's files, behind the guard."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from graphrec.errors import GraphrecError
from graphrec.store import Store
from graphrec.web import replies
from graphrec.web.guard import Guard, Secret
from graphrec.web.routes import directory, licensing, partners, session
from graphrec.web.upkeep import Upkeep

LARGEST_REQUEST = 4_000_000  # bytes: the longest idea beside the longest staff list
STATIC = Path(__file__).with_name("static")

# Windows takes this from its registry, and browsers refuse a module of any other type.
mimetypes.add_type("text/javascript", ".js")


def create_app(store: Store, secret: str | None = None) -> FastAPI:
    """An ASGI application on `store`. Without a `secret` it answers only to loopback's names."""
    key, upkeep = Secret(secret) if secret else None, Upkeep(store.partners)
    app = FastAPI(
        title="graphrec",
        summary="Find co-inventors and likely licensees. Ideas travel in POST bodies only.",
        version=version("graphrec"),
        docs_url=None,  # both pages load their scripts from another host
        redoc_url=None,
        telemetry={"exclude": lambda _: True, "auto_configure": False},
        max_body_size=LARGEST_REQUEST,
        lifespan=upkeep.running,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={
            GraphrecError: replies.explained,
            RequestValidationError: replies.malformed,
        },
    )
    app.add_middleware(Guard, secret=key)
    routers = [partners.routes(store, upkeep), licensing.routes(store), directory.routes(store)]
    for router in [*routers, session.routes(key)] if key else routers:
        app.include_router(router, prefix="/api", responses=replies.FAULTS)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    async def page(request: Request) -> Response:
        if key and not key.admits(request):
            return FileResponse(STATIC / "sign-in.html", 401, {"WWW-Authenticate": "Bearer"})
        return FileResponse(STATIC / "index.html")

    return app
