"""A small invented world, in which who should want what is plain to see."""

import pytest

from graphrec.licensing import Company, Link
from graphrec.records import Mention, PatentRecord

OWNER = "Quillon Research Ltd"
SUBJECTS = {
    "US9000001B2": ("Regenerative brake", "A brake for electric trucks charges the battery."),
    "US9000002B2": ("Regenerative brake controller", "It blends brake torque in electric trucks."),
    "US9000003B2": ("Insulin pump", "A wearable pump meters insulin through a cannula."),
    "US9000004B2": ("Cannula for an insulin pump", "A soft cannula keeps an insulin pump clear."),
    "US9000005B2": ("Wind turbine blade", "A serrated blade quietens an offshore wind turbine."),
    "US9000006B2": ("Knitting needle", "Bamboo knitting needle with a yarn hook."),
}
COMPANIES = [
    Company("Haulwell Trucks Inc.", "Builds electric trucks, with their brakes and batteries."),
    Company("Roadgrip GmbH", "Supplies brakes and axles for trucks and buses."),
    Company("Glucara Medical", "Sells insulin pumps and cannulas for diabetes care."),
    Company("Galeforce Energy", "Operates offshore wind turbines."),
    Company("Vantor Holdings", "An investment firm."),
]


@pytest.fixture
def patent():
    def make(number, title, abstract="", **details):
        defaults = {"assignees": (OWNER,), "inventors": (Mention("Ada Ferro"),)}
        return PatentRecord(number, title, 20200101, abstract=abstract, **defaults | details)

    return make


@pytest.fixture
def patents_only(store, patent):
    store.catalog.add([patent(number, *text) for number, text in SUBJECTS.items()])
    return store.licensing


@pytest.fixture
def licensing(patents_only):
    """Patents and companies, but no links."""
    patents_only.add(COMPANIES)
    return patents_only


@pytest.fixture
def linked(licensing):
    links = [("US9000002B2", "Haulwell Trucks"), ("US9000004B2", "Vantor Holdings")]
    licensing.add(links=[Link(*pair) for pair in links])
    return licensing


@pytest.fixture
def sheet(tmp_path):
    def write(name, *lines):
        path = tmp_path / name
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    return write
