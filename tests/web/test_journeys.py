"""What people do on the pages, in Chromium."""

import csv
import re

import pytest
from playwright.sync_api import expect

from graphrec.demo.portfolio import COMPANY
from graphrec.partners import Filters


def names(page, heading):
    return page.get_by_role("region", name=heading).locator(".result h3 a")


def exported(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def search(visit, url, asker, idea):
    """A page on which the asker has searched for the idea, by keyboard alone."""
    page = visit(url)
    page.get_by_label("Your name").focus()
    page.keyboard.type(asker.name[:-1])
    expect(page.get_by_role("option", selected=True)).to_contain_text(asker.name)
    page.keyboard.press("Enter")
    page.keyboard.insert_text(idea)
    page.keyboard.press("Control+Enter")
    expect(names(page, "First-time partners")).to_have_count(10)
    return page


@pytest.fixture
def ranking(portfolio, asker, idea):
    """`ranking(new=True)` gives the names that the Python API ranks now."""

    def ranked(*, new, **options):
        rows = portfolio.partners.recommend(asker.id, idea, apart=True, save=False, **options)
        return [row.name for row in rows if row.new == new]

    return ranked


def test_partners_come_apart_with_their_chains(search, portfolio, asker, idea, ranking):
    expect(names(search, "First-time partners")).to_have_text(ranking(new=True))
    expect(names(search, "Past co-inventors")).to_have_text(ranking(new=False))
    best = portfolio.partners.recommend(asker.id, idea, new=True)[0]
    card = search.locator(".result").first
    expect(card.locator(".tags li")).to_have_text(list(best.reasons))
    expect(card.locator(".patents span")).to_have_text([p.title for p in best.nearest_patents])
    between = [re.compile(re.escape(person.name)) for person in best.referral.via]
    expect(card.locator(".chain .name")).to_have_text(["You", *between, best.name])


def test_answers_reorder_the_list_and_can_be_undone(search, portfolio, idea, ranking):
    listed, before = names(search, "First-time partners"), ranking(new=True)

    search.get_by_role("button", name=f"Yes to {before[4]}").press("Enter")
    expect(listed.first).to_have_text(before[4])
    expect(search.get_by_role("button", name=f"Yes to {before[4]}", pressed=True)).to_be_focused()
    search.keyboard.press("Enter")
    expect(listed).to_have_text(before)

    search.get_by_role("button", name=f"No to {before[0]}").press("Enter")
    expect(search.get_by_role("group", name="Ruled out")).to_contain_text(before[0])
    expect(listed).to_have_text(ranking(new=True))
    expect(search.locator("button.no:focus")).to_have_count(1)
    search.get_by_role("button", name="Undo").click()
    expect(listed).to_have_text(before)

    search.get_by_role("button", name=f"No to {before[0]}").dblclick()
    search.get_by_role("button", name=f"Withdraw the answer on {before[0]}").click()
    expect(search.get_by_role("group", name="Ruled out")).to_be_hidden()
    assert not [answer for answer in portfolio.partners.feedback.answers() if answer.topic == idea]


def test_an_answer_goes_to_the_search_shown_not_to_the_form(search, portfolio, idea):
    search.get_by_label("Your idea").fill("second thoughts")
    search.get_by_role("button", name="Yes to").first.click()
    expect(search.get_by_text("On board")).to_be_visible()
    topics = {answer.topic for answer in portfolio.partners.feedback.answers()}
    assert idea in topics
    assert "second thoughts" not in topics


def test_narrowing_by_a_subtopic(search, portfolio, idea, ranking):
    subtopic = portfolio.partners.subtopics(idea)[-1].subtopic
    narrowed = ranking(new=True, filters=Filters(subtopic=subtopic))
    assert narrowed != ranking(new=True)
    search.get_by_role("group", name="Subtopics").get_by_role("button").last.click()
    expect(names(search, "First-time partners")).to_have_text(narrowed)
    assert [row["name"] for row in exported(search, "Export CSV") if row["new"] == "1"] == narrowed


def test_explaining_building_a_team_and_forgetting(search, portfolio, asker, idea, ranking):
    chosen, dialog = ranking(new=True)[2], search.get_by_role("dialog")
    search.get_by_role("button", name=f"Why {chosen}?").click()
    reasons = portfolio.partners.explain(asker.id, chosen, idea).reasons
    expect(dialog.locator("td > p")).to_have_text([reason.why for reason in reasons])
    search.keyboard.press("Escape")

    search.get_by_role("button", name=f"Yes to {chosen}").click()
    expect(search.get_by_text("On board")).to_be_visible()
    search.get_by_role("button", name="Build a team").click()
    dialog.get_by_label("Partners", exact=True).press("ArrowUp")
    team = [row.name for row in portfolio.partners.team(asker.id, idea, size=4, on_board=[chosen])]
    expect(dialog.locator("h3 a")).to_have_text(team)
    assert [row["name"] for row in exported(search, "Export the team")] == team
    search.keyboard.press("Escape")

    search.get_by_role("button", name="Forget this search").click()
    dialog.get_by_role("button", name="Forget it").click()
    expect(search.get_by_text("Search forgotten")).to_be_visible()
    assert idea not in [stored.topic for stored in portfolio.partners.feedback.searches()]


def test_from_a_partner_to_their_profile_and_company_and_back(search, portfolio, idea, ranking):
    before = ranking(new=True)
    profile = portfolio.partners.profile(before[0])
    names(search, "First-time partners").first.click()
    expect(search.get_by_role("heading", level=1)).to_contain_text(profile.name)
    network = search.get_by_role("group", name="Network")
    expect(network.get_by_role("link")).to_have_count(len(profile.closest))
    expect(search.locator(".timeline > li")).to_have_count(len(profile.topics))

    search.get_by_role("link", name=COMPANY).click()
    expect(search.locator(".chart")).to_have_count(4)
    search.go_back()
    search.go_back()
    expect(search.get_by_label("Your idea")).to_have_value(idea)
    expect(names(search, "First-time partners")).to_have_text(before)


def test_a_company_shows_its_latest_backtest(visit, url, portfolio):
    page = visit(url, "#/companies")
    page.get_by_role("link", name=COMPANY).click()
    expect(page.get_by_text("No backtest has been run")).to_be_visible()
    backtest = portfolio.evaluation.backtest(queries=30)
    page.reload()
    expect(page.get_by_text(backtest.verdict)).to_be_visible()
    table = page.get_by_role("region", name="Everyone")
    expect(table.locator("tbody tr")).to_have_count(len(backtest.outcomes[0].scores))


def test_finding_experts(visit, url, portfolio, idea):
    page = visit(url, "#/experts")
    page.get_by_label("Topic").fill(idea)
    page.get_by_role("button", name="Find experts").click()
    expect(page.locator("h3 a")).to_have_text([r.name for r in portfolio.partners.experts(idea)])


def test_an_unknown_name_gets_the_likely_ones(visit, url, asker):
    page = visit(url, f"#/inventors?id={asker.name}x")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(f"Did you mean.*{asker.name}"))


