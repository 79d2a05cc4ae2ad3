"""graphrec as users get it: installed in a new environment, and run outside the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from graphrec.graph.server import LocalServer

ROOT = Path(__file__).parents[2]
# uv installs in seconds what takes pip a minute.
UV = [sys.executable, "-m", "uv", "--quiet"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(autouse=True)
def _trust_what_the_system_trusts(monkeypatch):
    monkeypatch.setenv("UV_NATIVE_TLS", "1")


@pytest.fixture
def repository(tmp_path):
    """A new repository of the work tree's sources, uncommitted changes included."""
    folder = tmp_path / "repository"
    for name in ("graphrec", "cypher"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", *identity, "-c", "commit.gpgsign=false", "commit", "-m", "Sources", cwd=folder)
    return folder


@pytest.fixture
def home(tmp_path):
    yield tmp_path / "home"
    for record in tmp_path.glob("home*/**/neo4j/server.json"):
        LocalServer(record.parents[1]).stop()


def wheel(repository):
    run(*UV, "build", "--python", sys.executable, cwd=repository)  # by way of the sdist
    [built] = (repository / "dist").glob("*.whl")
    with zipfile.ZipFile(built) as archive:
        queries = {name for name in archive.namelist() if name.endswith(".cypher")}
    assert queries == {
        f"graphrec/{path.relative_to(repository).as_posix()}"
        for path in repository.glob("cypher/**/*.cypher")
    }
    return str(built)


def git_url(repository):
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_demo_runs_from_a_new_installation(source, repository, home, tmp_path):
    environment = tmp_path / "environment"
    run(*UV, "venv", "--python", sys.executable, environment, cwd=tmp_path)
    run(*UV, "pip", "install", "--python", environment, source(repository), cwd=tmp_path)
    repository.rename(tmp_path / "out-of-reach")

    graphrec = environment / ("Scripts" if os.name == "nt" else "bin") / "graphrec"
    demo = run(graphrec, "--home", home, "demo", cwd=tmp_path)
    assert "score" in demo.stdout
    assert "generated" in demo.stdout
