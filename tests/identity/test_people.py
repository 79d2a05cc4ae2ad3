import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphrec.identity.corrections import correct
from graphrec.identity.filings import collaboration_date, filing_of
from graphrec.identity.inventions import name_inventions
from graphrec.identity.matching import Match, match, tags
from graphrec.identity.names import parse, shown
from graphrec.identity.people import profile, resolve
from graphrec.identity.statements import combine
from graphrec.records import NameOrder
from graphrec.sources import read_patents
from tests.catalog.support import patent, untidy_portfolio

MICROCHIP = Path(__file__).parents[3] / "shared/data/microchip.csv"
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def derive(records):
    filings = {record.id: filing_of(record.id, record, {}) for record in records}
    people = resolve(seat for filing in filings.values() for seat in filing.seats)
    correct(people, [], filings)
    name_inventions(filings.values())
    return filings, people


def people_in(*teams, owners=None):
    owners = owners or ["Acme"] * len(teams)
    _, people = derive([patent(n, team, owners[n]) for n, team in enumerate(teams)])
    return sorted(" = ".join(sorted({s.mention.name for s in seats})) for seats in people.values())


@pytest.mark.parametrize(
    ("written", "order", "expected"),
    [
        ("WREN GREGORY J", NameOrder.FAMILY_FIRST, "Gregory J. Wren"),
        ("WREN JR GREGORY", NameOrder.FAMILY_FIRST, "Gregory Wren Jr."),
        ("VAN DER BERG ANNA", NameOrder.FAMILY_FIRST, "Anna van der Berg"),
        ("MCBRIDE, D. SEAN", NameOrder.UNKNOWN, "D. Sean McBride"),
        ("O'Hara John J.", NameOrder.UNKNOWN, "John J. O'Hara"),
        ("Hiro KIMURA", NameOrder.GIVEN_FIRST, "Hiro Kimura"),
        ("Bo Ray, III", NameOrder.UNKNOWN, "Bo Ray III"),
        ("José de la Cruz", NameOrder.UNKNOWN, "José de la Cruz"),
        ("山田　太郎", NameOrder.UNKNOWN, "山田 太郎"),
    ],
)
def test_names_are_shown_as_people_write_them(written, order, expected):
    assert shown(written, order) == expected


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("José Núñez", "JOSE NUNEZ"),
        ("Jörg Müller", "Joerg Mueller"),
        ("Ann Example", "EXAMPLE ANN"),
        ("Ann F. Example", "Example, Ann Fay"),
        ("Ann Example", "A. Example"),
        ("Bo Ray Jr.", "Dr. Bo Ray"),
        ("Ju-Yeong Seong", "SEONG, Juyeong"),
        ("Maria Isabel Ruiz Soto", "Ruiz Soto Maria Isabel"),
        ("Ivan Petrov", "Иван Петров"),
        ("山田 太郎", "太郎 山田"),
    ],
)
def test_one_person_within_a_company_and_two_across(one, other):
    assert len(people_in(one, other)) == 1
    assert len(people_in(one, other, owners=["Acme", "Bolt"])) == 2


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Jim Hall", "James Hall"),
        ("Yang Li", "Li Yang"),
        ("Yong Kim", "Yong Jun Kim"),
        ("Wei Wang", "王伟"),
        ("D. Ryan Hall", "Ryan Hall"),
    ],
)
def test_one_person_only_with_a_shared_co_inventor(one, other):
    assert len(people_in(one, other)) == 2
    assert len(people_in(f"{one}; Bo Ray", f"{other}; Bo Ray")) == 2


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ann F Example", "Ann D Example"),
        ("Bo Hall Jr", "Bo Hall III"),
        ("Jae Min Lim", "Min Jae Lim"),
        ("John A. Smith", "John Adams"),
        ("John Paul Smith", "John Paul Jones"),
        ("Inventor 1", "Inventor 12"),
        ("王伟", "王威"),
        ("Ann Hall=E1", "Ann Hall=E2"),
    ],
)
def test_two_people_whatever_they_share(one, other):
    assert len(people_in(f"{one}; Cy Poe", f"{other}; Cy Poe")) == 3


def test_a_short_name_does_not_bridge_conflicting_ones():
    assert len(people_in("Ann F Example", "Ann Example", "Ann D Example")) == 3
    assert people_in("Ann F Example; Bo Ray", "Ann Example; Bo Ray", "Ann D Example") == [
        "Ann D Example",
        "Ann Example = Ann F Example",
        "Bo Ray",
    ]


def test_father_and_son_on_one_patent():
    assert len(people_in("Bo Ray; Bo Ray Jr.")) == 2


def test_given_ids_rule():
    assert people_in("Ann Hall=E1", "Ann Nash=E1", "A. Nash") == ["A. Nash = Ann Hall = Ann Nash"]


def test_an_application_without_an_owner_joins_its_team():
    assert len(people_in("Ann Hall; Bo Ray", "Ann Hall; Bo Ray", owners=["Acme", ""])) == 2
    assert len(people_in("Ann Hall", "Ann Hall", owners=["Acme", ""])) == 2


