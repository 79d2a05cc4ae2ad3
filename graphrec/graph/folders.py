"""Where graphrec keeps its files, and how it writes them."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import platformdirs


def home_folder(home: str | Path | None = None) -> Path:
    """The local store's folder: `home`, GRAPHREC_HOME, or the user's data folder."""
    chosen = (
        home or os.environ.get("GRAPHREC_HOME") or platformdirs.user_data_dir("graphrec", False)
    )
    return Path(chosen).expanduser().resolve()


def download_folder() -> Path:
    """Where downloads are kept, once per user: GRAPHREC_CACHE, or the user's cache folder."""
    chosen = os.environ.get("GRAPHREC_CACHE") or platformdirs.user_cache_dir("graphrec", False)
    return Path(chosen).expanduser().resolve()


def private_folder(path: Path) -> Path:
    """Create `path`, if need be, for this user alone."""
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file for this user alone, which takes the place of `path` only once it is whole."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
