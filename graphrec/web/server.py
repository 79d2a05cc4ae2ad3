"""The application on a socket."""

import contextlib
import socket
import threading
from collections.abc import Iterator
from pathlib import Path

import uvicorn

from graphrec.errors import InputError
from graphrec.store import Store
from graphrec.web.app import create_app
from graphrec.web.guard import MAKE_A_SECRET, is_loopback

LOOPBACK = "127.0.0.1"


class WebServer:
    """Listens from the moment that it is made, so `url` can be handed out at once."""

    def __init__(
        self,
        store: Store,
        host: str = LOOPBACK,
        port: int = 0,
        *,
        secret: str | None = None,
        certificate: Path | None = None,
        key: Path | None = None,
    ) -> None:
        """Port 0 takes any free one. `certificate` and `key` are PEM files, and turn on HTTPS."""
        if not secret and not is_loopback(host):
            raise InputError(
                f"On {host or 'every address'}, others could read and change the store. Set "
                f"GRAPHREC_SECRET to a secret that users must enter; {MAKE_A_SECRET}"
            )
        config = uvicorn.Config(
            create_app(store, secret),
            ws="none",
            access_log=False,
            log_config=None,
            server_header=False,
            timeout_keep_alive=120,  # a client that pauses between requests keeps its connection
            timeout_graceful_shutdown=5,
            ssl_certfile=certificate,
            ssl_keyfile=key,
        )
        try:
            config.load()
        except OSError as error:
            raise InputError(
                f"{certificate} and its key must be PEM files that belong together: {error}"
            ) from error
        self._server = uvicorn.Server(config)
        self._socket = _listen(host, port)
        name = f"[{host}]" if ":" in host else host
        self.url = f"http{'s' * config.is_ssl}://{name}:{self._socket.getsockname()[1]}"

    def run(self) -> None:
        """Answer requests until the process is interrupted."""
        with self._socket, contextlib.suppress(KeyboardInterrupt):
            self._server.run([self._socket])

    @contextlib.contextmanager
    def in_background(self) -> Iterator[str]:
        """Answer from another thread while the block lasts, and give it the address."""
        thread = threading.Thread(target=self.run, name="graphrec web", daemon=True)
        thread.start()
        try:
            yield self.url
        finally:
            self._server.should_exit = True
            thread.join()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise InputError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. "
            "Choose another with --port or --host."
        ) from error
    # Connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
