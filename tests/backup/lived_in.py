"""A small generated store on which every kind of thing has been done.

`python -m tests.backup.lived_in` writes its backup, in the current format, for test_releases.py.
Do that once per format: a released file must never be written again.
"""

import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

from click.testing import CliRunner

from graphrec import Store
from graphrec.backup import backup
from graphrec.backup.file import FORMAT
from graphrec.cli import main
from graphrec.demo.portfolio import generate, prospects
from graphrec.graph import open_local
from graphrec.graph.server import LocalServer
from graphrec.licensing import Company, Link

KEPT = Path(__file__).parent / "kept"
COUNTS = ["patents", "inventors", "companies", "co_inventions", "feedback"]


def ask(*args, env=None):
    """What a command prints as JSON."""
    result = CliRunner().invoke(main, [*args, "--format", "json"], env=env, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def live_in(store, env=None):
    """Fill `store`, which commands reach in `env`, and return the questions that were asked."""
    records = generate(150)
    store.catalog.add(records)
    people = Counter(mention.id for record in records for mention in record.inventors)
    (asker, _), *_, (one, _), (other, _) = people.most_common()
    store.catalog.merge(one, other)
    topic = next(r.title for r in reversed(records) if asker in [m.id for m in r.inventors])
    ask("train", env=env)
    first, second, *_ = ask("recommend", asker, "--topic", topic, env=env)
    for row, answer in [(first, "--no"), (second, "--yes")]:
        ask("feedback", asker, row["inventor_id"], answer, "--topic", topic, env=env)

    companies, links = prospects(records)
    store.licensing.add(
        [Company(name=c.name, description=c.description, id=c.id) for c in companies],
        [Link(*link) for link in links],
    )
    store.licensing.train()
    patent = links[0][0]
    lead = ask("license", "companies", patent, env=env)[0]
    store.licensing.feedback(patent, lead["company_id"], relevant=True)
    return {"asker": asker, "topic": topic, "patent": patent}


def keep_a_backup():
    path = KEPT / f"format-{FORMAT}.backup"
    if path.exists():
        sys.exit(f"{path} exists. If that format was never released, delete it first.")
    KEPT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        env = {"GRAPHREC_HOME": home, "NEO4J_URI": None}
        try:
            with Store(open_local(home)) as store:
                facts = live_in(store, env)
                status = ask("status", env=env)
                backup(store.graph, path)
        finally:
            LocalServer(home).stop()
    facts["counts"] = {name: status[name] for name in COUNTS}
    path.with_suffix(".json").write_text(json.dumps(facts, indent=2) + "\n")


if __name__ == "__main__":
    keep_a_backup()
