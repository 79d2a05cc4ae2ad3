"""Backups of stores that were really used: today's, and one kept from every released format."""

import json

import pytest

from graphrec.backup.file import FORMAT
from tests.backup.lived_in import COUNTS, KEPT, ask, live_in
from tests.rounding import same_but_for_rounding


def answers(asked):
    status = ask("status")
    return {
        "counts": {name: status[name] for name in COUNTS},
        "partners": ask("recommend", asked["asker"], "--topic", asked["topic"], "--no-save"),
        "licensees": ask("license", "companies", asked["patent"], "--no-save"),
        "corrections": ask("corrections", "list"),
    }


def test_a_restored_store_gives_the_same_counts_feedback_and_rankings(
    store, neo4j_server, tmp_path
):
    asked = live_in(store)
    before = answers(asked)
    assert ask("backup", str(tmp_path / "backup"))["feedback"] == 3
    neo4j_server.wipe()
    ask("restore", str(tmp_path / "backup"))
    after = answers(asked)
    assert same_but_for_rounding(str(after), str(before)), (after, before)


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_the_backup_kept_from_each_format_opens(store, version):
    facts = json.loads((KEPT / f"format-{version}.json").read_text())
    ask("restore", str(KEPT / f"format-{version}.backup"))
    found = answers(facts)
    assert found["counts"] == facts["counts"]
    assert found["partners"] and found["licensees"] and found["corrections"]
