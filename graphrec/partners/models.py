"""Partner models in Neo4j: trained weights that never change, plus the answers given since."""

import json
import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from graphrec.arrays import Floats
from graphrec.graph import Graph
from graphrec.partners.cache import Company
from graphrec.partners.configuration import CONFIGURATIONS, DEFAULT, Configuration
from graphrec.partners.verdicts import Verdict, Verdicts
from graphrec.rankfg.learning import Estimate
from graphrec.rankfg.online import updated_weights

GENERAL_WEIGHTS = Path(__file__).with_name("general_weights.json")
USUAL_TEAM_SIZE = 2.0
TRUST_IN_GENERAL = 150.0  # the prior's precision for a weight that other companies informed
TRUST_IN_ZERO = 10.0
ANSWERS_PER_VOICE = 5  # however many answers one person gives, they weigh as much as this many


@dataclass(frozen=True)
class Model:
    configuration: Configuration
    trained: Estimate
    team_size: float = USUAL_TEAM_SIZE
    queries: int = 0  # replayed in training
    id: str = "general"
    at: str = ""
    revision: int = 0


@dataclass(frozen=True)
class ServedModel:
    model: Model
    weights: Floats
    pending: int  # answers that the weights reflect, but that no training has seen
    retracted: int  # answers that training has seen, but that no longer stand
    verdicts: Verdicts

    def describe(self, company: Company) -> str:
        model = self.model
        if not model.at:
            origin = "general weights; `graphrec train` fits them to this company"
        elif model.queries:
            origin = f"trained on {model.queries:,} past patents of this company, {model.at[:10]}"
        else:
            origin = "general weights, as this company has too little history to train on"
        if model.at and model.revision < (company.revision or 0):
            origin += "; the data has changed since, so run `graphrec train`"
        elif self.retracted:
            origin += "; answers that it learnt from are gone, so run `graphrec train`"
        answers = f" Updated by {self.pending:,} answer{'s' * (self.pending > 1)}." * (
            self.pending > 0
        )
        return f"Model: {model.configuration.name} RankFG, {origin}.{answers}"


def prior(configuration: Configuration, general: Path | None = GENERAL_WEIGHTS) -> Estimate:
    """What is believed before a company's history is seen: the general weights, or else zero."""
    known = json.loads(general.read_bytes()).get(configuration.name, {}) if general else {}
    weights = np.array([known.get(name, 0.0) for name in configuration.weight_names])
    trust = np.where(weights == 0, TRUST_IN_ZERO, TRUST_IN_GENERAL)
    trust[len(configuration.columns) :] /= 100  # a correlation weight runs ten times as large
    return Estimate(weights, np.diag(trust))


def voices(askers: Sequence[object]) -> Floats:
    """Each answer's importance, given who gave it."""
    counts = Counter(askers)
    return np.array([min(1, ANSWERS_PER_VOICE / counts[asker]) for asker in askers], float)


def read(graph: Graph, company: str) -> ServedModel:
    [row] = graph.read("partners/read_model", company=company)
    model, stored = Model(DEFAULT, prior(DEFAULT)), row["model"]
    configuration = CONFIGURATIONS.get(stored["configuration"]) if stored else None
    if configuration and stored["names"] == configuration.weight_names:
        size = len(stored["weights"])
        model = Model(
            replace(configuration, candidates=stored["candidates"]),
            Estimate(np.array(stored["weights"]), np.reshape(stored["precision"], (size, size))),
            **{name: stored[name] for name in ("team_size", "queries", "id", "at", "revision")},
        )
    weights = model.trained.weights
    verdicts = list(map(Verdict._make, row["answers"]))
    pending = [(v.asker, v.gradient) for v in verdicts if v.gradient is not None]
    # An answer given under another configuration waits for the next training.
    if usable := [pair for pair in pending if len(pair[1]) == len(weights)]:
        askers, gradients = zip(*usable, strict=True)
        weights = updated_weights(model.trained, np.array(gradients), voices(askers))
    retracted = row["trained_on"] - (len(verdicts) - len(pending))
    return ServedModel(model, weights, len(pending), retracted, Verdicts(verdicts))


def publish(graph: Graph, company: Company, model: Model, answers: Sequence[str]) -> None:
    """Serve `model` from now on; `answers` are the ids of those that it has learnt from."""
    properties = {
        "id": uuid.uuid4().hex[:12],
        "configuration": model.configuration.name,
        "candidates": model.configuration.candidates,
        "names": model.configuration.weight_names,
        "weights": model.trained.weights.tolist(),
        "precision": model.trained.precision.ravel().tolist(),
        "team_size": model.team_size,
        "queries": model.queries,
        "revision": company.revision or 0,
        "answers": list(answers),
    }
    graph.write("partners/publish_model", company=company.key, model=properties)
