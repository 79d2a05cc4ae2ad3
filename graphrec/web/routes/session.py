"""Signing a browser in, on a server that has a secret."""

from fastapi import APIRouter, Request, Response

from graphrec.web.guard import COOKIE, Secret
from graphrec.web.questions import SignIn
from graphrec.web.replies import fault


def routes(secret: Secret) -> APIRouter:
    router = APIRouter(tags=["session"])

    @router.post("/session", status_code=204)
    async def sign_in(body: SignIn, request: Request) -> Response:
        """Trade the secret for a cookie that lasts until the browser closes."""
        if not secret.matches(body.secret.encode()):
            return fault(403, "That is not the secret. Ask whoever runs this server.")
        reply, secure = Response(status_code=204), request.url.scheme == "https"
        reply.set_cookie(COOKIE, secret.cookie, httponly=True, samesite="strict", secure=secure)
        return reply

    return router
