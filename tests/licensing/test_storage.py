"""Companies, links, feedback and the model in the graph, also from several processes."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import graphrec
from graphrec.errors import InputError
from graphrec.licensing import Company, Link, SvmOptions

BRAKE, CONTROLLER, PUMP, CANNULA, BLADE, NEEDLE = (f"US900000{n}B2" for n in range(1, 7))
MODELS = "MATCH (m:Model {kind: 'licensing'}) RETURN m.id AS id, m.method AS method"
LISTED = "MATCH (c:Company {listed: true}) RETURN c.id AS id, c.name AS name, c.description AS text"


def scores(licensing, patent):
    return {lead.name: lead.score for lead in licensing.companies(patent, top=0)}


def test_sheets_name_things_as_people_type_them_and_list_the_rest(licensing, sheet, cypher):
    links = sheet(
        "deals.csv",
        "Patent number;Licensee;Type",
        "US 9,000,001;HAULWELL TRUCKS, INC;licence",
        "us9000003;glucara medical;",
        "US7777777;Roadgrip;",
        "US9000005;Galeforse Energy;",
        ";Roadgrip;",
    )
    loaded = licensing.load(links=links)
    assert loaded.links == 2
    assert [row.line for row in loaded.unmatched] == [4, 5, 6]
    assert "Galeforce Energy" in loaded.unmatched[1].reason
    licensing.load(links=links)
    stored = cypher("MATCH ()-[l:INTERESTED_IN]->(p) RETURN p.id AS id, l.kind AS kind ORDER BY id")
    assert stored == [{"id": BRAKE, "kind": "licence"}, {"id": PUMP, "kind": "interest"}]


def test_a_link_can_be_removed(linked):
    linked.unlink(CONTROLLER, "Haulwell")
    assert linked.companies(CONTROLLER)[0].name == "Haulwell Trucks Inc."
    with pytest.raises(InputError, match="No imported link"):
        linked.unlink(CONTROLLER, "Haulwell")


def test_given_ids_keep_namesakes_apart_and_survive_renaming(store, cypher):
    store.licensing.add([Company("Delta", "Airline", "d1"), Company("Delta Inc.", "Taps", "d2")])
    store.licensing.add([Company("Delta Faucets", id="d2"), Company("Delta", "Dental", "d3")])
    store.licensing.add([Company("Delta Faucets", "Taps and showers")])
    assert {tuple(row.values()) for row in cypher(LISTED)} == {
        ("d1", "Delta", "Airline"),
        ("d2", "Delta Faucets", "Taps and showers"),
        ("d3", "Delta", "Dental"),
    }


def test_rows_without_a_name_or_at_odds_with_another_are_listed(store):
    loaded = store.licensing.add(
        [Company("Arc", "Welds"), Company("", "?"), Company("ARC", "Bakes")]
    )
    assert (loaded.companies, [row.line for row in loaded.unmatched]) == (1, [2, 3])


def test_a_description_column_that_is_not_recognised_is_noticed(store, sheet):
    loaded = store.licensing.load(sheet("c.csv", "Company,What they do", "Arc,Welds"))
    assert "no description: 1" in loaded.notes[0]


def test_an_unreadable_sheet_changes_nothing(store, sheet, cypher):
    with pytest.raises(InputError, match="company_id"):
        store.licensing.load(sheet("c.csv", "name", "Arc"), sheet("l.csv", "patent,price", "US1,2"))
    assert not cypher(LISTED)


@pytest.mark.parametrize("svm", [None, SvmOptions()])
def test_answers_move_the_next_ranking_until_withdrawn(linked, svm):
    linked.train(svm)
    before = scores(linked, BRAKE)
    linked.feedback(CONTROLLER, "Roadgrip", relevant=False)
    assert scores(linked, BRAKE)["Roadgrip GmbH"] < before["Roadgrip GmbH"]
    assert "Roadgrip GmbH" not in [lead.name for lead in linked.companies(CONTROLLER)]
    linked.withdraw(CONTROLLER, "Roadgrip")
    assert scores(linked, BRAKE) == before
    linked.feedback(BRAKE, "Haulwell", relevant=False)
    assert scores(linked, BRAKE)["Roadgrip GmbH"] < before["Roadgrip GmbH"]  # it is alike


def test_a_first_yes_already_carries_over_to_similar_patents(licensing):
    licensing.feedback(CANNULA, "Vantor", relevant=True)
    assert licensing.companies(PUMP)[1].name == "Vantor Holdings"
    assert [r.status for r in licensing.patents("Vantor", top=0) if r.status] == ["confirmed"]


def test_answers_are_kept_apart_from_links_and_the_latest_stands(linked, cypher):
    linked.feedback(CONTROLLER, "Haulwell", relevant=True)
    linked.feedback(CONTROLLER, "Haulwell", relevant=False)
    assert cypher("MATCH (:Patent)-[f:FEEDBACK]->(:Company) RETURN f.relevant AS r") == [
        {"r": False}
    ]
    assert linked.overview().links == 2
    assert not any("linked to" in reason for reason in linked.companies(BRAKE)[0].reasons)
    assert len(linked.answers(CONTROLLER)) == len(linked.answers(company="Haulwell")) == 1
    assert len(linked.answers(BRAKE)) == 0
    with pytest.raises(InputError, match="no answer"):
        linked.withdraw(BRAKE, "Haulwell")


def test_listed_answers_load_again_and_bad_rows_are_listed(licensing, sheet, tmp_path):
    rows = [f"{BRAKE},Roadgrip,Yes", f"{PUMP},Roadgrip,0", f"{BLADE},Roadgrip,maybe"]
    loaded = licensing.load_feedback(sheet("a.csv", "patent,company,answer", *rows))
    assert (loaded.answers, [row.line for row in loaded.unmatched]) == (2, [4])
    with (tmp_path / "out.csv").open("w") as file:
        licensing.answers().to_csv(file)
    licensing.withdraw(BRAKE, "Roadgrip")
    licensing.load_feedback(tmp_path / "out.csv")
    assert {(a.patent_id, a.relevant) for a in licensing.answers()} == {
        (BRAKE, True),
        (PUMP, False),
    }


def test_answers_from_many_processes_are_each_there_once(licensing, store_env):
    script = """import sys, graphrec
