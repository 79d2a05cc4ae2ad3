"""Score partner rankings on labelled tasks, through the command line and with default settings.

python -m benchmarks.partner_tasks SCORER TASK...

A task is a folder with patents.csv, queries.csv and answers.csv. SCORER is a program that takes
`partners TASK RANKINGS [--new] [--skip JUDGED]` and prints its measures as JSON.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import fmean

import click

JUDGED = 3  # answers are given on each query's top three


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_answers(task: Path, ranking: Path, answers: Path) -> None:
    """Answer on the top of each ranking as the task's truth would."""
    queries = {row["query_id"]: row for row in rows(task / "queries.csv")}
    right = {(row["query_id"], row["inventor_id"]) for row in rows(task / "answers.csv")}
    with answers.open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["query_id", "inventor", "candidate", "topic", "relevant"])
        for row in rows(ranking):
            if int(row["rank"]) <= JUDGED:
                query, pair = queries[row["query_id"]], (row["query_id"], row["inventor_id"])
                sheet.writerow(
                    [pair[0], query["inventor"], pair[1], query["topic"], int(pair in right)]
                )


def measure(scorer: Path, task: Path, home: Path, model: str, feedback: bool) -> dict[str, float]:
    def graphrec(*arguments: object) -> bytes:
        command = [sys.executable, "-m", "graphrec", "--home", home, *arguments]
        return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout

    def ranking(name: str, top: int, *options: str) -> Path:
        batch = ["--batch", task / "queries.csv", "--top", top, "--format", "csv"]
        (home / name).write_bytes(graphrec("recommend", *batch, *options))
        return home / name

    def score(ranked: Path, *options: object) -> dict[str, float]:
        command = [sys.executable, scorer, "partners", task, ranked, *options]
        return json.loads(subprocess.check_output(list(map(str, command))))

    try:
        graphrec("load", task / "patents.csv")
        graphrec("train", "--model", model)
        before = ranking("before.csv", 100 + JUDGED)
        new = score(ranking("new.csv", 100, "--new"), "--new")
        figures = {"MAP": score(before)["MAP"], "new MAP": new["MAP"], "new R@100": new["R@100"]}
        if feedback:
            write_answers(task, before, answers := home / "answers.csv")
            graphrec("feedback", "--batch", answers)
            after = ranking("after.csv", 100 + JUDGED)
            figures["rest before"] = score(before, "--skip", answers)["MAP"]
            figures["rest after"] = score(after, "--skip", answers)["MAP"]
        return figures
    finally:
        graphrec("db", "stop")


@click.command(help=__doc__)
@click.argument("scorer", type=click.Path(exists=True, path_type=Path))
@click.argument("tasks", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--model", default="default", help="As for `graphrec train`.")
@click.option("--feedback/--no-feedback", default=True, help="Also answer, and rank again.")
def main(scorer: Path, tasks: tuple[Path, ...], model: str, feedback: bool) -> None:
    os.environ.pop("NEO4J_URI", None)  # each task gets a local store of its own
    results = []
    for task in tasks:
        with tempfile.TemporaryDirectory() as home:
            results.append(measure(scorer, task, Path(home), model, feedback))
        click.echo(f"{task.name}: {json.dumps(results[-1])}")
    means = {name: round(fmean(result[name] for result in results), 2) for name in results[0]}
    click.echo(f"mean: {json.dumps(means)}")


if __name__ == "__main__":
    main()
