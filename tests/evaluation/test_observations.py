import pytest

from graphrec.evaluation.observations import FEWEST_PAIRS, Observations, Statistics
from graphrec.evaluation.results import Year
from graphrec.evaluation.trends import trends
from graphrec.partners.history import History


def test_trends_count_each_pair_once_a_year_and_as_new_once(history_of):
    history = history_of(
        (2010, "AB", "x"), (2010, "ABC", "x"), (2012, "BAD", "x"), (2012, "E", "x"), (2012, "", "x")
    )
    assert list(trends(history)) == [
        Year(2010, 2, 3, 3, 3, 2.5, 1.67),
        Year(2011, 0, 0, 0, 0, 0, 0),
        Year(2012, 3, 4, 3, 2, 2, 1),
    ]


def test_table_2(history_of):
    found = Statistics.of(history_of((2010, "ABC", "x"), (2011, "A", "x")))
    assert (found.patents, found.inventors, found.co_inventions) == (2, 3, 3)
    assert found.inventors_per_patent == (2, 1)
    assert found.patents_per_inventor == pytest.approx((4 / 3, 2**0.5 / 3))


def test_pairs_are_described_at_the_split_and_counted_after_it(history_of):
    later = history_of(
        (2010, "AB", "pump"), (2014, "BC", "valv"), (2014, "D", "laser"), (2016, "ACZ", "pump")
    )
    seen = Observations(History(later.portfolio, 20141231), later)
    # A and C ask, two steps apart; each has three colleagues, as Z came later.
    assert seen.chain.pairs.tolist() == [2, 2, 0, 0, 0, 2]
    assert seen.chain.together.tolist() == [0, 2, 0, 0, 0, 0]
    assert seen.recency.pairs.tolist() == [1, 0, 0, 1, 0, 0]
    assert seen.similarity.together.tolist() == [2, 0, 0, 0, 0, 0, 0]
    assert seen.experience.together.tolist() == [0, 0, 0, 2, 0, 0]
    assert seen.chain.shares() == {}
    seen.chain.pairs[1] = FEWEST_PAIRS
    assert seen.chain.shares() == {"2": pytest.approx(200 / FEWEST_PAIRS)}