with graphrec.connect() as store:
    for company in "Roadgrip", "Haulwell", "Vantor":
        store.licensing.feedback(sys.argv[1], company, relevant=True)
        store.licensing.feedback("US9000006B2", company, relevant=False)"""
    running = [
        subprocess.Popen([sys.executable, "-c", script, patent], env=store_env)
        for patent in (BRAKE, CONTROLLER, PUMP, CANNULA) * 2
    ]
    assert [process.wait() for process in running] == [0] * 8
    assert len(licensing.answers()) == licensing.overview().answers == 5 * 3


def test_threads_rank_and_answer_at_once(linked, cypher):
    def work(number):
        linked.feedback(NEEDLE, "Vantor", relevant=bool(number % 2))
        return linked.companies(BRAKE, top=2)[0].name

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(work, range(16))) == {"Haulwell Trucks Inc."}
    assert cypher("MATCH ()-[m:MATCHED]->() RETURN count(m) AS n") == [{"n": 2}]
    assert len(cypher(MODELS)) == len(linked.answers()) == 1


def test_another_clients_changes_are_seen(linked, patent, tmp_path):
    assert linked.companies(NEEDLE)[0].name != "Vantor Holdings"
    with graphrec.connect(tmp_path) as other:
        other.licensing.add([Company("Vantor Holdings", "Knitting needles and yarn.")])
        assert linked.companies(NEEDLE)[0].name == "Vantor Holdings"
        other.licensing.add(links=[Link(NEEDLE, "Vantor Holdings")])
        assert linked.companies(NEEDLE, top=0)[1].status in ("known link", "owner")
        other.catalog.add([patent("US9000007B2", "Yarn winder")])
        assert linked.patents("Vantor")[0].patent_id == "US9000007B2"
        other.licensing.train(SvmOptions("cubic"))
        assert "cubic SVM" in linked.companies(BRAKE).notes[-1]


def test_the_model_is_reused_until_its_data_changes_and_keeps_its_kind(linked, store, cypher):
    linked.train(SvmOptions())
    trained, before = cypher(MODELS), scores(linked, BRAKE)
    shutil.rmtree(store.graph.cache_dir)
    with graphrec.connect() as again:
        assert scores(again.licensing, BRAKE) == before
    assert cypher(MODELS) == trained
    linked.add([Company("Aardvark Axles", "Truck axles.")])
    assert "Aardvark Axles" in scores(linked, BRAKE)
    (retrained,) = cypher(MODELS)
    assert retrained["id"] != trained[0]["id"]
    assert retrained["method"] == "svm"
