"""The web page and the JSON API, both thin over the Python API."""

from graphrec.web.app import create_app
from graphrec.web.server import WebServer

__all__ = ["WebServer", "create_app"]
