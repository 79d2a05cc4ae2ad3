"""graphrec's own columns, in each container and as people really save them."""

import datetime
import gzip
import io
import json
import zipfile

import duckdb
import pytest

from graphrec.errors import InputError, NotFoundError
from graphrec.records import Mention, PatentRecord
from graphrec.sources import read_patents

HEADER = ["id", "title", "date", "assignees", "inventors", "classes"]
CSV = (
    "id,title,date,assignees,inventors,classes\n"
    '7000001,"Valve, quiet",2020-03-14,Acme Inc.,José Müller; Ann Lee,G08B  21/14\n'
)
RECORD = PatentRecord(
    "7000001",
    "Valve, quiet",
    20200314,
    assignees=("Acme Inc.",),
    inventors=(Mention("José Müller"), Mention("Ann Lee")),
    classes=("G08B21/14",),
)
CELLS = [7000001, "Valve, quiet", "2020-03-14", "Acme Inc.", "José Müller; Ann Lee", "G08B 21/14"]


def zipped(**members):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


SAVED = {
    "plain": CSV,
    "bom": CSV.encode("utf-8-sig"),
    "utf-16": CSV.encode("utf-16"),
    "windows-1252": CSV.encode("cp1252"),
    "bare cr": CSV.replace("\n", "\r"),
    "tabs": "\t".join(HEADER) + "\n" + "\t".join(map(str, CELLS)),
    "semicolons": "sep=;\n" + ";".join(HEADER) + "\n" + ";".join(f'"{c}"' for c in CELLS),
    "banner and blanks": "Our patents, by title\n\n" + CSV.replace("\n", "\n,,,,,\n"),
    "headings as people type them": CSV.replace("id,title", " Patent No. ,TITLE"),
    "header repeated": CSV + ",".join(HEADER),
    "from a data frame": CSV.replace("7000001", "7000001.0").replace("-14,", "-14 00:00:00,"),
    "json lines": json.dumps(dict(zip(HEADER, CELLS, strict=True))),
    "json array": json.dumps([dict(zip(HEADER, CELLS, strict=True))], indent=2),
    "gzip": gzip.compress(CSV.encode(), mtime=0),
    "zip with junk": zipped(a=CSV, readme='A 5" disk,"unclosed\nmore', picture=b"\x89PNG"),
    "gzip in a zip": zipped(a=gzip.compress(CSV.encode())),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_way_of_saving_does_not_matter(read, way):
    reading = read(SAVED[way])
    assert (reading.records, reading.skipped) == ([RECORD], [])


def test_a_workbook_with_typed_cells_on_a_later_sheet(read, workbook):
    row = [*CELLS[:2], datetime.date(2020, 3, 14), *CELLS[3:]]
    reading = read(workbook(Cover=[["Our patents"]], Data=[[], HEADER, row, [None, "No id"]]))
    assert reading.records == [RECORD]
    assert [(row.row, row.reason) for row in reading.skipped] == [(4, "no id")]


def test_parquet_with_lists_and_dates(tmp_path, write):
    duckdb.sql(
        """SELECT 7000001 AS id, 'Valve, quiet' AS title, DATE '2020-03-14' AS date,
        ['Acme Inc.'] AS assignees, ['José Müller', 'Ann Lee'] AS inventors,
        'G08B21/14' AS classes, NULL AS abstract, now() AS exported"""
    ).write_parquet(str(tmp_path / "made"))
    assert read_patents(write((tmp_path / "made").read_bytes(), "a[1].bin")).records == [RECORD]


@pytest.mark.parametrize(
    ("cell", "title"),
    [
        ('"Valve #2"', "Valve #2"),
        ('"Valve\nfor pumps"', "Valve for pumps"),
        (r'"A \""quiet"" valve"', r'A \"quiet" valve'),
        ('A 5" valve', 'A 5" valve'),
        ('"Quiet" valve', "Quiet valve"),
        ("Va\0lve \x1b[31mred", "Valve red"),
        ("'=SUM(A1)", "=SUM(A1)"),
    ],
)
def test_titles_arrive_whole(read, cell, title):
    reading = read(f"id,title,date\n1,{cell},2020\n2,Pump,2021\n")
    assert [record.title for record in reading.records] == [title, "Pump"]


def test_a_quote_that_would_swallow_rows_is_refused(read):
    with pytest.raises(InputError, match="line 2: a quotation mark is never closed"):
        read('id,title,date\n1,"Valve,2020\n2,Pump,2020\n3,"A, b",2020\n')


@pytest.mark.parametrize(
    ("cell", "classes"),
    [
        ("H05K   1/0366; H05K2203/176", ("H05K1/0366", "H05K2203/176")),
        ("G21C3/34 (EP,KR,US); a61b 5/00 (2006.01)", ("G21C3/34", "A61B5/00")),
        ("G06F21/10, H04L9/00, G06F21/10", ("G06F21/10", "H04L9/00")),
        ("G06F0017300000; G06F-017/40", ("G06F17/30", "G06F17/40")),
        ("G06F; 345/419; Our pumps", ("G06F", "345/419", "Our pumps")),
    ],
)
def test_classes_are_normalised(read, cell, classes):
    assert read(f'id,title,date,classes\n1,V,2020,"{cell}"').records[0].classes == classes


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Lee, Ann", ["Lee, Ann"]),
        ("Ann Lee, Jr.", ["Ann Lee, Jr."]),
        ("van der Berg, Jan Willem", ["van der Berg, Jan Willem"]),
        ("Ann Lee, Bo Ray, III, Cy Fox", ["Ann Lee", "Bo Ray, III", "Cy Fox"]),
        ("Ann Lee, Bo Ray and Cy Fox", ["Ann Lee", "Bo Ray", "Cy Fox"]),
        ("Ann Lee & Bo Ray", ["Ann Lee", "Bo Ray"]),
        ("Ann Lee\nBo Ray", ["Ann Lee", "Bo Ray"]),
        ("Ann Lee; Ann Lee;; N/A", ["Ann Lee"]),
        ("Jos&eacute; Ruiz; Bo Ray", ["José Ruiz", "Bo Ray"]),
    ],
)
def test_lists_of_inventors(read, cell, names):
    [record] = read(f'id,title,date,inventors\n1,V,2020,"{cell}"').records
    assert [person.name for person in record.inventors] == names


