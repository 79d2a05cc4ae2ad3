"""Complete training of a company's model, on request or once enough answers have come in."""

from collections.abc import Iterator
from contextlib import contextmanager

from graphrec.graph import Graph
from graphrec.partners import models
from graphrec.partners.configuration import Configuration
from graphrec.partners.results import Training
from graphrec.partners.topics import Topic
from graphrec.partners.training import Judged, train
from graphrec.partners.workplace import Workplace, Workplaces

FEWEST_ANSWERS = 100  # a retrain is due at this many, or at the paper's 1% of the collaborations
SEARCHES_REPLAYED = 1500  # the latest ones


def is_due(place: Workplace) -> bool:
    changes = place.served.pending + place.served.retracted
    return changes >= max(FEWEST_ANSWERS, len(place.history.dates) / 100)


@contextmanager
def in_turn(graph: Graph, workplaces: Workplaces, company: str) -> Iterator[Workplace]:
    """The company as it is once nobody else is training its model."""
    with graph.lock(f"train:{company}"):
        yield workplaces.with_key(company)


def retrain(place: Workplace, configuration: Configuration) -> Training:
    """Train on the history and the answers, and publish the model in one step."""
    graph, company, history = place.graph, place.company, place.history
    rows = graph.read("feedback/of_company", company=company.key)
    judged = []
    for row in rows[:SEARCHES_REPLAYED]:
        said = {key: relevant for _, key, relevant in row["answers"] if key != row["asker"]}
        answers = history.by_column(said)
        for asker in history.positions([row["asker"]] if answers else []).tolist():
            judged.append(Judged(asker, Topic(row["topic"]).terms, answers))
    model = train(graph, company.key, history, configuration, judged)
    answer_ids = [answer[0] for row in rows for answer in row["answers"]]
    models.publish(graph, company, model, answer_ids)
    outcome = "trained" if model.queries else "too little history: keeps the general weights"
    return Training(company.name, configuration.name, model.queries, len(answer_ids), outcome)
