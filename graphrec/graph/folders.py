"""Where graphrec keeps its files, and how it writes them."""

import contextlib
import errno
import functools
import os
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import platformdirs

from graphrec.errors import DatabaseError


class DiskFullError(DatabaseError, OSError):
    """Also an OSError, so that whoever can do without a file may pass over it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(f"The disk that holds {folder} is full. Free some space and try again.")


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


def disk_is_full(folder: Path) -> bool:
    """Whether too little is free for Neo4j to commit a batch."""
    return shutil.disk_usage(folder).free < 16 << 20


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file for this user alone, which takes the place of `path` only once it is whole."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.part")
    try:
        with open(draft, "xb", opener=functools.partial(os.open, mode=0o600)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise DiskFullError(path.parent) from error
        raise
    finally:
        draft.unlink(missing_ok=True)
