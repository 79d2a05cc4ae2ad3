"""The local Neo4j: one process per store, shared by all commands and outliving them."""

import contextlib
import json
import re
import secrets
import socket
import subprocess
import sys
import time
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import psutil

from graphrec.errors import DatabaseError
from graphrec.graph import launch
from graphrec.graph.folders import (
    DiskFullError,
    disk_is_full,
    home_folder,
    private_folder,
    replacing,
)
from graphrec.progress import log

START_SECONDS = 600  # recovery after a crash in a large load can take minutes
STOP_SECONDS = 120


@dataclass(frozen=True)
class Address:
    """Where a server listens. The pid is recorded only once it takes connections."""

    bolt_port: int
    http_port: int
    pid: int | None = None

    @property
    def uri(self) -> str:
        return f"bolt://127.0.0.1:{self.bolt_port}"

    @property
    def browser_url(self) -> str:
        return f"http://127.0.0.1:{self.http_port}/browser/"


class LocalServer:
    """The server of the store in `home`, whether or not it is running."""

    def __init__(self, home: str | Path | None = None) -> None:
        self.home = home_folder(home)
        self.folder = self.home / "neo4j"
        self.log_file = self.folder / "logs" / "console.log"
        self._address_file = self.folder / "server.json"
        self._password_file = self.folder / "password"

    @property
    def password(self) -> str:
        try:
            return self._password_file.read_text(encoding="utf-8").strip()
        except FileNotFoundError:
            raise DatabaseError(
                f"The local store's password file is missing. Put back {self._password_file}, "
                "or restore a backup into a new folder with --home."
            ) from None

    def running(self) -> Address | None:
        """The server's address, if it is up. A pid that now belongs to another does not count."""
        address = self._recorded()
        return address if address and address.pid and self._is_ours(address.pid) else None

    def start(self) -> Address:
        """Return the running server's address, downloading and starting it first if need be."""
        if address := self.running():
            return address
        with self._turn():
            return self.running() or self._bring_up()

    def stop(self) -> bool:
        """Shut the server down cleanly. False if it was not running."""
        if not self.folder.exists():
            return self._end_process(gently=False)
        with self._turn():
            # On a full disk, a clean shutdown would retry its last write for ever.
            return self._end_process(gently=not disk_is_full(self.folder))

    def restart(self, halted: Address) -> Address:
        """Replace the server at `halted`, unless another command already has."""
        with self._turn():
            if self.running() == halted:
                self._end_process(gently=False)
        return self.start()

    def environment(self) -> dict[str, str]:
        """The variables with which any client reaches this server, which is started if need be."""
        return {
            "NEO4J_URI": self.start().uri,
            "NEO4J_USERNAME": launch.USERNAME,
            "NEO4J_PASSWORD": self.password,
        }

    def _turn(self) -> contextlib.AbstractContextManager[Any]:
        from filelock import FileLock

        return FileLock(private_folder(self.folder) / "server.lock")

    def _bring_up(self) -> Address:
        address, pid = self._recorded(), self._find_process()
        # A process found here was left starting by a command that has since been interrupted,
        # or else it still serves a folder that was deleted under it.
        if pid and not address:
            _end(pid, gently=False)
        if not (pid and address):
            address = _free_address(preferred=address)
            pid = self._launch(address)
        self._await_start(pid)
        return self._record(replace(address, pid=pid))

    def _launch(self, address: Address) -> int:
        from graphrec.graph import jars

        if disk_is_full(self.folder):
            raise DiskFullError(self.folder)
        command = launch.command(self.folder, jars.install())
        log.info("Starting the local Neo4j. It keeps running until `graphrec db stop`.")
        for name in ("conf", "logs", "web", "data/dbms"):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        if not (self.folder / "data" / "databases").exists():
            password = secrets.token_hex(16)
            _save(self._password_file, password)
            _save(self.folder / "data" / "dbms" / "auth.ini", launch.initial_account(password))
        settings = launch.configuration(address.bolt_port, address.http_port)
        _save(self.folder / "conf" / "neo4j.conf", settings)
        self._record(address)
        with self.log_file.open("wb") as output:
            return _detach(command, self.folder, output.fileno())

    def _await_start(self, pid: int) -> None:
        deadline = time.monotonic() + START_SECONDS
        while b" Started." not in self.log_file.read_bytes():
            if disk_is_full(self.folder):
                _end(pid, gently=False)
                raise DiskFullError(self.folder)
            if not _is_alive(pid):
                raise DatabaseError(self._why_not_started())
            if time.monotonic() > deadline:
                raise DatabaseError(
                    f"The local Neo4j is still starting. Try again later, or see {self.log_file}."
                )
            time.sleep(0.05)

    def _why_not_started(self) -> str:
        output = self.log_file.read_text(encoding="utf-8", errors="replace")
        if "already in use" in output:
            return "Another program took the local Neo4j's port as it started. Try again."
        *_, cause = ["no reason given", *re.findall(r"(?:Exception|Error): (.+)", output)]
        return f"The local Neo4j did not start ({cause[:300].rstrip('.')}). See {self.log_file}."

    def _end_process(self, *, gently: bool) -> bool:
        if not (pid := self._find_process()):
            return False
        if address := self._recorded():
            with contextlib.suppress(DiskFullError):
                self._record(replace(address, pid=None))
        _end(pid, gently=gently)
        return True

    def _recorded(self) -> Address | None:
        try:
            return Address(**json.loads(self._address_file.read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return None

    def _record(self, address: Address) -> Address:
        _save(self._address_file, json.dumps(asdict(address)))
        return address

    def _find_process(self) -> int | None:
        return next(filter(self._is_ours, psutil.pids()), None)

    def _is_ours(self, pid: int) -> bool:
        try:
            arguments = psutil.Process(pid).cmdline()
            return any(launch.is_home_argument(argument, self.folder) for argument in arguments)
        except (psutil.Error, OSError):
            return False


def _save(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())


def _free_address(preferred: Address | None) -> Address:
    """The ports of the last run, so that clients find the server again, or else any free ones."""
    ports = []
    with contextlib.ExitStack() as held:
        for wanted in (preferred.bolt_port, preferred.http_port) if preferred else (0, 0):
            try:
                probe = socket.create_server(("127.0.0.1", wanted))
            except OSError:
                probe = socket.create_server(("127.0.0.1", 0))
            ports.append(held.enter_context(probe).getsockname()[1])
    return Address(*ports)


def _detach(command: list[str], folder: Path, output: int) -> int:
    """Start a process that neither Ctrl-C nor a closed terminal ends."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    return psutil.Popen(
        command,
        cwd=folder,
        env=launch.process_environment(),
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=output,
        start_new_session=True,
        creationflags=flags,
    ).pid


def _is_alive(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _end(pid: int, *, gently: bool) -> None:
    deadline = time.monotonic() + (STOP_SECONDS if gently else 0)
    with contextlib.suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        process.terminate()
        while _is_alive(pid):
            if time.monotonic() > deadline:
                process.kill()  # what was committed is in the log, and the next start recovers it
            time.sleep(0.05)