@pytest.mark.parametrize(
    "sheet",
    [
        "id,title,date,Inventor 1,Inventor 2,Inventor 3\n1,V,2020,Ann,Bo,\n2,W,2020,Cy",
        "id,title,date,inventor\n1,V,2020,Ann\n2,W,2020,Cy\n1,V,2020,Bo",
    ],
)
def test_a_team_may_span_columns_or_rows(read, sheet):
    teams = [[person.name for person in record.inventors] for record in read(sheet).records]
    assert teams == [["Ann", "Bo"], ["Cy"]]


def test_parallel_lists_keep_their_gaps_and_never_shift(read):
    reading = read(
        "id,title,date,inventors,inventor_ids,inventor_countries\n"
        "1,V,2020,Ann; Bo; Ann,a;;c,;DE;\n"
        "2,V,2020,Ann; Bo,b,\n"
    )
    assert reading.records[0].inventors == (
        Mention("Ann", "a"),
        Mention("Bo", country="DE"),
        Mention("Ann", "c"),
    )
    assert reading.skipped_by_reason() == {"inventor_ids do not line up with inventors": 1}


def test_unusable_rows_are_counted_by_reason(read):
    reading = read("id,title,date\n1,V,2020\n,V,2020\n3,V,soon\n4,V,\n1.2E+11,V,2020\n6,A, b,2020")
    assert [(row.row, row.reason[:16]) for row in reading.skipped] == [
        (3, "no id"),
        (4, "no readable date"),
        (5, "no readable date"),
        (6, "an id that a spr"),
        (7, "more cells than "),
    ]
    assert reading.skipped[1].cells == {"id": "3", "title": "V", "date": "soon"}


def test_notes_say_what_is_lacking_and_unread(read):
    notes = "\n".join(read("id,title,date,Erfinder,classes\n1,V,2020,Ann,G06F").notes)
    assert "No abstract in any record" in notes
    assert "not read: Erfinder" in notes
    assert "No classes" not in notes


def test_unknown_columns_show_how_to_map_them(read):
    sheet = "Docket,What,When,Who\nD-1,Valve,2020,Ann Lee\n"
    with pytest.raises(InputError, match=r'(?s)Docket, What, When, Who.*--column id="HEADING"'):
        read(sheet)
    columns = {"id": "docket", "title": "What", "date": "When", "inventors": "Who"}
    assert read(sheet, columns=columns).records == [
        PatentRecord("D-1", "Valve", 20200101, inventors=(Mention("Ann Lee"),))
    ]
    with pytest.raises(InputError, match="headed 'Summary'"):
        read(sheet, columns=columns | {"abstract": "Summary"})
    with pytest.raises(InputError, match="no column named 'Docket'"):
        read(sheet, columns={"Docket": "id"})


def test_a_folder_may_hold_junk_but_a_named_file_may_not_be_junk(write, tmp_path):
    good, notes = write(CSV, "deep/a.csv"), write("Remember the milk", "notes.txt")
    write(CSV, ".hidden.csv")
    write(b"\xd0\xcf\x11\xe0 thumbnails", "Thumbs.db")
    write('{"a": 1} oops', "settings.json")
    reading = read_patents(tmp_path)
    assert reading.records == [RECORD]
    assert any("Passed over" in note and "notes.txt" in note for note in reading.notes)
    with pytest.raises(InputError, match=r"notes\.txt"):
        read_patents([good, notes])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("id,title,date\n", "only headings"),
        ("id,title,date\n1,V,\n", "no readable date"),
        (b"%PDF-1.7", "not a table"),
        (SAVED["gzip"][:-20], "damaged or cut short"),
        (SAVED["zip with junk"][:-30], "damaged or cut short"),
        (b"PAR1 and nothing", "damaged"),
        (SAVED["json lines"] + '\n{"id": 2,', "line 2"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_understood_is_explained(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_company_is_matched_forgivingly(read):
    sheet = (
        "id,title,date,assignees\n"
        "1,V,2020,ACME CORP.\n2,V,2020,Bolt AG; Acme Inc\n3,V,2020,Acme Labs\n4,V,2020,Bolt AG\n"
    )
    reading = read(sheet, company="acme")
    assert [record.id for record in reading.records] == ["1", "2"]
    assert any("Acme Labs (1)" in note for note in reading.notes)
    assert len(read(sheet, company=["Acme", "Acme Labs"]).records) == 3
    with pytest.raises(NotFoundError) as unknown:
        read(sheet, company="Boltt")
    assert unknown.value.matches == ("Bolt AG (2)",)
