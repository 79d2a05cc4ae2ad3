import numpy as np
import pytest

from graphrec.evaluation.measures import interval, measures
from graphrec.evaluation.results import Interval, Outcome
from graphrec.evaluation.svm import ranking_svm
from graphrec.evaluation.trial import EVERYONE, FIRST_TIME, Question
from graphrec.evaluation.verdict import verdict
from graphrec.rankfg.learning import Examples
from graphrec.rankfg.model import Queries


def test_measures_of_a_worked_example():
    # Partners stand at ranks 1, 4 and 12; a fourth is below the first hundred, a fifth unlisted.
    found = measures(np.arange(200), {0, 3, 11, 100, 999})
    average_precision = (1 / 1 + 2 / 4 + 3 / 12) / 5
    assert found / 100 == pytest.approx([2 / 5, 2 / 10, 3 / 15, 3 / 20, average_precision, 3 / 5])


def test_an_empty_list_scores_nothing():
    assert not measures(np.array([], int), {1}).any()


def test_intervals_cover_the_true_mean_though_an_askers_queries_are_alike():
    chance, askers = np.random.default_rng(0), np.repeat(np.arange(60), 5)
    samples = [chance.normal(size=60)[askers] + chance.normal(size=300) / 4 for _ in range(200)]
    covered = [found.low <= 0 <= found.high for found in (interval(s, askers) for s in samples)]
    assert 0.9 <= np.mean(covered) <= 0.99


def test_the_judged_and_the_ineligible_do_not_count_among_the_rest():
    question, people = Question(EVERYONE, np.arange(8) != 0, frozenset({2, 5})), np.arange(8)
    answers = question.answers(people)
    assert answers == {1: False, 2: True, 3: False}
    assert question.precision_on_the_rest(people, answers) == 50
    assert np.isnan(question.precision_on_the_rest(people, {2: True, 5: True}))


def test_the_svm_learns_from_differences_within_a_query():
    chance, examples = np.random.default_rng(0), []
    for offset in range(20):
        features = chance.normal(size=(30, 2)) + 10 * offset
        labels = (features[:, 0] == features[:, 0].min()).astype(float)
        no_edges = np.empty((2, 0), int), np.empty((0, 1))
        examples.append(Examples(Queries(features, *no_edges, np.zeros(30), np.ones(1)), labels))
    telling, noise = ranking_svm(examples)
    assert telling < -5 * abs(noise)


def outcome(kind, low, high, found=80.0):
    share, lead = Interval(found, found, found), Interval((low + high) / 2, low, high)
    return Outcome(kind, 100, [], share, share, "CF", lead, None)


@pytest.mark.parametrize(
    ("overall", "first_time", "start"),
    [
        ((1, 3), (2, 4), "You can trust the model here"),
        ((-1, 3), (2, 4), "The model is worth using here: for first-time partners"),
        ((1, 3), (-2, 4), "The model is worth using here: overall"),
        ((-1, 9), (0, 0), "Use the model with care"),
        ((1, 3), (-4, -2), "Do not rely on the model here"),
        ((1, 3, 10), (2, 4), "Take the model's lists as hints only"),
    ],
)
def test_the_verdict_follows_the_paired_intervals(overall, first_time, start):
    assert verdict([outcome(EVERYONE, *overall), outcome(FIRST_TIME, *first_time)]).startswith(
        start
    )


def test_the_verdict_gives_its_grounds_and_its_gaps():
    text = verdict([outcome(EVERYONE, -3, 1)])
    assert "1.0 points below that of the best simple method, CF" in text
    assert "could be chance" in text
    assert "Too few of the later patents had a first-time partner" in text
