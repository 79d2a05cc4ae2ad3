import numpy as np
import pytest

from graphrec.evaluation.baselines import HALF_LIFE, PAGERANK, RESTART, Baselines


@pytest.fixture
def history(history_of):
    return history_of(
        (2001, "AB", "pump"),
        (2002, "AB", "pump"),
        (2010, "BD", "valv"),
        (2019, "AC", "laser"),
        (2019, "CEF", "mirror"),
        (2018, "G", "pump laser"),
        (2020, "H", "fabric"),
    )


def listed(history, method):
    order = Baselines(history).order(method, history.people["A"])
    return "".join(history.keys[person] for person in order).replace("A", "")


def test_content_finds_someone_with_no_tie(history):
    assert listed(history, "Content")[0] == "G"


def test_cf_is_the_papers_sum(history):
    circles = [set(history.partners_of(person)) for person in range(len(history.people))]
    own = circles[history.people["A"]]
    likeness = [len(own & c) / np.sqrt(len(own) * max(len(c), 1)) for c in circles]
    expected = [sum(likeness[partner] for partner in circle) for circle in circles]
    assert Baselines(history).collaborative(history.people["A"]) == pytest.approx(expected)


def test_hybrid_draws_on_both(history):
    scores = Baselines(history).hybrid(history.people["A"])
    assert {history.keys[person] for person in np.flatnonzero(scores)} == set("BCEFG")


def test_latest_co_inventors_then_shared_ones_then_the_active(history):
    order = listed(history, "Latest co-inventors")
    assert (order[:3], order[-2:]) == ("CBD", "HG")


def test_pagerank_reaches_the_exact_solution(history):
    ties = np.zeros((len(history.people),) * 2)
    for invention, age in enumerate(history.ages):
        team = history.inventors_of(invention)
        ties[np.ix_(team, team)] += 0.5 ** (age / HALF_LIFE) / max(len(team) - 1, 1)
    np.fill_diagonal(ties, 0)
    step, unit = ties / np.maximum(ties.sum(axis=0), 1e-300), np.eye(len(ties))
    exact = np.linalg.solve(unit - (1 - RESTART) * step, RESTART * unit[history.people["A"]])
    found = Baselines(history).decayed_pagerank(history.people["A"])
    assert found == pytest.approx(exact, abs=0.005)
    assert listed(history, PAGERANK)[:4] == "CEFB"  # a fresh tie's partners before a stale tie
