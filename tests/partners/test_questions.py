"""What users ask after a list: why, which team, who knows, and who is this."""

import json

import pytest

from graphrec.errors import InputError
from graphrec.partners import Filters


def test_contributions_sum_to_the_score_that_the_list_shows(generated, question):
    rows = generated.recommend(*question, top=30)
    generated.feedback.give(question[0], rows[1].inventor_id, True, question[1])
    for row in generated.recommend(*question, top=30)[::5]:
        explanation = generated.explain(question[0], row.inventor_id, question[1])
        assert (explanation.rank, explanation.score) == (row.rank, row.score)
        assert sum(r.contribution for r in explanation.reasons) == pytest.approx(
            row.score, abs=1e-3
        )
        topic = next(reason for reason in explanation.reasons if reason.theme == "topic")
        assert sum(topic.parts.values()) == pytest.approx(topic.contribution)


def test_an_explanation_gives_facts_patents_and_other_chains(acme, cli):
    explanation = acme.explain("ann", "cat", "cathode")
    reasons = {reason.theme: reason for reason in explanation.reasons}
    assert reasons["topic"].why == "2 patents near the topic, the latest in 2021"
    assert {patent.id for patent in reasons["topic"].patents} == {"XX2", "XX3"}
    assert reasons["network"].why == "2 co-inventors in common"
    assert list(map(str, explanation.referrals)) == [
        "via Bob Best, last joint patent 2021",
        "via Old Oakes (inactive since 2006), last joint patent 2006",
    ]
    assert "via Bob Best and Cat Cole and Dan Dorn" in cli("explain", "ann", "gus").stdout
    assert json.loads(cli("explain", "ann", "gus", "--format", "json").stdout)["candidates"] == 7


def test_nobody_is_their_own_candidate(acme):
    with pytest.raises(InputError, match="own partner"):
        acme.explain("ann", "Ann Ames")


def test_a_team_forms_around_those_on_board(acme):
    def team(**options):
        return {row.inventor_id for row in acme.team("ann", "radar", **options)}

    assert team(size=2, on_board=["fay"], new=True) == {"eve", "fay"}
    assert team(size=5, filters=Filters(countries=["SE"])) == {"eve", "fay"}
    acme.feedback.give("ann", "eve", False, "radar")
    assert len(team(size=3)) == 3
    assert "eve" not in team(size=7)


def test_someone_on_board_leaves_the_list_and_lifts_their_co_inventors(acme):
    alone, together = (
        {row.inventor_id: row.score for row in acme.recommend("ann", "anode", on_board=on_board)}
        for on_board in ([], ["Eve Ek"])
    )
    assert "eve" not in together
    assert together["fay"] > alone["fay"] + 1


def test_experts_need_no_asker(acme):
    assert [row.inventor_id for row in acme.experts("radar antennas")] == ["eve", "fay"]
    assert "No patent matches" in acme.experts("zeppelin").notes[0]


def test_subtopics_come_from_the_matching_titles(acme):
    assert [(row.subtopic, row.patents) for row in acme.subtopics("radar")] == [
        ("radar antenna", 2)
    ]


def test_a_profile(acme, cli):
    profile = acme.profile("cat")
    assert (profile.patents, profile.first_patent, profile.co_inventors) == (3, 2006, 3)
    assert [partner.person.id for partner in profile.closest] == ["bob", "dan", "old"]
    assert [(period.first_year, period.patents) for period in profile.topics] == [
        (2006, 1),
        (2019, 2),
    ]
    assert "Cathode drying oven" in cli("inventor", "cole").stdout
