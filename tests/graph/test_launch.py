import errno

import pytest

from graphrec.graph import launch
from graphrec.graph.folders import DiskFullError, replacing


def test_a_server_is_recognised_by_any_name_of_its_folder(tmp_path):
    (folder := tmp_path / "neo4j").mkdir()
    assert launch.is_home_argument(launch.home_argument(folder / ".." / "neo4j"), folder)
    assert not launch.is_home_argument(launch.home_argument(tmp_path), folder)


def test_java_options_keep_their_backslashes():
    assert launch._split(r'-Da=C:\tmp -Db="C:\My Files"') == [r"-Da=C:\tmp", r"-Db=C:\My Files"]


def test_a_full_disk_is_an_os_error_that_caches_may_pass_over(tmp_path):
    with pytest.raises(OSError, match="Free some space") as raised, replacing(tmp_path / "cache"):
        raise OSError(errno.ENOSPC, "full")
    assert raised.type is DiskFullError
