"""Training: the serving path, run at past dates and on stored answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from graphrec.days import years_before
from graphrec.graph import Graph
from graphrec.partners import models
from graphrec.partners.configuration import Configuration
from graphrec.partners.history import History
from graphrec.partners.models import Model
from graphrec.partners.replay import HORIZON, Replay, replays
from graphrec.partners.search import Search, collect, measure
from graphrec.progress import track
from graphrec.rankfg.learning import ITERATIONS, Examples, fit
from graphrec.threads import overlapped

QUERIES = 1200
FEWEST_QUERIES = 150  # with fewer, the general weights rank better as they are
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
    examples: Sequence[Examples] | None = None,
) -> Model:
    """Fit a model, from the prior, to the answers and to `examples` or else to replays."""
    if examples is None:
        [examples] = replayed_for(graph, company, history, [configuration])
    examples = list(examples) if len(examples) >= FEWEST_QUERIES else []
    team_size = examples[0].queries.team_sizes[0] if examples else models.USUAL_TEAM_SIZE
    model = Model(configuration, models.prior(configuration), float(team_size), len(examples))
    examples += judged_examples(graph, company, history, model, judged)
    if not examples:
        return model
    with track(range(2 * ITERATIONS), "Learning", unit=" steps") as bar:
        return replace(model, trained=fit(examples, model.trained, on_step=lambda _: bar.update()))


def replayed_for(
    graph: Graph,
    company: str,
    history: History,
    configurations: Sequence[Configuration],
    limit: int = QUERIES,
) -> list[list[Examples]]:
    """For each configuration, the same labelled queries from past dates."""

    def examples(past: History, replay: Replay) -> list[Examples]:
        evidence = collect(graph, company, past, replay.asker, replay.terms)
        searches = (measure(evidence, each, models.USUAL_TEAM_SIZE) for each in configurations)
        return [_labelled(search, replay) for search in searches]

    dated: list[tuple[History, list[Replay]]] = []
    remaining = limit
    for number, back in enumerate(YEARS_BACK):
        past = History(history.portfolio, years_before(history.as_of, back))
        share = remaining // min(len(YEARS_BACK) - number, 4)
        queries = replays(graph, past, history, years_before(past.as_of, -HORIZON), share)
        dated.append((past, queries))
        remaining -= len(queries)

    def all_examples() -> Iterator[list[Examples]]:
        while dated:  # each date's text vectors are freed before the next are made
            past, queries = dated.pop(0)
            yield from overlapped(partial(examples, past), queries)

    total = limit - remaining
    rows = list(track(all_examples(), "Replaying past patents", total=total, unit=" queries"))
    return [
        _with_usual_team_size([row[column] for row in rows if row[column].labels.any()])
        for column in range(len(configurations))
    ]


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


def _labelled(search: Search, replay: Replay) -> Examples:
    """Large teams count for more than small ones, but not in proportion."""
    labels = np.isin(search.people, list(replay.partners)).astype(float)
    return Examples(search.queries, labels, importance=max(labels.sum(), 1) ** -0.5)


def _with_usual_team_size(examples: list[Examples]) -> list[Examples]:
    """Every query expects the usual number of partners, as it will when served.

    Telling each its true number would make candidates look like rivals for a fixed number of
    seats, and cancel the correlation that is there to be learnt.
    """
    usual = np.median([example.labels.sum() for example in examples] or [0], keepdims=True)
    return [replace(e, queries=replace(e.queries, team_sizes=usual)) for e in examples]
