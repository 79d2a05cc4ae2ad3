"""The driver's errors, retold with their cause and the next step."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from neo4j import exceptions

from graphrec.errors import DatabaseError

SUPPORTED = "graphrec needs Neo4j 5.26 or later"
_SIGN_IN = {"AuthenticationRateLimit", "CredentialsExpired"}
_READ_ONLY = {"Forbidden", "ForbiddenOnReadOnlyDatabase", "WriteOnReadOnlyAccessDatabase"}
_DISK_FULL = ("No space left on device", "not enough space on the disk", "Disk quota exceeded")


class ReadOnlyError(DatabaseError):
    """The account may not write."""


@dataclass(frozen=True)
class Place:
    """A server as messages name it. Only graphrec's own server has a `log`."""

    name: str
    log: Path | None = None

    @contextlib.contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn the driver's errors into DatabaseError."""
        try:
            yield
        except (exceptions.Neo4jError, exceptions.DriverError) as error:
            kind = ReadOnlyError if _code(error) in _READ_ONLY else DatabaseError
            raise kind(self._explain(error)) from error

    def _explain(self, error: Exception) -> str:
        refusal = error if isinstance(error, exceptions.Neo4jError) else None
        code = _code(error)
        said = (refusal.message or "") if refusal else str(error)
        if says_disk_full(said):
            return f"The disk of {self.name} is full. Free some space, then {self._restart}."
        if isinstance(error, exceptions.UnsupportedServerProduct):
            return f"The server behind {self.name} is another product. {SUPPORTED}."
        if refusal is None:
            return self._unreachable(said)
        if isinstance(error, exceptions.AuthError) or code in _SIGN_IN:
            return self._sign_in_refused(code)
        if code in _READ_ONLY:
            return (
                f"This command has to write, but {self.name} is read-only for this account. "
                "Use an account that may write; `recommend --no-save` needs none."
            )
        if code == "DatabaseNotFound":
            return f"There is no such database in {self.name}. Check NEO4J_DATABASE."
        if "OutOfMemory" in code:
            setting = "GRAPHREC_JAVA_OPTIONS=-Xmx4g" if self.log else "server.memory.heap.max_size"
            return f"Memory ran out in {self.name}. Allow more ({setting}), then {self._restart}."
        if isinstance(error, exceptions.ClientError):
            return f"A query failed in {self.name}: {said}"
        return (
            f"A query failed in {self.name}: {said.rstrip('.')}. "
            f"Check its free disk space and {self.log or 'its log'}, then {self._restart}."
        )

    @property
    def _restart(self) -> str:
        return f"{'run `graphrec db stop`' if self.log else 'restart it'} and try again"

    def _unreachable(self, said: str) -> str:
        if self.log:
            return (
                f"Lost the connection to {self.name}. Run the command again: it starts the "
                f"server anew. If this keeps happening, see {self.log}."
            )
        return (
            f"Cannot reach {self.name} ({said.splitlines()[0].rstrip(':.')}). Check that it is "
            "running and that NEO4J_URI is right, or unset NEO4J_URI to use the local store."
        )

    def _sign_in_refused(self, code: str) -> str:
        if code == "CredentialsExpired":
            return f"The password for {self.name} has expired. Set a new one in Neo4j Browser."
        if self.log:
            return (
                f"The password of {self.name} was changed outside graphrec. "
                f"Put the new one in {self.log.parent.with_name('password')}."
            )
        return f"Cannot sign in to {self.name}. Check NEO4J_USERNAME and NEO4J_PASSWORD."


def says_disk_full(message: str) -> bool:
    return any(phrase in message for phrase in _DISK_FULL)


def _code(error: Exception) -> str:
    """The last part of a server's status code, such as "Forbidden"."""
    return str(getattr(error, "code", "")).rpartition(".")[2]
