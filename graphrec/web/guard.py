"""Who may ask, and what a browser may do with the reply."""

import hmac
import ipaddress
import traceback

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from graphrec.errors import InputError
from graphrec.progress import log
from graphrec.web.replies import fault

SHORTEST_SECRET = 16
COOKIE = "graphrec"
MAKE_A_SECRET = '`python -c "import secrets; print(secrets.token_urlsafe())"` makes one.'

_WITHOUT_DATA = ("/", "/api/session")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Secret:
    """What everyone must know. Programs send it as a bearer token; browsers get a cookie for it."""

    def __init__(self, text: str) -> None:
        if len(text) < SHORTEST_SECRET:
            raise InputError(
                f"The secret needs at least {SHORTEST_SECRET} characters. {MAKE_A_SECRET}"
            )
        self._text = text.encode()
        self.cookie = hmac.new(self._text, b"session", "sha256").hexdigest()

    def matches(self, given: bytes) -> bool:
        return hmac.compare_digest(given, self._text)

    def admits(self, request: Request) -> bool:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return self.matches(token.encode("latin-1"))
        return hmac.compare_digest(request.cookies.get(COOKIE, "").encode(), self.cookie.encode())


class Guard:
    """Middleware that turns away strangers and other sites, and keeps ideas out of the log."""

    def __init__(self, app: ASGIApp, secret: Secret | None) -> None:
        self._app, self._secret = app, secret

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started = False

        async def send_guarded(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            await (self._refusal(Request(scope)) or self._app)(scope, receive, send_guarded)
        except Exception as error:
            if started:
                raise
            log_crash(error)
            reply = fault(500, "graphrec failed unexpectedly. The server's log says where.")
            await reply(scope, receive, send_guarded)

    def _refusal(self, request: Request) -> Response | None:
        path, host = request.scope["path"], request.headers.get("host", "").lower()
        # Any site can point its own name at loopback. A secret makes that useless.
        if not self._secret and not is_loopback(_without_port(host)):
            return fault(403, "Open graphrec as localhost, or start it with GRAPHREC_SECRET set.")
        own_origins = (None, f"http://{host}", f"https://{host}")
        from_elsewhere = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if request.headers.get("origin") not in own_origins or (from_elsewhere and path != "/"):
            return fault(403, "graphrec does not answer requests from other sites.")
        is_open = path in _WITHOUT_DATA or path.startswith("/static/")
        if self._secret and not is_open and not self._secret.admits(request):
            reply = fault(401, "Send the server's secret as `Authorization: Bearer SECRET`.")
            reply.headers["WWW-Authenticate"] = "Bearer"
            return reply
        return None


def log_crash(error: Exception) -> None:
    """Log where a bug struck, without its message, which might quote an idea."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("Unexpected %s at:\n%s", type(error).__name__, frames)


def _without_port(host: str) -> str:
    name, _, port = host.rpartition(":")
    return (name if port.isdigit() else host).strip("[]")
