import pytest

from graphrec.records import Mention, NameOrder, PatentRecord

PERSON = """<addressbook><last-name>Ray, Jr.</last-name><first-name>Bo</first-name>
<address><city>Bath</city><state>PA</state><country>US</country></address></addressbook>"""
FIRM = "<addressbook><orgname>Acme Inc.</orgname></addressbook>"
V40 = f"""<classification-ipc><edition>7</edition>
<main-classification>F16K  104</main-classification></classification-ipc>
<parties><applicants><applicant app-type="applicant-inventor">{PERSON}</applicant>
<applicant app-type="legal-representative"><last-name>Heir</last-name></applicant></applicants>
</parties><assignees><assignee>{FIRM}</assignee></assignees>"""
V47 = f"""<classifications-cpc><main-cpc><classification-cpc><section>F</section><class>16</class>
<subclass>K</subclass><main-group>1</main-group><subgroup>04</subgroup></classification-cpc>
</main-cpc></classifications-cpc><us-parties>
<us-applicants><us-applicant app-type="applicant">{FIRM}</us-applicant></us-applicants>
<inventors><inventor>{PERSON}</inventor></inventors></us-parties>"""


def grant(parties=V47, title="A <i>quiet</i> valve", doctype=""):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE us-patent-grant SYSTEM "us-patent-grant.dtd" [{doctype} ]>
<us-patent-grant lang="EN"><us-bibliographic-data-grant>
<publication-reference><document-id><country>US</country><doc-number>07000001</doc-number>
<kind>B2</kind><date>20140204</date></document-id></publication-reference>
<application-reference><document-id><date>20121000</date></document-id></application-reference>
<priority-claims><priority-claim><date>00000000</date></priority-claim>
<priority-claim><date>20111201</date></priority-claim></priority-claims>
<invention-title>{title}</invention-title>
<us-related-documents><related-publication><document-id><country>US</country>
<doc-number>20130000001</doc-number><kind>A1</kind></document-id></related-publication>
</us-related-documents>{parties}</us-bibliographic-data-grant>
<abstract><p>Holds CO<sub>2</sub>.</p></abstract><description><p>Long.</p></description>
</us-patent-grant>
"""


@pytest.mark.parametrize("parties", [V40, V47], ids=["v4.0", "v4.7"])
def test_every_version_gives_the_same_record(read, parties):
    assert read(grant(parties)).records == [
        PatentRecord(
            "US07000001B2",
            "A quiet valve",
            20140204,
            priority_date=20111201,
            filing_date=20121001,
            abstract="Holds CO2.",
            assignees=("Acme Inc.",),
            inventors=(Mention("Bo Ray Jr.", "", "US", "Bath, PA", NameOrder.GIVEN_FIRST),),
            classes=("F16K1/04",),
            related_ids=("US20130000001A1",),
        )
    ]


def test_a_private_owner_is_marked(read):
    [record] = read(grant(f"<assignees><assignee>{PERSON}</assignee></assignees>")).records
    assert record.assignees == record.individual_assignees == ("Bo Ray Jr.",)


def test_good_documents_load_and_the_rest_are_counted(read):
    others = '<?xml version="1.0"?>\n<PATDOC DTD="2.5"></PATDOC>\n<sequence-cwu></sequence-cwu>'
    reading = read(grant() + grant(title="&lsquo;") + others + grant(title="<b>") + grant()[:400])
    assert len(reading.records) == 1
    assert [row.reason for row in reading.skipped] == [
        "an undeclared XML entity",
        "a document in the XML schema used before 2005",
        "a sequence listing, not a patent",
        "malformed XML",
        "an XML document that is cut short or too long",
    ]
    assert reading.skipped[0].row == grant().count("\n") + 3


def test_entities_are_neither_fetched_nor_expanded(read, write):
    secret = write("secret", "private.txt").as_uri()
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    reading = read(
        grant(title="&file;", doctype=f'<!ENTITY file SYSTEM "{secret}">')
        + grant(title="&e12;", doctype='<!ENTITY e0 "ha">' + laughs)
        + grant(title="R&amp;D &#233;")
    )
    assert [record.title for record in reading.records] == ["R&D é"]
    assert reading.skipped_by_reason() == {"an undeclared XML entity": 2}
