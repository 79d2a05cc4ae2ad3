"""The three jobs, on a real database."""

import pytest

from graphrec.errors import InputError, NotFoundError
from graphrec.licensing import Company, Link, jobs

BRAKE, CONTROLLER, PUMP, CANNULA, BLADE, NEEDLE = (f"US900000{n}B2" for n in range(1, 7))
MATCHED = """MATCH (p:Patent)-[m:MATCHED]->(c:Company)
    RETURN p.id AS patent, c.name AS name, m.rank AS rank, m.score AS score ORDER BY rank"""


def names(table):
    return [row.name for row in table]


def ids(table):
    return [row.patent_id for row in table]


def says(table, words):
    return any(words in note for note in table.notes)


def test_with_no_links_text_ranks_and_explains(licensing):
    leads = licensing.companies("US 9,000,001")
    assert names(leads)[:2] == ["Haulwell Trucks Inc.", "Roadgrip GmbH"]
    assert leads[0].convincing
    assert "brake" in leads[0].reasons[0]
    assert says(leads, "text alone")
    assert not says(leads, "No convincing match")


def test_weak_evidence_is_called_weak(linked):
    assert says(linked.companies(NEEDLE), "No convincing match")
    stray = "A sourdough starter jar with a fermentation valve, a flour sieve and a battery"
    assert says(linked.companies(text=stray), "No convincing match")
    assert says(linked.patents("Galeforce", top=0), "mostly by text")
    assert says(linked.patents(description="Bakes bread"), "No convincing match")


def test_a_link_to_a_similar_patent_lifts_a_company_and_is_the_reason(linked):
    leads = linked.companies(PUMP)
    assert names(leads)[:2] == ["Glucara Medical", "Vantor Holdings"]
    assert leads[1].reasons == (f"linked to similar {CANNULA} (Cannula for an insulin pump)",)


def test_owners_and_known_links_are_no_leads_but_top_0_marks_them(linked):
    assert {"Haulwell Trucks Inc.", "Quillon Research Ltd"}.isdisjoint(
        names(linked.companies(CONTROLLER))
    )
    marked = {row.name: row.status for row in linked.companies(CONTROLLER, top=0) if row.status}
    assert marked == {"Haulwell Trucks Inc.": "known link", "Quillon Research Ltd": "owner"}
    assert CONTROLLER not in ids(linked.patents("Haulwell"))


def test_an_owners_subsidiary_and_private_persons_are_no_leads(licensing, store, patent):
    licensing.add([Company("Quillon Brakes", "Regenerative brakes for electric trucks.")])
    person = {"assignees": ("Otto Brandt",), "individual_assignees": ("Otto Brandt",)}
    store.catalog.add([patent("US9000007B2", "Regenerative brake pedal", **person)])
    assert names(licensing.companies(BRAKE))[0] == "Quillon Brakes"
    store.catalog.group("Quillon Research", "Quillon Brakes")
    assert {"Quillon Brakes", "Otto Brandt"}.isdisjoint(names(licensing.companies(BRAKE)))


def test_an_assignee_named_after_the_owner_is_no_prospect(patents_only, store, patent):
    store.catalog.add([patent("US9000007B2", "Brake", assignees=("Quillon Research Europe",))])
    with pytest.raises(InputError, match="no companies"):
        patents_only.companies(BRAKE)
    patents_only.add([Company("Roadgrip", "Brakes")])
    for question in {"patents": BRAKE}, {"text": "brake"}:
        statuses = {r.name: r.status for r in patents_only.companies(**question, top=0)}
        assert statuses["Quillon Research Europe"] == "likely affiliate"


def test_a_one_word_title_is_no_perfect_match(licensing, store, patent):
    store.catalog.add([patent("USD900001S", "Turbine")])
    assert ids(licensing.patents("Galeforce"))[:2] == [BLADE, "USD900001S"]


def test_a_company_is_also_described_by_its_own_patents(licensing, store, patent):
    store.catalog.add(
        [patent("US9000007B2", "Circular knitting needle", assignees=("Vantor Holdings",))]
    )
    (lead,) = licensing.companies(NEEDLE, top=1)
    assert lead.name == "Vantor Holdings"
    assert "holds similar US9000007B2 (Circular knitting needle)" in lead.reasons
    assert "US9000007B2" not in ids(licensing.patents("Roadgrip", top=0))
    assert "US9000007B2" in ids(licensing.patents("Roadgrip", top=0, any_owner=True))


def test_a_group_is_scored_as_the_mean_of_its_patents(linked):
    def score(patents):
        return next(r.score for r in linked.companies(patents) if r.name == "Roadgrip GmbH")

    assert score([BRAKE, BLADE]) == pytest.approx((score(BRAKE) + score(BLADE)) / 2, rel=1e-3)


