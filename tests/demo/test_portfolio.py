from collections import Counter
from itertools import combinations

import pytest

from graphrec.demo.portfolio import generate, prospects


def pairs(records):
    teams = (sorted(mention.name for mention in record.inventors) for record in records)
    return Counter(pair for team in teams for pair in combinations(team, 2))


@pytest.mark.parametrize("size", [0, 1, 50, 400])
def test_every_size_gives_that_many_well_formed_patents(size):
    records = generate(size)
    assert len({record.id for record in records}) == size
    for record in records:
        assert 20040101 <= record.filing_date < record.date < 20260101
        assert len(set(record.inventors)) == len(record.inventors) > 0
        assert record.title and record.classes and 40 < len(record.abstract.split()) < 180


def test_the_seed_and_the_company_decide_everything():
    assert generate(60, seed=1) == generate(60, seed=1)
    portfolios = [generate(60, seed=1), generate(60, seed=2), generate(60, 1, company="Other Ltd")]
    assert len({record.id for records in portfolios for record in records}) == 180


def test_without_ids_the_same_people_are_told_apart_by_name():
    named, numbered = generate(400, ids=False), generate(400)
    assert {mention.id for record in named for mention in record.inventors} == {""}
    assert pairs(named) == pairs(numbered)
    people = {mention for record in numbered for mention in record.inventors}
    assert len({m.name for m in people}) == len({m.id for m in people}) == len(people)


def test_later_teams_mix_old_partners_with_new_ones():
    records = generate(1500)
    earlier, later = pairs(records[:1300]), pairs(records[1300:])
    known = {name for pair in earlier for name in pair}
    repeated = [pair in earlier for pair in later if known.issuperset(pair)]
    assert 0.3 < sum(repeated) / len(repeated) < 0.8


def test_at_the_size_of_the_papers_ibm_data_the_counts_match_it():
    records = generate(55_967)
    output = Counter(mention.id for record in records for mention in record.inventors)
    assert len(output) == pytest.approx(46_782, rel=0.03)
    assert len(pairs(records)) == pytest.approx(269_333, rel=0.03)
    assert max(output.values()) > 30 * output.total() / len(output)


def test_prospects_mostly_take_up_patents_on_their_own_products():
    records = {record.id: record for record in generate(400)}
    companies, links = prospects(list(records.values()), seed=3)
    assert (companies, links) == prospects(list(records.values()), seed=3)
    products = {c.id: c.description.split(" with ")[1].split(" product ")[0] for c in companies}
    on_topic = [
        any(product in records[patent].abstract for product in products[company].split(" and "))
        for patent, company in links
    ]
    assert sum(on_topic) > 0.8 * len(links) > 50
