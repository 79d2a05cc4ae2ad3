import json
from dataclasses import replace

import pytest
from scipy.stats import spearmanr

import graphrec
from graphrec.errors import InputError
from graphrec.partners import Answer, upkeep
from tests.partners.conftest import ACME


def scores(partners, inventor, topic, **options):
    rows = partners.recommend(inventor, topic, top=options.pop("top", 50), save=False, **options)
    return {row.inventor_id: row.score for row in rows}


def test_an_answer_is_a_relationship_that_can_be_changed_and_withdrawn(acme, cypher):
    stored = "MATCH (a)-[f:FEEDBACK]->(c) RETURN a.id AS a, c.id AS c, f.relevant AS relevant"
    before = scores(acme, "ann", "radar")
    acme.feedback.give("ann", "Eve Ek", True, "radar")
    acme.feedback.give("ann", "eve", False, "Radar!")
    assert cypher(stored) == [{"a": "ann", "c": "eve", "relevant": False}]
    assert [(a.candidate_name, a.topic) for a in acme.feedback.answers("ann")] == [
        ("Eve Ek", "radar")
    ]
    acme.feedback.withdraw("ann", "eve", "radar")
    assert cypher(stored) == []
    assert scores(acme, "ann", "radar") == before
    with pytest.raises(InputError, match="no answer"):
        acme.feedback.withdraw("ann", "eve", "radar")


def test_an_answer_moves_co_inventors_in_that_search_alone(acme):
    before = scores(acme, "ann", "battery")
    acme.feedback.give("ann", "eve", True, "battery")
    after, elsewhere = scores(acme, "ann", "battery"), scores(acme, "ann", "batteries")
    assert next(iter(after)) == "eve"
    assert after["fay"] - elsewhere["fay"] > 1 > abs(after["gus"] - elsewhere["gus"])
    assert elsewhere != before  # the weights have learnt


def test_an_answer_leans_the_askers_other_searches_and_nobody_elses(acme):
    def leaning(inventor):
        reasons = acme.explain(inventor, "eve", "anode").reasons
        return [
            (r.why, 0 < r.contribution < 1) for r in reasons if r.theme == "your other searches"
        ]

    acme.feedback.give("ann", "eve", True, "radar")
    assert leaning("ann") == [("You said yes to them on another topic", True)]
    assert leaning("bob") == []


def test_others_answers_move_a_person_a_little_and_each_colleague_counts_once(acme):
    def hearsay(inventor):
        reasons = acme.explain(inventor, "eve", "anode").reasons
        return sum(r.contribution for r in reasons if r.theme == "others' answers")

    acme.feedback.give("ann", "eve", True, "radar")
    assert hearsay("ann") == 0
    for topic in "ovens", "cathode", "anode":
        acme.feedback.give("ann", "eve", True, topic)
    assert 0 < (after_one := hearsay("bob")) < 0.5
    acme.feedback.give("cat", "eve", True, "radar")
    assert hearsay("bob") > after_one


def test_a_rejected_person_stays_away_through_reloading_and_training(store, acme):
    acme.feedback.give("ann", "bob", False, "anode")
    store.catalog.add(ACME)
    assert acme.train()[0].answers == 1
    with graphrec.connect() as other:
        assert "bob" not in scores(other.partners, "ann", "anode")
        assert "bob" in scores(other.partners, "ann", "cathode")


def test_one_persons_run_of_perverse_answers_leaves_others_rankings(generated, question, records):
    bystander = records[-40].inventors[0].id, records[-40].title
    before = scores(generated, *bystander, top=2000)
    ranked = list(scores(generated, *question, top=2000))
    perverse = [(person, False) for person in ranked[:30]] + [(p, True) for p in ranked[-60:]]
    generated.feedback.give_batch(Answer(question[0], *said, question[1]) for said in perverse)
    after = scores(generated, *bystander, top=2000)
    assert after != before
    assert spearmanr(list(before.values()), [after[person] for person in before])[0] > 0.97
    assert len(set(list(before)[:5]) & set(list(after)[:5])) >= 4


