"""One generated company, backtested once on a real database."""

import csv
import io
import json
import re
from dataclasses import replace

import numpy as np
import pytest

from graphrec.demo.portfolio import generate
from graphrec.evaluation import Backtest
from graphrec.evaluation.contest import Contest
from graphrec.evaluation.split import Split
from graphrec.evaluation.trial import FIRST_TIME, Trial, answered, ranked
from graphrec.partners.search import Ranking
from graphrec.text.words import stems

COMPANY = "Smith & <b>Sons</b> $x^2$"
RECORDS = generate(360, company=COMPANY)
SERVED = """
MATCH (node) WHERE node:Model OR node:Search RETURN properties(node) AS kept
UNION MATCH ()-[link:FEEDBACK|RECOMMENDED]->() RETURN properties(link) AS kept
"""


@pytest.fixture(scope="module")
def company(neo4j_server, tmp_path_factory):
    """A loaded store that commands reach too."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch, neo4j_server.empty_store(home) as store:
        for name, value in (neo4j_server.environment | {"GRAPHREC_HOME": str(home)}).items():
            patch.setenv(name, value)
        store.catalog.add(RECORDS)
        yield store


@pytest.fixture(scope="module")
def backtest(company, neo4j_server):
    """Run while an answer is stored, which it must leave alone."""
    first, second, *_ = next(r.inventors for r in RECORDS if len(r.inventors) > 1)
    company.partners.feedback.give(first.id, second.id, True)
    before = neo4j_server.cypher(SERVED)
    result = company.evaluation.backtest(years=7, queries=90)
    assert before and neo4j_server.cypher(SERVED) == before
    company.partners.feedback.forget(first.id)
    return result


def test_every_method_is_measured_for_both_kinds_of_partner(backtest):
    assert [outcome.partners for outcome in backtest.outcomes] == ["everyone", FIRST_TIME]
    assert len(backtest.table()) == 2 * 9 * 6
    assert all(0 <= row.low <= row.mean <= row.high <= 100 for row in backtest.table())
    assert int(backtest.until[:4]) - int(backtest.split[:4]) == 7
    assert backtest.trained_on > 0


def test_the_lead_is_over_the_best_simple_method(backtest):
    for outcome in backtest.outcomes:
        maps = {score.method: score.map.mean for score in outcome.scores}
        assert maps[outcome.rival] == max(list(maps.values())[:5])
        assert outcome.lead.mean == pytest.approx(maps["Default"] - maps[outcome.rival], abs=0.02)
        assert outcome.candidate_recall.mean >= outcome.scores[-2].r100.mean
        assert outcome.rival in backtest.verdict


def test_a_backtest_is_kept_and_repeats_whatever_answers_are_stored(company, backtest, run_cli):
    assert company.evaluation.latest() == backtest
    printed = run_cli("evaluate", "--years", 7, "--queries", 90, "--format", "json").stdout
    again = Backtest.from_json(printed)
    assert replace(again, at="") == replace(backtest, at="")


def test_being_told_the_answers_earns_nothing_by_itself(company, monkeypatch):
    monkeypatch.setattr("graphrec.evaluation.contest.answered", _without_learning)
    split = Split.of(company.partners.workplaces.of_company(None), years=8, queries=20)
    for marks in Contest(split).run():
        assert np.array_equal(marks.measures["Default with feedback"], marks.measures["Default"])


def _without_learning(ranking, model, answers):
    """The judged jump to the top or the bottom, and nobody else moves."""
    told = replace(ranking, answers=answers)
    vars(told)["from_colleagues"] = ranking.from_colleagues
    return told


def test_a_trial_ranks_as_recommend_does_before_and_after_answers(company):
    place, topic = company.partners.workplaces.of_company(None), RECORDS[-1].title
    history, model, asker = place.history, place.served.model, RECORDS[-1].inventors[0].id
    column = place.column(company.partners.workplaces.of_inventor(asker, None)[1])
    split = replace(Split.of(place), past=history)
    replay = replace(split.queries[0], asker=column, terms=stems(topic))
    trial = Trial(split, replay)
    question = trial.questions()[0]
    ranking = Ranking(trial.search(model, question), place.served.weights)

    def served():
        rows = company.partners.recommend(asker, topic, top=100, save=False)
        return [row.inventor_id for row in rows], [row.score for row in rows]

    people, scores = served()
    assert scores == pytest.approx(ranking.scores[ranking.order][:100].tolist())

    answers = dict(zip(ranked(ranking)[:3].tolist(), [True, False, True], strict=True))
    for person, relevant in zip(people, answers.values(), strict=False):
        company.partners.feedback.give(asker, person, relevant, topic)
    after = answered(ranking, model, answers)
    try:
        assert served()[1][:20] == pytest.approx(after.scores[after.order][:20].tolist(), abs=1e-3)
    finally:
        company.partners.feedback.forget(asker, topic)


def test_the_command_prints_tables_and_a_sheet(backtest, run_cli):
    shown = " ".join(run_cli("evaluate", "--last").stdout.split())
    assert "P@5 P@10 P@15 P@20 MAP R@100" in shown
    assert str(backtest.outcomes[1].scores[-1].map) in shown
    assert shown.endswith(backtest.verdict.split()[-1])
    sheet = run_cli("evaluate", "--last", "--format", "csv").stdout
    assert [float(row["low"]) for row in csv.DictReader(io.StringIO(sheet))] == [
        row.low for row in backtest.table()
    ]
    assert json.loads(run_cli("evaluate", "--last", "--format", "json").stdout)["verdict"]


def test_the_report_stands_alone_and_keeps_text_as_text(backtest, run_cli, tmp_path):
    assert run_cli("evaluate", "--last", "--report", tmp_path / "r.html").exit_code == 0
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "<b>Sons" not in page and "Smith &amp; &lt;b&gt;Sons" in page
    assert page.count("<svg") == 4 and "<script" not in page
    assert all(
        f"<b>{name}.</b>" in page for name in ("Table 2", "Figure 1", "Figure 4", "Figure 5")
    )
    targets = set(re.findall(r'(?:href="|src="|url\()([^")]+)', page))
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert targets <= {f"#{name}" for name in ids}


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--years", "40"], 1, "leave out --years"),
        (["--years", "99999999999999999999"], 1, "between 1 and 100 years"),
        (["--queries", "3"], 1, "between 20 and 10,000 queries"),
        (["--report", "no/such/folder.html"], 1, "there is no folder"),
        (["--last", "--years", "2"], 2, "--last runs nothing"),
    ],
)
def test_bad_options_are_explained(company, run_cli, options, status, message):
    result = run_cli("evaluate", *options)
    assert result.exit_code == status and message in result.stderr
