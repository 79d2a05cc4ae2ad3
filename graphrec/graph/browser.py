"""Ready queries for Neo4j Browser, and links that open them there."""

import json
import re
from urllib.parse import quote, urlencode

from graphrec.graph import queries
from graphrec.graph.launch import USERNAME
from graphrec.graph.server import Address


def ready_query(name: str, **keys: str) -> str:
    """cypher/browser/NAME.cypher with its parameters filled in, since a link cannot set any."""

    def fill(match: re.Match[str]) -> str:
        return _literal(keys[match[1]]) if match[1] else match[0]

    return re.sub(r"//.*|\$(\w+)", fill, queries.text(f"browser/{name}")).strip()


def link(address: Address, query: str) -> str:
    """An address that opens Browser on this server, with `query` in its editor."""
    server = address.uri.replace("://", f"://{USERNAME}@")
    arguments = {"dbms": server, "cmd": "edit", "arg": query}
    return f"{address.browser_url}?{urlencode(arguments, quote_via=quote)}"


def _literal(text: str) -> str:
    # Cypher expands \uXXXX before it parses, even after an escaped backslash.
    return json.dumps(text, ensure_ascii=False).replace("\\\\u", '\\\\" + "u')
