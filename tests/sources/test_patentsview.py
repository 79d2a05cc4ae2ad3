import gzip

import pytest

from graphrec.errors import InputError, NotFoundError
from graphrec.records import Mention, NameOrder, PatentRecord
from graphrec.sources import files, limits, read_patents

TABLES = {
    "g_patent": """patent_id|patent_date|patent_title|withdrawn
        D612345|2010-03-23|Lamp|1
        612345|1898-10-11|Valve|0
        700|2020-01-07|Fan|0""",
    "g_patent_abstract": "patent_id|patent_abstract\n612345|It is quiet.",
    "g_application": "application_id|patent_id|filing_date\n1|612345|1897-05-00\n2|700|1075-01-01",
    "g_cpc_current": "patent_id|cpc_sequence|cpc_group\n612345|10|F16K1/04\n612345|9|F16K1/00",
    "g_assignee_disambiguated": """patent_id|assignee_sequence|\
disambig_assignee_individual_name_first|disambig_assignee_individual_name_last|\
disambig_assignee_organization
        612345|1|Cy|Fox|
        D612345|0|||Bolt AG
        612345|0|||ACME CORPORATION""",
    "g_inventor_disambiguated": """patent_id|inventor_sequence|inventor_id|\
disambig_inventor_name_first|disambig_inventor_name_last|location_id
        612345|1|ray-1|Bo|Ray, Jr.|
        700|0|fox-1|Cy|Fox|p1
        612345|0|lee-1|Ann|Lee|p1""",
    "g_location_disambiguated": """location_id|disambig_city|disambig_state|disambig_country
        p1|Bath|PA|US""",
}
VALVE = PatentRecord(
    "612345",
    "Valve",
    18981011,
    filing_date=18970501,
    abstract="It is quiet.",
    assignees=("ACME CORPORATION", "Cy Fox"),
    individual_assignees=("Cy Fox",),
    inventors=(
        Mention("Ann Lee", "lee-1", "US", "Bath, PA", NameOrder.GIVEN_FIRST),
        Mention("Bo Ray Jr.", "ray-1", order=NameOrder.GIVEN_FIRST),
    ),
    classes=("F16K1/00", "F16K1/04"),
)


@pytest.fixture
def folder(write, tmp_path):
    """The tables, under names that give nothing away."""

    def folder(tables=TABLES):
        for at, table in enumerate(tables.values()):
            text = "\n".join(line.strip().replace("|", "\t") for line in table.splitlines())
            write(gzip.compress(text.encode()), f"{at}.gz")
        return tmp_path

    return folder


@pytest.mark.parametrize("stream_above", [0, files.STREAM_ABOVE])
def test_seven_unsorted_tables_are_joined(folder, monkeypatch, stream_above):
    monkeypatch.setattr(files, "STREAM_ABOVE", stream_above)
    lamp, valve, fan = read_patents(folder()).records
    assert valve == VALVE
    assert (lamp.id, lamp.legal_status) == ("D612345", "withdrawn")
    assert (fan.assignees, fan.filing_date) == ((), None)


def test_one_company_is_kept_with_its_co_owners(folder):
    assert read_patents(folder(), company="Acme").records == [VALVE]
    with pytest.raises(NotFoundError, match="ACME CORPORATION"):
        read_patents(folder(), company="Acmee")


def test_header_only_side_tables_are_counted_as_gaps(folder):
    headers = {name: table.splitlines()[0] for name, table in TABLES.items()}
    reading = read_patents(folder(headers | {"g_patent": TABLES["g_patent"]}))
    assert len(reading.records) == 3
    assert any(note.startswith("No inventors in any record") for note in reading.notes)


def test_side_tables_alone_ask_for_the_patent_table(folder):
    with pytest.raises(InputError, match="g_patent is needed"):
        read_patents(folder({"g_cpc_current": TABLES["g_cpc_current"]}))


def test_full_tables_ask_for_a_company(folder, monkeypatch):
    monkeypatch.setattr(limits, "UNFILTERED_TABLES", 100)
    with pytest.raises(InputError, match="--company"):
        read_patents(folder())
    assert read_patents(folder(), company="Acme").records == [VALVE]
