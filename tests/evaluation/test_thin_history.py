from dataclasses import replace

import pytest

from graphrec.demo.portfolio import generate
from graphrec.errors import InputError
from graphrec.records import Mention, PatentRecord


def two_years(pairs=12):
    """The same people in 2020 and 2021, always in the same pairs."""
    return [
        PatentRecord(
            f"XX{n}",
            f"Pump model a{n}z",
            20200101 if n < pairs else 20210601,
            assignees=("Young Co",),
            inventors=tuple(Mention(f"Person {p}", f"p{p}") for p in (n % pairs, 50 + n % pairs)),
        )
        for n in range(pairs + 24)
    ]


def test_an_empty_store_says_what_to_do(cli):
    result = cli("evaluate")
    assert result.exit_code == 1 and "graphrec load" in result.stderr


def test_too_short_a_history_is_explained(store, cli):
    store.catalog.add(generate(12))
    result = cli("evaluate")
    assert result.exit_code == 1 and "too little history for a backtest" in result.stderr
    assert store.evaluation.latest() is None
    assert "no backtest yet" in cli("evaluate", "--last").stderr
    with pytest.raises(InputError, match="has had no backtest"):
        store.evaluation.report()
    assert sum(year.patents for year in store.evaluation.trends()) == 12


def test_many_patents_of_a_few_people_prove_nothing(store):
    store.catalog.add(two_years(pairs=2))
    with pytest.raises(InputError, match="from 10 different people; it found 24, from 4"):
        store.evaluation.backtest()


def test_a_young_company_gets_what_can_be_tested(store):
    store.catalog.add(two_years())
    backtest = store.evaluation.backtest()
    [everyone] = backtest.outcomes
    assert (backtest.split, backtest.trained_on, everyone.queries) == ("2020-06-01", 0, 24)
    assert "Ranking SVM" not in [score.method for score in everyone.scores]
    assert "general weights" in backtest.notes[-1]
    assert backtest.verdict.startswith("Use the model with care")  # a simple method is perfect here
    assert "Too few" in store.evaluation.report()


def test_a_backup_carries_the_backtest_and_new_patents_date_it(store, neo4j_server, tmp_path):
    store.catalog.add(two_years())
    backtest = store.evaluation.backtest()
    store.backup(tmp_path / "backup")
    with neo4j_server.empty_store(tmp_path / "home") as restored:
        restored.restore(tmp_path / "backup")
        assert restored.evaluation.latest() == backtest
        restored.catalog.add([replace(two_years()[0], id="XX99", title="A valve")])
        assert "The data has changed" in restored.evaluation.latest().notes[0]
