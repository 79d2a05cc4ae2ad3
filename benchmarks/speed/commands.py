"""Every other command as a whole process, with the longest time for which it shows nothing."""

import csv
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from benchmarks.speed.bench import Bench
from benchmarks.speed.figures import Figure, duration
from benchmarks.speed.processes import Finished
from graphrec.graph import Row

PATIENCE = 2.0  # seconds
QUERIES = 100

# In an order in which each finds what it needs. Words in capitals are filled in.
_COMMANDS = """
status
db status
browser --no-open
recommend --batch queries.csv
explain ASKER COLLEAGUE --topic TOPIC
team ASKER --topic TOPIC
experts --topic TOPIC
subtopics --topic TOPIC
inventor ASKER
feedback ASKER COLLEAGUE --yes --topic TOPIC
feedback --list
searches
searches forget ASKER --all
evaluate --report report.html
license load --companies companies.csv --links links.csv
license train
license companies PATENT
license companies --text TOPIC
license patents C1
license feedback PATENT C1 --yes
license portfolio
license evaluate --quick
license unlink PATENT C0
people duplicates
people merge ASKER COLLEAGUE
corrections list
corrections undo
people split ASKER PATENT
people erase COLLEAGUE --yes
companies list
companies duplicates
loads list
load NEW_PATENTS
loads remove LATEST_LOAD --yes
convert SOURCE
load SOURCE
backup store.backup
"""
# These rewrite or delete every patent.
_WHOLESALE = """
companies group Holding COMPANY
companies remove Holding --yes
"""


def measure(bench: Bench) -> Iterator[Figure]:
    yield from _run_all(bench, _COMMANDS)
    with Bench.started() as empty:
        yield _figure("restore store.backup", empty.run("restore", bench.folder / "store.backup"))


def wholesale(bench: Bench) -> Iterator[Figure]:
    yield from _run_all(bench, _WHOLESALE)
    for command in ("db stop", "db start"):
        yield _figure(command, bench.run(*command.split()))


def _run_all(bench: Bench, commands: str) -> Iterator[Figure]:
    words, failures = _prepare(bench), []
    for command in commands.strip().splitlines():
        if "LATEST_LOAD" in command:
            words["LATEST_LOAD"] = bench.store.catalog.loads()[-1].id
        try:
            yield _figure(command, bench.run(*(words.get(word, word) for word in command.split())))
        except RuntimeError as failure:
            failures.append(failure)
    if failures:
        raise ExceptionGroup("Commands failed", failures)


def _figure(command: str, run: Finished) -> Figure:
    used = f"{duration(run.seconds)}, {run.memory >> 20:,} MB"
    if run.seconds <= PATIENCE:
        return Figure(f"`{command}`", used)
    silence = f"silent for {duration(run.silence)}"
    return Figure(f"`{command}`", used, silence, "", duration(PATIENCE), run.silence <= PATIENCE)


def _prepare(bench: Bench) -> dict[str, object]:
    """Write the sheets that the commands read, and choose whom they are about."""
    patents = [row["patent"] for row in bench.sample]
    by_class = defaultdict(list)
    for patent in patents:
        by_class[tuple(patent["classes"][:1])].append(patent)
    chance, count = random.Random(0), max(20, bench.store.catalog.status().patents // 50)
    fields = [by_class[tuple(p["classes"][:1])] for p in chance.choices(patents, k=count)]
    companies = [
        (
            f"C{n}",
            f"Prospect {n}",
            " ".join(p["abstract"] or p["title"] for p in field[n % 3 :: 9][:2]),
        )
        for n, field in enumerate(fields)
    ]
    links = {(p["id"], f"C{n}") for n, f in enumerate(fields) for p in chance.choices(f, k=4)}

    def patents_of_lead(row: Row) -> int:
        return sum(row["team"][0] in other["team"] for other in bench.sample)

    row = max((row for row in bench.sample[:100] if len(row["team"]) > 1), key=patents_of_lead)
    links.add((row["patent"]["id"], "C0"))
    queries = [(number, *ask) for number, ask in enumerate(bench.asks(QUERIES))]
    _write(bench, "companies.csv", ["id", "name", "description"], companies)
    _write(bench, "links.csv", ["patent_id", "company_id"], sorted(links))
    _write(bench, "queries.csv", ["query_id", "inventor", "topic"], queries)
    return {
        "ASKER": row["team"][0]["id"],
        "COLLEAGUE": row["team"][1]["id"],
        "TOPIC": row["patent"]["title"],
        "PATENT": row["patent"]["id"],
        "COMPANY": row["company"],
        "SOURCE": bench.source,
        "NEW_PATENTS": bench.new_patents(100)[0],
    }


def _write(bench: Bench, name: str, header: list[str], rows: Iterable[Sequence[object]]) -> None:
    with (bench.folder / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
