"""Neo4j's jars: fetched once per user, and checked against the sums in jars.lock."""

import hashlib
import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from graphrec.errors import DatabaseError
from graphrec.graph.folders import download_folder, replacing
from graphrec.progress import log, track

if TYPE_CHECKING:
    import requests
    from tqdm import tqdm

LOCK_FILE = Path(__file__).with_name("jars.lock")
_OTHER_SOURCE = "or set GRAPHREC_JARS to a Maven mirror or a folder of the jars"


@dataclass(frozen=True)
class Jar:
    coordinates: str  # group:artifact:version[:classifier]
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return "-".join(self.coordinates.split(":")[1:]) + ".jar"

    @property
    def maven_path(self) -> str:
        group, artifact, version, *_ = self.coordinates.split(":")
        return "/".join([*group.split("."), artifact, version, self.name])

    def is_in(self, folder: Path) -> bool:
        path = folder / self.name
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256


def locked_jars() -> list[Jar]:
    rows = (line.split() for line in LOCK_FILE.read_text().splitlines() if line[0] != "#")
    return [Jar(coordinates, int(size), sha256) for coordinates, size, sha256 in rows]


def install() -> Path:
    """The folder that holds exactly the locked jars. Missing and damaged ones are fetched."""
    jars = locked_jars()
    edition = hashlib.sha256("".join(jar.sha256 for jar in jars).encode()).hexdigest()[:12]
    folder = download_folder() / f"neo4j-{edition}"
    fetch(jars, folder, os.environ.get("GRAPHREC_JARS", ""))
    return folder


def fetch(jars: list[Jar], folder: Path, source: str = "") -> None:
    """Complete `folder` from `source`: a Maven mirror, a folder, or by default Maven Central."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "download.lock"):
        if missing := [jar for jar in jars if not jar.is_in(folder)]:
            _download(missing, folder, source)


def _download(jars: list[Jar], folder: Path, source: str) -> None:
    import requests
    from jgo.constants import MAVEN_CENTRAL_URL

    source = source or MAVEN_CENTRAL_URL
    shown = re.sub(r"//.*@", "//", source)  # a mirror's address may hold a password
    size = sum(jar.size for jar in jars)
    log.info("Downloading Neo4j, once (%.0f MB)...", size / 1e6)
    bar: tqdm[None] = track(None, "Neo4j", total=size, unit="B", unit_scale=True)

    def save(jar: Jar) -> None:
        digest = hashlib.sha256()
        with replacing(folder / jar.name) as file:
            for chunk in _chunks(jar, source, session):
                digest.update(chunk)
                file.write(chunk)
                bar.update(len(chunk))
                if file.tell() > jar.size:
                    break
            if digest.hexdigest() != jar.sha256:
                raise DatabaseError(
                    f"{jar.name} from {shown} does not match its checksum, so it was discarded. "
                    f"Try again, {_OTHER_SOURCE}."
                )

    try:
        with bar, requests.Session() as session, ThreadPoolExecutor(6) as pool:
            list(pool.map(save, jars))  # the first failure cancels the rest
    except requests.RequestException as error:
        raise DatabaseError(
            f"Cannot download Neo4j from {shown}: {_reason(error)}. Check your network and proxy "
            f"and try again, {_OTHER_SOURCE}. What has arrived is kept."
        ) from None  # the cause would show the mirror's password


def _chunks(jar: Jar, source: str, session: "requests.Session") -> Iterator[bytes]:
    if source.startswith(("http://", "https://")):
        address = f"{source.rstrip('/')}/{jar.maven_path}"
        with session.get(address, stream=True, timeout=(5, 20)) as response:
            response.raise_for_status()
            yield from response.iter_content(1 << 18)
        return
    places = [Path(source).expanduser() / name for name in (jar.name, jar.maven_path)]
    if not (path := next(filter(Path.is_file, places), None)):
        raise DatabaseError(f"The folder that GRAPHREC_JARS names, {source}, lacks {jar.name}.")
    yield path.read_bytes()


def _reason(error: "requests.RequestException") -> str:
    import requests

    if error.response is not None:
        return f"it answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.exceptions.SSLError):
        return "its certificate is not trusted (REQUESTS_CA_BUNDLE can name your company's)"
    return "the connection failed"
