import pytest

from graphrec.identity.statements import is_dead


@pytest.mark.parametrize(
    "status",
    [
        "",
        "Active, expires 2031-04-02",
        "Not expired",
        "Unexpired",
        "Granted; renewal deadline 2027",
        "Reinstated after lapse",
        "Lapsed 2019, restored 2020",
        "Will lapse in 2030",
    ],
)
def test_live(status):
    assert not is_dead(status)


@pytest.mark.parametrize(
    "status",
    [
        "Expired - Fee Related",
        "PATENT_EXPIRED",
        "Not-in-force",
        "DEAD",
        "Application Discontinuation",
        "Deemed to be withdrawn",
        "Lapsed, not reinstated",
        "Reinstated after lapse; expired 2020",
    ],
)
def test_dead(status):
    assert is_dead(status)
