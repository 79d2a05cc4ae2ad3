"""The Cypher files, by name: "store/open" is cypher/store/open.cypher."""

import functools
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# The wheel carries the folder inside the package; a checkout keeps it at the top.
ROOT = _PACKAGE / "cypher" if (_PACKAGE / "cypher").is_dir() else _PACKAGE.parent / "cypher"


@functools.cache
def text(name: str) -> str:
    """A file as it is written."""
    return (ROOT / f"{name}.cypher").read_text(encoding="utf-8")


def names(folder: str) -> list[str]:
    return sorted(f"{folder}/{path.stem}" for path in (ROOT / folder).glob("*.cypher"))


def pinned(statement: str) -> str:
    """A statement that keeps its meaning on servers whose default is a later Cypher."""
    return f"CYPHER 5 {statement}"
