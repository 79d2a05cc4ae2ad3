"""The driver's errors, retold with their cause and the next step."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from neo4j.exceptions import AuthError, ClientError, ConfigurationError, DriverError, Neo4jError

from graphrec.errors import DatabaseError
from graphrec.graph.folders import DiskFullError, disk_is_full

DRIVER_ERRORS = (Neo4jError, DriverError)
_SIGN_IN = {"AuthenticationRateLimit", "CredentialsExpired"}
_READ_ONLY = {"Forbidden", "WriteOnReadOnlyAccessDatabase"}


class ReadOnlyError(DatabaseError):
    """The account may not write."""


class HaltedError(DatabaseError):
    """The server is up, but its database stays stopped until a restart."""


@dataclass(frozen=True)
class Place:
    """A server as messages name it. Only graphrec's own server has a `folder`."""

    name: str
    folder: Path | None = None

    @contextlib.contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn the driver's errors into DatabaseError."""
        try:
            yield
        except ClientError as error:
            raise self._refused(error) from error
        except Neo4jError as error:
            raise self._failed(error) from error
        except ConfigurationError as error:  # its protocol lacks something that sessions ask for
            raise too_old(self.name, "too old") from error
        except DriverError as error:
            raise self._unreachable(error) from error
        except BufferError as error:
            # Ctrl-C during a read leaves the driver's buffer in use, and its rollback then fails.
            raise KeyboardInterrupt from error

    def _refused(self, error: ClientError) -> DatabaseError:
        code = _code(error)
        if code in _READ_ONLY:
            return ReadOnlyError(
                f"This command has to write, but {self.name} is read-only for this account. "
                "Use an account that may write; `recommend --no-save` needs none."
            )
        if code == "DatabaseNotFound":
            return DatabaseError(f"There is no such database in {self.name}. Check NEO4J_DATABASE.")
        if not (isinstance(error, AuthError) or code in _SIGN_IN):
            return DatabaseError(f"A query failed in {self.name}: {error.message}")
        if code == "CredentialsExpired":
            advice = "The password has expired; set a new one in Neo4j Browser"
        elif self.folder:
            advice = f"If you changed its password, put the new one in {self.folder / 'password'}"
        else:
            advice = "Check NEO4J_USERNAME and NEO4J_PASSWORD"
        return DatabaseError(f"Cannot sign in to {self.name}. {advice}.")

    def _failed(self, error: Neo4jError) -> DatabaseError:
        code, said = _code(error), (error.message or "").rstrip(".")
        if self.folder and disk_is_full(self.folder):
            return DiskFullError(self.folder)
        if code == "ForbiddenOnReadOnlyDatabase":
            return ReadOnlyError(
                f"This command has to write, but {self.name} is read-only. Use a database that "
                "takes writes; `recommend --no-save` needs none."
            )
        if code == "NotALeader":
            return DatabaseError(
                f"This command has to write, but {self.name} does not lead its cluster. "
                "Start NEO4J_URI with neo4j:// or neo4j+s://, to find the leader, and try again."
            )
        if "OutOfMemory" in code:
            advice = "Raise server.memory.heap.max_size there"
            if self.folder:
                advice = "Run `graphrec db stop`, set GRAPHREC_JAVA_OPTIONS=-Xmx4g"
            return DatabaseError(f"Memory ran out in {self.name}. {advice} and try again.")
        halted = code == "DatabaseUnavailable" or "needs to be restarted" in said
        return (HaltedError if halted else DatabaseError)(
            f"A query failed in {self.name} ({said}). Try again; if that fails too, check the "
            f"server's free disk space and {self._logs}."
        )

    def _unreachable(self, error: DriverError) -> DatabaseError:
        if self.folder:
            return DatabaseError(
                f"Lost the connection to {self.name}. Run the command again, or `graphrec db "
                f"start`. If this keeps happening, see {self._logs}."
            )
        said = str(error).rpartition("\n")[2].rstrip(":.")
        return DatabaseError(
            f"Cannot reach {self.name} ({said}). Check that it is running and that NEO4J_URI is "
            "right, or unset NEO4J_URI to use the local store."
        )

    @property
    def _logs(self) -> str:
        return f"the logs in {self.folder / 'logs'}" if self.folder else "its logs"


def too_old(server: str, version: str) -> DatabaseError:
    return DatabaseError(
        f"The version of {server} is {version}, and graphrec needs Neo4j 5.26.4 or later, "
        "other than 2025.01 and 2025.02. Upgrade it, or unset NEO4J_URI to use the local store."
    )


def _code(error: Neo4jError) -> str:
    """The last part of a status code, such as "Forbidden"."""
    return (error.code or "").rpartition(".")[2]
