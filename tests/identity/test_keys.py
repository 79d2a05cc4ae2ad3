import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphrec.identity.companies import company_key
from graphrec.identity.lookalikes import similar_companies
from graphrec.identity.numbers import patent_key

PATENTS = [
    ("612345", "US 612,345", "US0612345A"),
    ("D612345", "USD0612345S1", "US-D612345-S"),
    ("07000001", "7000001", "us 7000001 b2"),
    ("US2012/0001234A1", "US20120001234", "US-2012001234-A1", "2012/0001234"),
    ("WO2003/012345", "WO03012345A2", "WO 2003012345 (A3)"),
    ("KR20150000637 (U)", "KR2020150000637"),
    ("KR20150000637A", "KR1020150000637"),
    ("JP2500001B2",),
    ("JP2500001Y2",),
    ("P-1-12", "p-1-12 "),
    ("P-11-2",),
]
COMPANIES = [
    ("The Smith & Wren Company", "SMITH AND WREN CO.", "Smith & Wren, L.L.C. [US]"),
    ("Müller GmbH & Co. KG", "MULLER  AG"),
    ("Kabushiki Kaisha Hoshi", "Hoshi K.K.", "Hoshi Co.,Ltd."),
    ("星電機株式会社", "株式会社 星電機"),
    ("月電機株式会社",),
    ("Smith Labs Inc.", "Smith Labs, Inc., a New York corporation", "Smith Labs Corp. (US)"),
    ("Company",),
]


@pytest.mark.parametrize(("key", "groups"), [(patent_key, PATENTS), (company_key, COMPANIES)])
def test_spellings_fold_together_and_no_further(key, groups):
    keys = [set(map(key, spellings)) for spellings in groups]
    assert [len(same) for same in keys] == [1] * len(groups)
    assert len(set().union(*keys)) == len(groups)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(), st.integers(1, 500))
def test_any_text_gives_a_key_that_an_index_accepts(text, times):
    assert 0 < len(company_key(text * times)) <= 120
    assert len(patent_key(text * times)) <= 120


def test_similar_companies():
    keys = {"north-star", "northstar", "norht-star", "north-star-incorported", "north-star-labs"}
    found = {(*sorted(pair), why) for *pair, why in similar_companies(keys | {"south-star"})}
    assert ("north-star", "northstar", "spacing") in found
    assert ("north-star", "north-star-incorported", "spelling") in found
    assert ("north-star", "north-star-labs", "longer name") in found
    assert {one for one, _, _ in found} == {"north-star", "norht-star"}
    assert not any("south-star" in pair for pair in found)
