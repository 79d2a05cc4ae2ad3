"""Training: the serving path, run at past dates and on stored answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from graphrec.days import years_before
from graphrec.graph import Graph
from graphrec.partners import models
from graphrec.partners.batches import overlapped
from graphrec.partners.configuration import Configuration
from graphrec.partners.history import History
from graphrec.partners.models import Model
from graphrec.partners.replay import HORIZON, Replay, replays
from graphrec.partners.search import collect, measure
from graphrec.progress import track
from graphrec.rankfg.learning import ITERATIONS, Examples, fit

QUERIES = 1200
FEWEST_QUERIES = 30  # below this the general weights serve as they are
YEARS_BACK = (2, 3, 4, 5, 6, 8)  # the as-of dates of the replays


@dataclass(frozen=True)
class Judged:
    """A search with answers. People are columns of the history."""

    asker: int
    terms: Sequence[str]
    answers: Mapping[int, bool]


def train(
    graph: Graph,
    company: str,
    history: History,
    configuration: Configuration,
    judged: Sequence[Judged] = (),
) -> Model:
    """Fit a model to all that `history` shows and to the answers, starting from the prior."""
    examples = replayed_examples(graph, company, history, configuration)
    if len(examples) < FEWEST_QUERIES:
        examples = []
    team_size = examples[0].queries.team_sizes[0] if examples else models.USUAL_TEAM_SIZE
    model = Model(configuration, models.prior(configuration), float(team_size), len(examples))
    examples += judged_examples(graph, company, history, model, judged)
    if not examples:
        return model
    with track(range(2 * ITERATIONS), "Learning", unit=" steps") as bar:
        return replace(model, trained=fit(examples, model.trained, on_step=lambda _: bar.update()))


def replayed_examples(
    graph: Graph, company: str, history: History, configuration: Configuration, limit: int = QUERIES
) -> list[Examples]:
    """Labelled queries from past dates, each expecting the company's usual number of partners.

    Telling each query its true number instead would make partners look like rivals for a fixed
    number of seats, and cancel the correlation that is there to be learnt.
    """

    def example(past: History, replay: Replay) -> Examples:
        evidence = collect(graph, company, past, replay.asker, replay.terms)
        search = measure(evidence, configuration, models.USUAL_TEAM_SIZE)
        labels = np.isin(search.people, list(replay.partners)).astype(float)
        return Examples(search.queries, labels, importance=max(labels.sum(), 1) ** -0.5)

    def all_examples() -> Iterator[Examples]:
        remaining = limit
        for number, back in enumerate(YEARS_BACK):
            past = History(history.portfolio, years_before(history.as_of, back))
            share = remaining // min(len(YEARS_BACK) - number, 4)
            queries = replays(graph, past, history, years_before(past.as_of, -HORIZON), share)
            remaining -= len(queries)
            yield from overlapped(partial(example, past), queries)

    replayed = track(all_examples(), "Replaying past patents", total=limit, unit=" queries")
    examples = [example for example in replayed if example.labels.any()]
    usual = np.median([example.labels.sum() for example in examples] or [0], keepdims=True)
    return [replace(e, queries=replace(e.queries, team_sizes=usual)) for e in examples]


def judged_examples(
    graph: Graph, company: str, history: History, model: Model, judged: Sequence[Judged]
) -> list[Examples]:
    askers = [search.asker for search in judged for _ in search.answers]
    voices = dict(zip(askers, models.voices(askers).tolist(), strict=True))

    def example(search: Judged) -> Examples:
        people = list(search.answers)
        evidence = collect(graph, company, history, search.asker, search.terms, people)
        measured = measure(evidence, model.configuration, model.team_size, people)
        return measured.examples(search.answers, voices[search.asker])

    return list(track(overlapped(example, judged), "Replaying answers", total=len(judged)))
