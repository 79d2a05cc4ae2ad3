"""The traps of each search service's export, on invented rows."""

import pytest

from graphrec.errors import InputError
from graphrec.records import Mention, NameOrder

GOOGLE = (
    "search URL:,https://patents.google.com/?q=valve\n"
    "id,title,assignee,inventor/author,priority date,filing/creation date,publication date\n"
    'US-1-B2,Valve &amp; pump ,"{}","{}",2017-03-08,2018-03-08,2022-06-07\n'
)


def names(record):
    return [person.name for person in record.inventors]


@pytest.mark.parametrize(
    "owners",
    [
        ["Acme Co., Ltd.", "Bolt, L.L.C.", "Corex S.A."],
        ["Board Of Regents, The University Of Utopia", "Acme, Inc."],
        ["University Of Utopia, College Park", "Acme, A Body Corporate"],
        ["Industry Cooperation Foundation, Utopia University", "Company Of Utopia"],
    ],
)
def test_google_commas_inside_owners(read, owners):
    assert list(read(GOOGLE.format(", ".join(owners), "")).records[0].assignees) == owners


@pytest.mark.parametrize(
    ("cell", "people"),
    [
        ("Ann Lee, Bo Ray, III, FORD, Esther", ["Ann Lee", "Bo Ray, III", "FORD, Esther"]),
        ("Ann\xa0Lee,\xa0Bo Ray", ["Ann Lee", "Bo Ray"]),
        (
            "Hanako Yamada, 花子 山田, 田中太郎, 王一",
            ["Hanako Yamada", "花子 山田", "田中太郎", "王一"],
        ),
        ("不公告发明人", []),
    ],
)
def test_google_inventors(read, cell, people):
    [record] = read(GOOGLE.format("Individual", cell)).records
    assert names(record) == people
    assert (record.title, record.assignees) == ("Valve & pump", ())
    assert (record.priority_date, record.filing_date, record.date) == (20170308, 20180308, 20220607)


def test_lens(read):
    first, second = read(
        "Lens ID,Display Key,Publication Date,Title,Applicants,Inventors,Owners,"
        "Simple Family Members,Legal Status,Priority Numbers,IPCR Classifications\n"
        "002-X,US 1 A1,2010-01-07,Valve,LEE ANN,LEE ANN;;RAY BO JR,"
        "A BANK (2015-02-03);;ACME INC (2009-07-01),001-X;;002-X,EXPIRED,"
        "US 20081234 A 20080704;;DE 19990101 A 20070605,F16K1/00\n"
        "001-X,US 2 B2,2012-01-03,Valve,ACME INC,LEE ANN,A BANK (2015-02-03),002-X,ACTIVE,,\n"
    ).records
    assert first.inventors[1] == Mention("RAY BO JR", order=NameOrder.FAMILY_FIRST)
    assert first.assignees == second.assignees == ("ACME INC",)
    assert first.family_id == second.family_id == "lens:001-X"
    assert (first.id, first.priority_date, first.legal_status) == ("US 1 A1", 20070605, "EXPIRED")
    assert first.classes == ("F16K1/00",)


def test_lens_without_a_number_and_with_a_two_digit_year(read):
    sheet = "Lens ID,Publication Date,Publication Year,Application Date,Title\n"
    [record] = read(sheet + "001-X,25/03/19,1919,14/02/18,Valve").records
    assert (record.id, record.date, record.filing_date) == ("001-X", 19190325, 19180214)


def test_lens_papers_are_named_as_the_mix_up(read):
    with pytest.raises(InputError, match="papers, not of patents"):
        read("Lens ID,Title,Date Published,Publication Year,Author/s\n001-X,On valves,,2020,A Lee")


@pytest.mark.parametrize(
    "header",
    [
        "No|Title|Inventors|Applicants|Publication number|Earliest priority|CPC"
        "|Publication date|Family number",
        "N°|Titre|Inventeurs|Demandeurs|Numéro de publication|Priorité la plus ancienne|CPC"
        "|Date de publication|Numéro de famille",
    ],
)
def test_espacenet_with_several_publications_in_a_row(read, workbook, header):
    row = [1, "Valve", "LEE ANN\u2002[US] \r\nRAY BO", "ACME [US]\nACME", "EP1A1 \r\nEP1B1"]
    row += ["01.02.2008", "F16K1/00 (EP,US)", "2009-03-04 \r\n2011-05-11", 40122478]
    [record] = read(workbook(Cover=[["Espacenet"]], Results=[header.split("|"), row])).records
    assert (record.id, record.related_ids, record.family_id) == ("EP1A1", ("EP1B1",), "40122478")
    assert (record.date, record.priority_date, record.assignees) == (20090304, 20080201, ("ACME",))
    assert [(p.name, p.country) for p in record.inventors] == [("LEE ANN", "US"), ("RAY BO", "")]


def test_patentscope(read, workbook):
    header = "Application Id|Publication Number|Publication Date|Country|Title|Abstract"
    header += "|Applicants|Inventors|Priorities Data"
    abstract = '<p id="p-1">Holds CO<sub>2</sub> at p &lt; 3.</p><p>Quiet.</p>'
    people = "WANG YI; 王一; THE INVENTOR HAS WAIVED THE RIGHT TO BE MENTIONED; 请求不公布姓名"
    rows = [["Query:", "valve"], [], header.split("|")]
    rows += [
        ["CN9", "123", "01.02.2020", "CN", "Valve", abstract, "王一", people, "1 03.04.2018 CN"]
    ]
    rows += [
        ["WO9", "WO/2018/000001", "01.02.2018", "WO", "Pump"],
        ["BR9", "", "2018", "BR", "Fan"],
    ]
    records = read(workbook(ResultSet=rows)).records
    assert [record.id for record in records] == ["CN123", "WO/2018/000001", "BR9"]
    valve = records[0]
    assert (valve.date, valve.priority_date) == (20200201, 20180403)
    assert valve.abstract == "Holds CO2 at p < 3. Quiet."
    assert names(valve) == ["WANG YI", "王一"]