def test_all_ways_to_ask_give_a_pair_the_same_score(linked):
    single = linked.companies(BRAKE)
    batch = linked.companies_batch([("a", PUMP), ("b", BRAKE), ("c", "US1")])
    assert [(r.name, r.score, r.reasons) for r in batch if r.query_id == "b"] == [
        (r.name, r.score, r.reasons) for r in single
    ]
    assert says(batch, "Skipped query c")
    assert linked.patents(single[0].name)[0].score == single[0].score


def test_new_keeps_only_companies_with_no_link(linked):
    assert set(names(linked.companies(BRAKE, unlinked=True))) == {
        "Roadgrip GmbH",
        "Glucara Medical",
        "Galeforce Energy",
    }


def test_pasted_text_is_ranked_but_stored_nowhere(linked, store, cypher):
    leads = linked.companies(text="A zorblax coating for offshore wind turbines")
    assert names(leads)[0] == "Galeforce Energy"
    assert "Quillon Research Ltd" not in names(leads)
    assert ids(linked.patents(description="We make zorblax insulin pumps"))[0] in (PUMP, CANNULA)
    assert not cypher(MATCHED)
    assert "zorblax" not in str(cypher("MATCH (n) RETURN properties(n)"))
    assert not any(b"zorblax" in file.read_bytes() for file in store.graph.cache_dir.iterdir())


def test_a_family_is_one_row_and_dead_patents_are_left_out(licensing, store, patent):
    store.catalog.add(
        [
            patent("EP3000001A1", "Truck axle", family_id="77"),
            patent("US9000008B2", "Truck axle", family_id="77"),
            patent("US9000009B2", "Bus axle", legal_status="Expired"),
        ]
    )
    offers = licensing.patents("Roadgrip")
    assert [(o.patent_id, o.family) for o in offers if "axle" in o.title] == [
        ("US9000008B2", ("EP3000001A1",))
    ]
    assert says(offers, "Left out 1 ")
    assert "US9000009B2" in ids(licensing.portfolio(include_dead=True))
    assert says(licensing.companies("US9000009B2"), "Expired")
    licensing.add(links=[Link("EP3000001A1", "Roadgrip")])
    assert "Roadgrip GmbH" not in names(licensing.companies("US9000008B2"))


def test_a_large_portfolio_is_shortlisted_without_losing_the_best(linked, monkeypatch):
    full = linked.patents("Vantor", top=1)
    monkeypatch.setattr(jobs, "SHORTLIST", 1)
    assert ids(linked.patents("Vantor", top=1)) == ids(full) == [PUMP]


def test_a_portfolio_speaks_of_lapsing_only_once_there_are_links(licensing):
    before = licensing.portfolio()
    assert ids(before)[-1] == NEEDLE
    assert says(before, "no valuation")
    assert not says(before, "lapse")
    licensing.add(links=[Link(BLADE, "Galeforce Energy"), Link(BLADE, "Vantor Holdings")])
    after = licensing.portfolio("Quillon")
    assert (after[0].patent_id, after[0].known_links) == (BLADE, 2)
    assert after[0].score == pytest.approx(
        2 + sum(lead.score for lead in licensing.companies(BLADE)) / 100, rel=1e-3
    )
    assert says(after, "lapse")
    assert says(after, "no valuation")


def test_a_portfolio_needs_a_name_when_no_owner_stands_out(licensing, store, patent):
    rivals = [patent(f"US800000{n}B2", f"Gear {n}", assignees=("Cogs Inc",)) for n in range(6)]
    store.catalog.add(rivals)
    with pytest.raises(NotFoundError, match=r"(?s)Whose portfolio.*Cogs Inc"):
        licensing.portfolio()
    with pytest.raises(NotFoundError, match="owns no loaded patent"):
        licensing.portfolio("Roadgrip")


def test_matches_are_written_back_and_replaced(linked, cypher):
    linked.companies(BRAKE, top=3, save=False)
    assert not cypher(MATCHED)
    assert not cypher("MATCH (m:Model) RETURN m")
    linked.companies(BRAKE, top=3)
    leads = linked.companies(BRAKE, top=2)
    assert cypher(MATCHED) == [
        {"patent": BRAKE, "name": lead.name, "rank": lead.rank, "score": lead.score}
        for lead in leads
    ]
    linked.patents("Galeforce", top=1)
    assert (BLADE, "Galeforce Energy") in [(r["patent"], r["name"]) for r in cypher(MATCHED)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"text": "the of"}, "no word"),
        ({"text": "brake " * 40_000}, "Paste a summary"),
        ({"patents": "US123"}, "No patent matches"),
        ({"patents": BRAKE, "top": -1}, "zero"),
        ({}, "either"),
    ],
)
def test_bad_questions_are_explained(licensing, arguments, message):
    with pytest.raises(InputError, match=message):
        licensing.companies(**arguments)
