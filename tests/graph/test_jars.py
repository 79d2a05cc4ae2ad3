import functools
import hashlib
import socket
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from graphrec.errors import DatabaseError
from graphrec.graph.jars import Jar, fetch, locked_jars
from graphrec.graph.launch import VERSION

CONTENTS = {"org.example:plain:1.0": b"plain" * 99, "org.example:native:2.0:linux": b"native" * 99}
JARS = [Jar(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in CONTENTS.items()]


@pytest.fixture
def repository(tmp_path):
    for jar in JARS:
        path = tmp_path / "repository" / jar.maven_path
        path.parent.mkdir(parents=True)
        path.write_bytes(CONTENTS[jar.coordinates])
    return tmp_path / "repository"


@pytest.fixture
def mirror(repository):
    handler = functools.partial(SimpleHTTPRequestHandler, directory=repository)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def complete(folder):
    names = {path.name for path in folder.iterdir()} - {"download.lock"}
    return names == {"plain-1.0.jar", "native-2.0-linux.jar"} and all(j.is_in(folder) for j in JARS)


def test_the_lock_names_the_server_and_its_browser():
    coordinates = [jar.coordinates for jar in locked_jars()]
    assert f"org.neo4j:neo4j:{VERSION}" in coordinates
    assert any(name.startswith("org.neo4j.client:neo4j-browser:") for name in coordinates)
    assert len({jar.name for jar in locked_jars()}) == len(coordinates)


def test_jars_come_from_a_mirror_a_repository_folder_or_a_flat_folder(mirror, repository, tmp_path):
    for name, source in [("a", mirror), ("b", repository), ("c", tmp_path / "a")]:
        fetch(JARS, tmp_path / name, str(source))
        assert complete(tmp_path / name)


def test_only_a_damaged_jar_is_fetched_again(mirror, repository, tmp_path):
    fetch(JARS, tmp_path / "jars", mirror)
    (tmp_path / "jars" / JARS[0].name).write_bytes(b"cut sh")
    (repository / JARS[1].maven_path).unlink()
    fetch(JARS, tmp_path / "jars", mirror)
    assert complete(tmp_path / "jars")


def test_a_jar_that_fails_its_checksum_is_never_kept(mirror, repository, tmp_path):
    (repository / JARS[0].maven_path).write_bytes(b"<html>Please sign in to the Wi-Fi</html>")
    with pytest.raises(DatabaseError, match=r"plain-1\.0\.jar .* does not match its checksum"):
        fetch(JARS, tmp_path / "jars", mirror)
    assert not list((tmp_path / "jars").glob("*plain*"))


def test_a_missing_jar_is_explained_without_the_mirrors_password(mirror, repository, tmp_path):
    (repository / JARS[0].maven_path).unlink()
    with pytest.raises(DatabaseError, match="answered 404") as caught:
        fetch(JARS, tmp_path / "jars", mirror.replace("//", "//me:hunter2@"))
    assert "hunter2" not in str(caught.value)
    with pytest.raises(DatabaseError, match=r"lacks plain-1\.0\.jar"):
        fetch(JARS, tmp_path / "jars", str(repository))


def test_a_first_run_without_a_network_says_what_to_do(
    run_cli, private_server, tmp_path, monkeypatch
):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("GRAPHREC_JARS", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("GRAPHREC_CACHE", str(tmp_path))
        result = run_cli("db", "start")
    assert result.exit_code == 1
    assert "Cannot download Neo4j" in result.stderr and "GRAPHREC_JARS" in result.stderr
    assert private_server.running() is None
