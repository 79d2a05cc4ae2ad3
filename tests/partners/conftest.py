"""Two companies for partner tests: a tiny one written out, and a generated one."""

import pytest

from graphrec.demo.portfolio import generate
from graphrec.records import Mention, PatentRecord

COUNTRIES = {"Eve Ek": "SE", "Fay Fox": "SE"}


def patent(number, title, year, names, owner="Acme"):
    inventors = tuple(
        Mention(name, id=name.split()[0].lower(), country=COUNTRIES.get(name, "US"))
        for name in names.split(", ")
    )
    return PatentRecord(
        f"XX{number}", title, year * 10000 + 601, assignees=(owner,), inventors=inventors
    )


# Ann - Bob - Cat - Dan - Gus is a chain, with Old as a stale way from Ann to Cat. Eve and Fay
# work on their own.
ACME = [
    patent(1, "Battery anode coating", 2020, "Ann Ames, Bob Best"),
    patent(2, "Battery cathode binder", 2021, "Bob Best, Cat Cole"),
    patent(3, "Cathode drying oven", 2019, "Cat Cole, Dan Dorn"),
    patent(4, "Steam valve", 2005, "Ann Ames, Old Oakes"),
    patent(5, "Steam gauge", 2006, "Old Oakes, Cat Cole"),
    patent(6, "Radar antenna array", 2021, "Eve Ek, Fay Fox"),
    patent(7, "Radar antenna feed", 2020, "Eve Ek"),
    patent(8, "Oven door hinge", 2018, "Dan Dorn, Gus Gray"),
]


@pytest.fixture
def acme(store):
    store.catalog.add(ACME)
    return store.partners


@pytest.fixture(scope="session")
def records():
    return generate(400, seed=1)


@pytest.fixture
def generated(store, records):
    store.catalog.add(records)
    return store.partners


@pytest.fixture(scope="session")
def question(records):
    """A recent inventor's id, and a topic."""
    latest = next(record for record in reversed(records) if len(record.inventors) > 2)
    return latest.inventors[0].id, latest.title