def test_letters_that_fit_several_people_list_them(visit, url, asker):
    page = visit(url, "#/inventors")
    page.get_by_label("Name").fill(asker.name[0])
    page.get_by_role("button", name="Look up").press("Enter")
    match = page.locator(".panel a").nth(1)
    name = match.inner_text()
    match.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(name)


def test_enter_waits_for_the_matches(visit, url, asker):
    page = visit(url)
    page.get_by_label("Your name").press_sequentially(f"{asker.name[:-1]}\n")
    expect(page.get_by_label("Your name")).to_have_value(asker.name)
    expect(page.get_by_label("Your idea")).to_be_focused()


def test_undo_works_before_the_list_is_redrawn(search, ranking):
    first, held = ranking(new=True)[0], []
    search.route("**/recommend", lambda route: held.append(route))
    search.get_by_role("button", name=f"No to {first}").click()
    search.get_by_role("button", name="Undo").click()
    expect(search.get_by_text(f"Answer on {first} withdrawn.")).to_be_visible()
    assert ranking(new=True)[0] == first
    for route in held:
        route.continue_()


def test_licensees_for_a_patent(visit, url, portfolio, records):
    patent, page = records[7], visit(url, "#/licensing")
    leads = [lead.name for lead in portfolio.licensing.companies(patent.id)]
    page.get_by_role("combobox", name="Patents").fill(patent.id)
    page.get_by_role("option", name=patent.id).click()
    page.get_by_role("button", name="Find licensees").click()
    expect(page.locator("h3 a")).to_have_text(leads)
    assert [row["name"] for row in exported(page, "Export CSV")] == leads

    page.get_by_role("button", name=f"No to {leads[0]}").click()
    expect(page.get_by_role("group", name="You said no")).to_contain_text(leads[0])
    [answer] = exported(page, "Export all answers")
    assert (answer["patent_id"], answer["name"], answer["relevant"]) == (patent.id, leads[0], "0")
    page.get_by_role("button", name=f"Withdraw the answer on {leads[0]}").click()
    expect(page.locator("h3 a")).to_have_text(leads)


def test_patents_for_a_company(visit, url, portfolio):
    offers, page = portfolio.licensing.patents("C002"), visit(url, "#/companies?id=C002")
    page.get_by_role("link", name="Patents to offer it").click()
    expect(page.locator("h3 a")).to_have_text([offer.title for offer in offers])
    page.get_by_role("button", name=f"Yes to {offers[1].patent_id}").click()
    expect(page.get_by_role("group", name="You said yes")).to_contain_text(offers[1].patent_id)
    [answer] = portfolio.licensing.answers(company="C002")
    assert (answer.patent_id, answer.relevant) == (offers[1].patent_id, True)
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("group", name="You said yes")).to_be_hidden()


def test_reviewing_the_portfolio(visit, url, portfolio):
    assets, page = portfolio.licensing.portfolio(), visit(url, "#/licensing/portfolio")
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".notice")).to_contain_text("no valuation")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("h3 a")).to_have_text([asset.title for asset in assets.rows[:20]])
    assert len(exported(page, "Export all as CSV")) == len(assets)
    page.locator("h3 a").first.click()
    expect(page.get_by_text(f"Likely licensees of {assets[0].patent_id}")).to_be_visible()


def test_every_page_fits_a_phone(search, url, records, asker):
    search.set_viewport_size({"width": 360, "height": 740})
    for place, sign in {
        "partners": ".chain",
        f"inventors?id={asker.id}": ".network .narrow",
        f"companies?id={COMPANY}": ".chart",
        f"licensing?patent={records[0].id}": ".match",
        "experts": ".empty",
        f"licensing/portfolio?owner={COMPANY}": ".match",
    }.items():
        search.goto(f"{url}/#/{place}")
        expect(search.locator(sign).first).to_be_visible()
        assert search.evaluate("() => document.documentElement.scrollWidth") == 360, place
