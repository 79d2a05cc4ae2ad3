import shutil
from dataclasses import replace

import numpy as np
import pytest

import graphrec
from graphrec.partners import models
from graphrec.partners.configuration import DEFAULT, PAPER
from graphrec.partners.history import History
from graphrec.partners.replay import replays
from graphrec.partners.search import collect, measure
from graphrec.text.words import stems
from tests.partners.conftest import ACME, patent


def features_as_of(partners, record, as_of, configuration):
    place, found = partners.workplaces.of_inventor(record.inventors[0].id, None)
    past = History(place.history.portfolio, as_of)
    [asker] = past.positions([found.key])
    evidence = collect(place.graph, place.company.key, past, asker, stems(record.title))
    search = measure(evidence, configuration, 2)
    keys = [past.keys[person] for person in search.people]
    ties = dict(
        zip(map(tuple, search.queries.edges.T), search.queries.correlations[:, 0], strict=True)
    )
    return keys, search.queries.pairwise, ties


@pytest.mark.parametrize("configuration", [DEFAULT, PAPER], ids=["default", "paper"])
def test_later_patents_change_no_candidate_and_no_feature(store, records, configuration):
    cut = 300
    as_of = records[cut].filing_date - 1
    asked = [record for record in records[cut - 12 : cut] if record.filing_date <= as_of]
    store.catalog.add(records[:cut])
    before = [features_as_of(store.partners, r, as_of, configuration) for r in asked]
    store.catalog.add(records[cut:])
    assert store.partners.workplaces.of_company(None).history.as_of > as_of + 10000
    for record, (keys, features, ties) in zip(asked, before, strict=True):
        later = features_as_of(store.partners, record, as_of, configuration)
        assert later[0] == keys
        np.testing.assert_allclose(later[1], features, atol=1e-4)
        assert later[2] == pytest.approx(ties)


def test_replays_skip_repeated_titles_and_people_without_a_history(store):
    later = [
        patent(11, "Battery anode coating", 2022, "Ann Ames, Cat Cole"),
        patent(12, "Solid separator", 2022, "Ann Ames, Eve Ek, Newt New"),
        patent(13, "Liquid separator", 2022, "Ann Ames, Newt New"),
    ]
    store.catalog.add(ACME + later)
    today = store.partners.workplaces.of_company(None).history
    [replay] = replays(store.graph, History(today.portfolio, 20211231), today, 20241231, 10)
    assert replay.terms == stems("Solid separator")
    assert len(replay.partners) == 1


@pytest.mark.parametrize("model", ["default", "paper"])
def test_a_trained_model_is_stored_and_served_to_other_clients(generated, question, cypher, model):
    [training] = generated.train(model=model)
    assert training.queries > 30
    [stored] = cypher("MATCH (m:Model) RETURN m.weights AS weights, m.id AS id")
    configuration = {"default": DEFAULT, "paper": PAPER}[model]
    moved = np.array(stored["weights"]) != models.prior(configuration).weights
    assert moved[0] and moved[-1]  # a pairwise and a correlation weight
    with graphrec.connect() as other:
        result = other.partners.recommend(*question)
    assert f"{model} RankFG, trained on {training.queries}" in result.notes[0]
    assert result.rows == generated.recommend(*question).rows
    assert cypher("MATCH ()-[r:RECOMMENDED]->() RETURN DISTINCT r.model AS id") == [
        {"id": stored["id"]}
    ]


def test_too_little_history_keeps_the_general_weights_and_says_so(store, acme):
    before = acme.recommend("ann").rows
    assert "too little history" in acme.train()[0].outcome
    assert acme.recommend("ann").rows == before
    store.catalog.add([patent(30, "Anode press", 2022, "Ann Ames, Gus Gray")])
    assert "data has changed" in acme.recommend("ann").notes[-1]


def test_the_cache_follows_the_graph_and_may_be_damaged_or_deleted(store, acme):
    def answer():
        with graphrec.connect() as fresh:
            return fresh.partners.recommend("ann", "anode", save=False).rows

    first = answer()
    store.catalog.add([patent(30, "Anode press", 2021, "Ann Ames, Hal Hart")])
    store.catalog.add([replace(ACME[1], title="Anode binder")])
    updated = answer()
    assert "hal" in [row.inventor_id for row in updated]
    assert updated != first

    [cache] = store.graph.cache_dir.glob("portfolio-*")
    cache.write_bytes(cache.read_bytes()[:500])
    assert answer() == updated
    shutil.rmtree(store.graph.cache_dir)
    assert answer() == updated

    store.catalog.add([patent(30, "Anode press", 2021, "Ann Ames, Hal Hart", owner="Other")])
    assert "hal" not in [row.inventor_id for row in answer()]


def test_the_shipped_general_weights_cover_every_feature():
    for configuration in (DEFAULT, PAPER):
        weights = dict(
            zip(configuration.weight_names, models.prior(configuration).weights, strict=True)
        )
        unfitted = {name.split(".")[0] for name, weight in weights.items() if weight == 0}
        # The patents that they were fitted on name no places.
        assert unfitted <= {"same_country", "same_location", "near_your_circle"}
