"""From the paths that a user gives to the plain files inside them, however they are packed."""

import gzip
import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, partial
from pathlib import Path, PurePath, PurePosixPath
from typing import IO, TextIO, TypeAlias, cast

from graphrec.errors import InputError
from graphrec.sources import limits

StrPath: TypeAlias = str | os.PathLike[str]
Opener: TypeAlias = Callable[[], AbstractContextManager[IO[bytes]]]

# Larger files are bulk downloads, which are UTF-8 and must not be held in memory.
STREAM_ABOVE = 64 * limits.MB


_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError


class UnknownFileError(InputError):
    """A file is of no kind that was asked for. Inside a folder, such a file is passed over."""


class Kind(Enum):
    TEXT = auto()
    GZIP = auto()
    ZIP = auto()
    XLSX = auto()
    XLS = auto()
    PARQUET = auto()
    OTHER = auto()


_SIGNATURES = {
    (b"\x1f\x8b",): Kind.GZIP,
    (b"PK\x03\x04", b"PK\x05\x06"): Kind.ZIP,
    (b"\xd0\xcf\x11\xe0",): Kind.XLS,
    (b"PAR1",): Kind.PARQUET,
    (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"7z\xbc\xaf", b"Rar!"): Kind.OTHER,
}


@dataclass(frozen=True)
class Source:
    """One unpacked file."""

    name: str
    kind: Kind
    size: int
    allowance: int  # the bytes that it may unpack to, if it is a workbook or Parquet
    open: Opener

    def read(self) -> bytes:
        with reporting_damage(self.name), self.open() as file:
            return file.read()

    @contextmanager
    def text(self) -> Iterator[TextIO]:
        """The file as text, with its line ends as they are."""
        opener = self.open if self.size > STREAM_ABOVE else lambda: io.BytesIO(self._as_utf8)
        with reporting_damage(self.name), opener() as file:
            yield io.TextIOWrapper(file, encoding="utf-8-sig", newline="")

    @cached_property
    def head(self) -> str:
        """Enough of the text to tell its format by."""
        with self.text() as text:
            return text.read(200_000)

    @cached_property
    def _as_utf8(self) -> bytes:
        from bs4.dammit import UnicodeDammit

        text = UnicodeDammit(self.read(), user_encodings=["utf-8"]).unicode_markup or ""
        return text.encode(errors="replace")


@contextmanager
def reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is not UTF-8 throughout. Save it as UTF-8.") from error
    except PermissionError as error:
        raise InputError(f"{name} may not be read. Close it, or check its permissions.") from error
    except _DAMAGE as error:
        raise InputError(f"{name} is damaged or cut short ({error}). Download it again.") from error


def sources(path: StrPath, stack: ExitStack) -> Iterator[Source]:
    """Every file at or under a path, in name order, leaving out hidden and temporary ones.

    Zip archives stay open, and their members readable, until `stack` is closed.
    """
    top = Path(path)
    if not top.exists():
        raise InputError(f"There is no file or folder named {top}.")
    if top.is_dir():
        found = (file for file in top.rglob("*") if not _hidden(file.relative_to(top)))
        for file in sorted(filter(Path.is_file, found)):
            yield from sources(file, stack)
    elif top.is_file():
        yield from _unpack(str(top), lambda: top.open("rb"), top.stat().st_size, stack)
    else:  # a pipe, which can be read only once
        data = top.read_bytes()
        yield from _unpack(str(top), lambda: io.BytesIO(data), len(data), stack)


def _hidden(path: PurePath) -> bool:
    return any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)


def _unpack(name: str, opener: Opener, size: int, stack: ExitStack) -> Iterator[Source]:
    return _Unpacker(limits.expansion_allowed(size), stack).unpack(name, opener, size)


@dataclass
class _Unpacker:
    """Opens the archives in one file, which share one allowance however deep they lie."""

    allowance: int
    stack: ExitStack

    def unpack(self, name: str, opener: Opener, size: int, depth: int = 0) -> Iterator[Source]:
        if depth > limits.ARCHIVE_DEPTH:
            raise InputError(f"{name} is packed over {limits.ARCHIVE_DEPTH} deep. Unpack it first.")
        with reporting_damage(name), opener() as file:
            kind = _kind(file.read(512))
            file.seek(0)
            if kind is Kind.GZIP:  # gzip does not state its size, so measure it
                size = self._spend(
                    name, gzip.GzipFile(fileobj=file, mode="rb").seek(self.allowance + 1)
                )
                yield from self.unpack(name, partial(_open_gzip, opener), size, depth + 1)
            elif kind is not Kind.ZIP:
                yield Source(name, kind, size, self.allowance, opener)
            elif document := _document_kind(zipfile.ZipFile(file)):
                yield Source(name, document, size, self.allowance, opener)
            else:
                archive = zipfile.ZipFile(self.stack.enter_context(opener()))
                members = _members(name, archive)
                self._spend(name, sum(member.file_size for member in members))
                for member in members:
                    inner = partial(archive.open, member), member.file_size, depth + 1
                    yield from self.unpack(f"{name}/{member.filename}", *inner)

    def _spend(self, name: str, size: int) -> int:
        self.allowance -= size
        if self.allowance < 0:
            raise InputError(limits.expansion_message(name))
        return size


def _kind(head: bytes) -> Kind:
    unmarked = Kind.OTHER if b"\0" * 4 in head else Kind.TEXT
    return next((kind for marks, kind in _SIGNATURES.items() if head.startswith(marks)), unmarked)


def _document_kind(archive: zipfile.ZipFile) -> Kind | None:
    """Office documents are zip files too."""
    names = set(archive.namelist())
    if "xl/workbook.xml" in names:
        return Kind.XLSX
    return Kind.OTHER if names & {"[Content_Types].xml", "mimetype"} else None


def _members(name: str, archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    members = archive.infolist()
    if len(members) > limits.ARCHIVE_MEMBERS:
        raise InputError(f"{name} holds over {limits.ARCHIVE_MEMBERS:,} files. Unpack it first.")
    for member in members:
        locked = member.flag_bits & 1
        if locked or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(f"{name} has a password or an unusual compression. Unpack it first.")
    files = (m for m in members if m.file_size and not _hidden(PurePosixPath(m.filename)))
    return sorted(files, key=lambda member: member.filename)


@contextmanager
def _open_gzip(opener: Opener) -> Iterator[IO[bytes]]:
    with opener() as file, gzip.GzipFile(fileobj=file, mode="rb") as inner:
        yield cast(IO[bytes], inner)
