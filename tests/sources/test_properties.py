"""Whatever a file holds, the result is clean records or a plain message."""

import gzip
import io
import json
import zipfile

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from graphrec.errors import InputError
from graphrec.sources import write_csv
from graphrec.sources.export import as_row
from graphrec.sources.layouts import LAYOUTS

quick = settings(
    max_examples=100,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)

PIECES = [
    *"\0\ud800\x1b\"',;|\n\r =-@[]<>",
    ", ",
    "Ann Lee",
    "王一",
    "[US]",
    "G06F 1/00",
    "N/A",
    "1.0",
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=6).map("".join)
dates = (
    st.dates().map(str) | st.from_regex(r"-?\d{1,14}([-/.]\d{1,4}){0,2}", fullmatch=True) | texts
)


@st.composite
def exports(draw):
    """JSON Lines, which can carry any text, under the headings of any format."""
    layout = draw(st.sampled_from(LAYOUTS))
    fields = {field: dates if "date" in field else texts for field in layout.headings}
    rows = draw(st.lists(st.fixed_dictionaries({}, optional=fields), max_size=3))
    sound = {"id": "1", "title": "Valve", "date": "2020"}
    return "\n".join(
        json.dumps(
            {layout.marks.split("|")[0]: ""}
            | {layout.spellings(field)[0]: text for field, text in (sound | row).items()}
        )
        for row in [sound | {"id": "0"}, *rows]
    )


def assert_storable(records):
    for record in records:
        assert record.id and 17900101 <= record.date <= 20991231
        assert b"\0" not in "".join(as_row(record).values()).encode()  # fails on a surrogate too


@quick
@given(exports())
def test_any_text_is_storable_and_survives_conversion(read, content):
    records = read(content, date_order="day-first" if "/" in content else None).records
    assert_storable(records)
    write_csv(records, sheet := io.StringIO())
    assert read(sheet.getvalue()).records == records


def samples():
    sheet = b'id,title,date,inventors\n1,"Valve, quiet",3/14/2020,Ann Lee; Bo Ray\n'
    xml = (
        b"<us-patent-grant><us-bibliographic-data-grant><publication-reference><document-id>"
        b"<doc-number>1</doc-number><date>20200107</date></document-id></publication-reference>"
        b"</us-bibliographic-data-grant></us-patent-grant>"
    )
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(zipfile.ZipInfo("a.csv"), sheet)
    table = b"patent_id\tpatent_title\tpatent_date\n1\tValve\t2020-01-07\n"
    lines = b'{"id": 1, "title": ["V"], "date": 2020}\n'
    return [sheet, xml, table, lines, gzip.compress(sheet, mtime=0), archive.getvalue()]


@settings(quick, max_examples=300)
@given(st.sampled_from(samples()), st.integers(0, 220), st.integers(0, 3), st.binary(max_size=3))
def test_a_damaged_file_is_read_or_explained(read, sample, at, length, noise):
    try:
        assert_storable(read(sample[:at] + noise + sample[at + length :]).records)
    except InputError as fault:
        assert "patents.csv" in str(fault)