@pytest.mark.parametrize(
    ("team", "size"),
    [
        ("WANG WEI; 王伟; LI NA; 李娜", 2),
        ("太郎 山田; Taro Yamada; 山田　太郎", 1),
        ("KIM, MIN SU; LEE, JI HO; 김민수; 이지호", 2),
        ("Lund Eva; E·伦德", 1),
        ("Peter Brandt; ペーター ブラント", 1),
        ("John Smith; 王伟", 2),
        ("Wei Wang; 王伟; 李娜", 2),
        ("THE INVENTOR HAS WAIVED THE RIGHT TO BE MENTIONED; 不公告发明人", 0),
    ],
)
def test_nobody_is_their_own_co_inventor_in_another_script(team, size):
    assert len(people_in(team)) == size


def test_a_bilingual_patent_links_the_scripts():
    assert len(people_in("Taro Yamada; 太郎 山田", "山田太郎", "YAMADA, Taro")) == 1


@pytest.mark.parametrize(
    ("first", "second", "team", "inventions"),
    [
        ({"family_id": "7"}, {"family_id": "7"}, "Cy Poe", 1),
        ({"related_ids": ("US 9,000,002",)}, {}, "Cy Poe", 1),
        ({"title": "Ladder"}, {"title": "LADDER"}, "HALL ANN", 1),
        ({"priority_date": 20190101}, {"priority_date": 20190101}, "Ann Hall", 1),
        ({"title": "Ladder"}, {"title": "Ladder"}, "Cy Poe", 2),
        (
            {"title": "Ladder", "family_id": "7"},
            {"title": "Ladder", "family_id": "8"},
            "Ann Hall",
            2,
        ),
        ({}, {}, "Ann Hall", 2),
    ],
)
def test_inventions(first, second, team, inventions):
    filings, _ = derive([patent(1, "Ann Hall", **first), patent(2, team, **second)])
    assert len({filing.invention for filing in filings.values()}) == inventions


def test_an_application_and_its_grant_under_one_number_are_one_invention():
    filings, _ = derive([patent("EP1234567", ""), patent("EP1234567B", "", date=20220101)])
    assert {filing.invention for filing in filings.values()} == {"EP1234567"}


def test_the_earliest_plausible_date_counts():
    record = patent(1, "", date=20200601, filing_date=20180101, priority_date=19000101)
    assert collaboration_date(record) == 20180101


def test_silence_erases_nothing_but_a_newer_release_corrects():
    old = patent(1, "Ann Hall=E1; Bo Ray=E2", abstract="Rungs.", classes=("E06C1/38", "E06C7/00"))
    new = patent(1, "Ann Hall", "Bolt", title="Ladder", date=20200101, classes=("E06C 1/38",))
    assert combine([old, new]) == replace(
        old, title="Ladder", assignees=("Bolt",), inventors=old.inventors[:1]
    )


PIECES = "Ann A. F Jim James Hall Li Wei Yang Müller Mueller van Jr III , - 王 伟 김 민수 Иван 1 O'"
WORDS = st.sampled_from(PIECES.split())
NAMES = st.one_of(st.lists(WORDS, max_size=5).map(" ".join), st.text(max_size=12))


@settings(seeded, max_examples=400)
@given(NAMES, NAMES, st.sampled_from(NameOrder))
def test_matching_is_mutual_and_tags_find_every_match(text, other_text, order):
    one, other = parse(text, order), parse(other_text)
    assert match(one, other) == match(other, one)
    if match(one, other) > Match.NO and one.words:
        assert tags(one)[0] & tags(other)[1] and tags(one)[1] & tags(other)[0]
    assert bool(shown(text, order)) == bool(text.strip())


@seeded
@given(st.lists(st.lists(NAMES, max_size=4), max_size=6))
def test_any_names_resolve_to_exactly_one_person_a_seat(teams):
    records = [patent(n, "; ".join(team).replace("=", "")) for n, team in enumerate(teams)]
    filings, people = derive(records)
    assert sum(map(len, people.values())) == sum(len(f.seats) for f in filings.values())
    assert all(profile(key, seats).name for key, seats in people.items())


@settings(seeded, max_examples=20)
@given(st.integers())
def test_order_never_matters_and_ids_never_merge(seed):
    def outcome(records):
        filings, people = derive(records)
        assert all(len({s.mention.id for s in seats} - {""}) <= 1 for seats in people.values())
        teams = {key: (list(f.team()), f.invention) for key, f in filings.items()}
        return teams, {key: profile(key, seats) for key, seats in people.items()}

    records = untidy_portfolio(seed)
    assert outcome(records) == outcome(random.Random(seed).sample(records, len(records)))


@pytest.mark.skipif(not MICROCHIP.exists(), reason="the shared data is not here")
def test_a_real_untidy_portfolio():
    _, people = derive(read_patents(MICROCHIP).records)
    assert 1100 <= len(people) <= 1260
