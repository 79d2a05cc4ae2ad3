"""A dataclass of arrays in one file, which is used only for the state it was made from."""

import contextlib
import json
import zipfile
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import numpy as np
from scipy import sparse

from graphrec.graph.folders import replacing
from graphrec.text.vectors import Vocabulary

T = TypeVar("T")

_SPARSE_PARTS = ("data", "indices", "indptr", "shape")


def save(path: Path, stamp: str, value: object) -> None:
    """Keep `value` if the disk allows; without the file, the next command is only slower."""
    arrays: dict[str, Any] = {}
    plain: dict[str, Any] = {"stamp": stamp}

    def put(name: str, part: Any) -> None:
        if is_dataclass(part):
            for field in fields(part):
                put(f"{name}.{field.name}", getattr(part, field.name))
        elif sparse.issparse(part):
            arrays.update({f"{name}.{piece}": getattr(part, piece) for piece in _SPARSE_PARTS})
        elif isinstance(part, np.ndarray):
            arrays[name] = part
        else:
            plain[name] = list(part) if isinstance(part, Vocabulary) else part

    put("", value)
    with contextlib.suppress(OSError), replacing(path) as file:
        np.savez(file, plain=np.frombuffer(json.dumps(plain).encode(), np.uint8), **arrays)


def load(path: Path, stamp: str, kind: type[T]) -> T | None:
    """What was saved under `stamp`, or None if the file is missing, damaged or out of date."""

    def get(name: str, hint: Any) -> Any:
        if isinstance(hint, type) and is_dataclass(hint):
            hints = get_type_hints(hint)
            return hint(*(get(f"{name}.{field.name}", hints[field.name]) for field in fields(hint)))
        if hint is sparse.csr_array:
            *parts, shape = (arrays[f"{name}.{piece}"] for piece in _SPARSE_PARTS)
            return sparse.csr_array(tuple(parts), tuple(shape))
        if hint is Vocabulary:
            return Vocabulary.of(plain[name])
        return plain[name] if name in plain else arrays[name]

    try:
        with path.open("rb") as file, np.load(file) as arrays:
            plain = json.loads(arrays["plain"].tobytes())
            return get("", kind) if plain["stamp"] == stamp else None
    except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile):
        return None
