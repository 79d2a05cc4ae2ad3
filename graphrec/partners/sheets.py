"""The files that users bring to partner search: topics, queries, answers and staff lists."""

from contextlib import ExitStack
from pathlib import Path

from graphrec.errors import InputError
from graphrec.partners.api import Query
from graphrec.partners.feedback import Answer
from graphrec.partners.topics import LONGEST_TOPIC
from graphrec.progress import log

_ALIASES = {
    "query_id": ["id"],
    "inventor": ["inventor_id", "asker"],
    "candidate": ["candidate_id", "partner"],
    "topic": ["idea", "subject", "query", "keywords", "title", "description", "text"],
    "relevant": ["answer"],
    "name": ["inventor", "full name", "employee", "employee name", "display name"],
    "first name": ["given name", "forename"],
    "last name": ["family name", "surname"],
}


def read_topic(path: str | Path) -> str:
    """A text file, read no further than is needed to see that it is too long."""
    from graphrec.sources.files import Kind, sources

    with ExitStack() as stack:
        found = list(sources(path, stack))
        if [source.kind for source in found] != [Kind.TEXT]:
            raise InputError(f"{path} is not plain text. Save the idea as a .txt file.")
        return stack.enter_context(found[0].text()).read(LONGEST_TOPIC + 1)


def read_queries(path: str | Path) -> list[Query]:
    """`query_id,inventor,topic`. A query without an id gets its line number."""
    rows = _read(path, ["inventor"], ["query_id", "topic"])
    return [
        Query(row["query_id"] or str(line), row["inventor"], row["topic"]) for line, row in rows
    ]


def read_answers(path: str | Path) -> list[Answer]:
    """`inventor,candidate,topic,relevant`. Rows whose answer is blank have not been judged."""
    from graphrec.sources.sheets import yes_or_no

    answers = []
    for line, row in _read(path, ["inventor", "candidate", "relevant"], ["topic"]):
        try:
            if row["relevant"]:
                relevant = yes_or_no(row["relevant"])
                answers.append(Answer(row["inventor"], row["candidate"], relevant, row["topic"]))
        except InputError as error:
            raise InputError(f"{path}, line {line}: {error}") from error
    return answers


def read_staff(path: str | Path) -> list[str]:
    """Names or ids: one a line, a `name` column, or columns for first and last names."""
    try:
        rows = _read(path, ["first name", "last name"], [])
        return [f"{row['last name']}, {row['first name']}" for _, row in rows]
    except InputError:
        return [row["name"] for _, row in _read(path, ["name"], [])]


def _read(
    path: str | Path, required: list[str], optional: list[str]
) -> list[tuple[int, dict[str, str]]]:
    from graphrec.sources.sheets import read_sheet  # slow to import, and seldom needed

    rows = read_sheet(path, required, optional, _ALIASES)
    if "topic" in optional and not any(row["topic"] for row in rows):
        log.warning(f"{path} gives no topics. If it has some, name their column `topic`.")
    return [(row.line, row) for row in rows]
