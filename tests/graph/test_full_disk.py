import shutil
import subprocess

import pytest

from graphrec.backup import backup
from graphrec.graph import open_local
from graphrec.graph.folders import DiskFullError
from graphrec.graph.server import LocalServer

ADD = "UNWIND range(1, 2000) AS n CREATE (:Search:_Graphrec {key: randomUUID()})"


@pytest.fixture
def small_disk(tmp_path):
    mount = ["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", tmp_path]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("a disk to fill needs the right to mount a tmpfs")
    yield tmp_path
    LocalServer(tmp_path / "home").stop()
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


def run(graph, statement):
    return graph.transaction(lambda tx: list(tx.execute(statement)))


def test_a_full_disk_is_named_and_the_next_command_recovers_once_there_is_room(small_disk):
    home, ballast = small_disk / "home", small_disk / "ballast"
    graph = open_local(home)
    run(graph, ADD)
    ballast.write_bytes(bytes(shutil.disk_usage(small_disk).free))
    for attempt in (
        lambda: backup(graph, small_disk / "backup"),
        lambda: run(graph, ADD),
        lambda: open_local(home),
        lambda: open_local(small_disk / "another"),
    ):
        with pytest.raises(DiskFullError, match="Free some space"):
            attempt()
    graph.close()
    assert not list(small_disk.glob("*backup*"))

    ballast.unlink()
    graph = open_local(home)
    assert run(graph, "MATCH (s:Search) RETURN count(s) AS kept") == [{"kept": 2000}]
    graph.close()