def test_a_complete_retrain_follows_the_answer_that_reaches_the_threshold(
    acme, cli, cypher, monkeypatch
):
    monkeypatch.setattr(upkeep, "FEWEST_ANSWERS", 2)
    learnt = "MATCH (model:Model) RETURN size(model.answers) AS answers"
    cli("feedback", "ann", "bob", "--yes")
    assert cypher(learnt) == []
    output = cli("feedback", "ann", "cat", "--no").output
    assert output.index("Cat Cole") < output.index("retrain")
    assert cypher(learnt) == [{"answers": 2}]
    assert acme.workplaces.of_company(None).served.pending == 0


def test_withdrawing_what_a_model_has_learnt_calls_for_training_again(acme, monkeypatch):
    monkeypatch.setattr(upkeep, "FEWEST_ANSWERS", 2)
    untaught = scores(acme, "dan", "anode")
    acme.feedback.give_batch([Answer("ann", "eve", True), Answer("ann", "bob", False)])
    assert len(acme.feedback.retrain_if_due()) == 1
    acme.feedback.withdraw("ann", "eve")
    assert "are gone" in acme.recommend("dan").notes[-1]
    acme.feedback.withdraw("ann", "bob")
    assert len(acme.feedback.retrain_if_due()) == 1
    assert scores(acme, "dan", "anode") == untaught


def test_an_answer_can_be_withdrawn_after_its_candidate_has_left_the_company(store, acme):
    acme.feedback.give("ann", "gus", False, "ovens")
    store.catalog.add([replace(ACME[7], assignees=("Other",))])
    assert len(acme.feedback.answers("ann", "Ovens")) == 1
    assert len(acme.feedback.answers("ann", "radar")) == 0
    assert acme.feedback.withdraw("ann", "gus", "ovens").candidate == "Gus Gray"


def test_forgetting_reaches_a_search_that_a_merge_set_aside(store, acme, cypher):
    for inventor in ("ann", "gus"):
        acme.recommend(inventor, "secret anode")
    store.catalog.merge("ann", "gus")
    acme.feedback.forget("ann")
    assert cypher("MATCH (search:Search) RETURN search") == []


def test_a_sheet_of_answers_lists_the_rows_that_it_could_not_use(acme, cli, tmp_path):
    sheet = tmp_path / "answers.csv"
    sheet.write_text(
        "query_id,inventor,candidate,topic,relevant\n"
        "q1,ann,bob,anode,1\nq1,ann,Nobody Known,anode,1\nq1,ann,dan,anode,\nq1,ann,bob,anode,0\n"
    )
    assert "Nobody Known" in cli("feedback", "--batch", sheet).stderr
    [stored] = json.loads(cli("feedback", "--list", "--format", "json").stdout)
    assert (stored["candidate"], stored["relevant"]) == ("bob", False)

    sheet.write_text("inventor,candidate,topic,relevant\nann,cat,anode,1\nann,dan,anode,maybe\n")
    result = cli("feedback", "--batch", sheet)
    assert (result.exit_code, "line 3" in result.stderr) == (1, True)
    assert len(acme.feedback.answers()) == 1


def test_interactive_answers_are_stored_undone_and_acted_on(acme, cli):
    first, second, *_ = acme.recommend("ann", "anode")
    result = cli("recommend", "ann", "--topic", "anode", "--interactive", input="n1 y2\ny99\nu\n\n")
    lists = result.stdout.split("Partners for")[1:]
    assert [f"\n1      {first.name}" in text for text in lists] == [True, False, False]
    assert f"\n1      {second.name}" in lists[1]
    assert "Nothing stored" in result.stderr
    assert [(a.candidate, a.relevant) for a in acme.feedback.answers()] == [
        (first.inventor_id, False)
    ]


def test_forgetting_a_search_deletes_its_text_scores_and_answers(acme, cli, cypher):
    for inventor, topic in [("ann", "secret anode"), ("ann", "radar"), ("dan", "radar")]:
        acme.recommend(inventor, topic)
        acme.feedback.give(inventor, "eve", True, topic)
    assert len(acme.feedback.searches()) == 3
    assert cli("searches", "forget", "ann", "--topic", "secret anode").exit_code == 0
    assert cypher("MATCH (search:Search) RETURN search.topic AS topic") == [{"topic": "radar"}]
    assert cli("searches", "forget", "ann", "--all").exit_code == 0
    assert [(s.inventor, s.answers) for s in acme.feedback.searches()] == [("dan", 1)]
    assert cypher("MATCH (a)-[:RECOMMENDED|FEEDBACK]->() RETURN DISTINCT a.id AS id") == [
        {"id": "dan"}
    ]
