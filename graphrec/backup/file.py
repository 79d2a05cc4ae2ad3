"""The backup file: gzipped JSON Lines, laid out as docs/backup.md describes."""

import contextlib
import gzip
import json
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, TypeAlias

from graphrec.errors import InputError
from graphrec.graph.schema import SCHEMA, node_labels
from graphrec.progress import track

Entry: TypeAlias = dict[str, Any]

FORMAT = 1
LONGEST_LINE = 256 << 20  # bytes; a model is the largest entry
# Other types between graphrec's nodes were put there by someone else.
RELATIONSHIP_TYPES = [
    "ASSIGNED_TO",
    "CO_INVENTED",
    "FEEDBACK",
    "INTERESTED_IN",
    "INVENTED",
    "INVENTS_FOR",
    "MATCHED",
    "PART_OF",
    "RECOMMENDED",
    "SEARCHED",
    "SET_ASIDE",
]

_SIGNATURE = b'{"graphrec_backup":'


@dataclass(frozen=True)
class Summary:
    """What a backup holds."""

    file: str
    created: str
    patents: int
    inventors: int
    companies: int
    feedback: int
    nodes: int
    relationships: int

    @classmethod
    def of(cls, path: Path, created: str, counts: Counter[str]) -> "Summary":
        """`counts` are by label and by relationship type."""
        links = sum(counts[name] for name in RELATIONSHIP_TYPES)
        named = (counts[name] for name in ("Patent", "Inventor", "Company", "FEEDBACK"))
        patents, inventors, companies, feedback = named
        nodes = counts.total() - links
        return cls(str(path), created, patents, inventors, companies, feedback, nodes, links)


def append(file: IO[bytes], entries: Iterable[Entry]) -> None:
    """Add entries as one gzip member; members in a row read as one file."""
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_refuse).encode
    with gzip.open(file, "wt", compresslevel=3, encoding="utf-8", newline="\n") as lines:
        lines.writelines(f"{encode(entry)}\n" for entry in entries)


def kind(entry: Entry) -> str:
    """A node's label or a relationship's type."""
    return str(entry.get("label") or entry["type"])


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(len(_SIGNATURE)) == _SIGNATURE
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def check(path: Path) -> Entry:
    """Read a whole backup, raise unless it is sound, and return its header and its counts."""
    if not is_backup(path):
        raise InputError(f"{path} is not a graphrec backup. To read patents, use `graphrec load`.")
    with _damage_explained(path):
        lines = entries(path)
        header, _ = next(lines)
        if header["graphrec_backup"] > FORMAT or header["store"]["schema"] > SCHEMA:
            raise InputError(
                f"{path} comes from a newer graphrec. Nothing was changed. Upgrade graphrec."
            )
        counts: Counter[str] = Counter()
        labels = node_labels()
        for entry, _ in track(lines, "Checking"):
            if "counts" in entry:
                if entry["counts"] == counts and next(lines, None) is None:
                    return {"created": header["created"], "store": header["store"], **entry}
                break
            if not _is_well_formed(entry, labels):
                break
            counts[kind(entry)] += 1
        raise ValueError("unexpected entries")


def entries(path: Path) -> Iterator[tuple[Entry, int]]:
    """Each line's entry and its size in bytes."""
    with gzip.open(path) as file:
        while line := file.readline(LONGEST_LINE):
            yield json.loads(line), len(line)


def _is_well_formed(entry: Entry, labels: list[str]) -> bool:
    if "label" in entry:
        return entry["label"] in labels and isinstance(entry["properties"]["key"], str | int)
    return (
        entry["type"] in RELATIONSHIP_TYPES
        and len(entry["from"]) == len(entry["to"]) == 2
        and isinstance(entry["properties"], dict)
    )


@contextlib.contextmanager
def _damage_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{path} is damaged or cut short. Nothing was changed. Use another copy of it."
        ) from error


def _refuse(value: object) -> None:
    raise InputError(
        f"Something else put a {type(value).__name__} property on one of graphrec's nodes or "
        "relationships, and a backup holds only text, numbers and lists. Remove that property."
    )
