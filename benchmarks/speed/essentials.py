"""What every input gets: a load, training, recommendations and feedback; and adding patents."""

import json
from collections.abc import Iterator
from statistics import median

import numpy as np

from benchmarks.speed.bench import Ask, Bench
from benchmarks.speed.figures import Figure, at_most, faster, memory, require, timed, within
from benchmarks.speed.inputs import IBM, Input

WARM_UP, ASKERS, ANSWERS = 100, 400, 50

_HUB = """
MATCH (person:Inventor)
RETURN person.id AS id, COUNT { (person)-[:CO_INVENTED]-() } AS ties ORDER BY ties DESC, id LIMIT 1
"""


def measure(bench: Bench, source: Input) -> Iterator[Figure]:
    def guide(limit: float) -> float | None:
        return limit if source is IBM else None

    load = bench.run("load", bench.source, *source.options, module="benchmarks.speed.timed_load")
    bench.seconds |= {"load": load.seconds, "write": float(load.output.splitlines()[0])}
    size = bench.store.catalog.status()
    yield Figure(
        "Patents, inventors, ties", f"{size.patents:,}; {size.inventors:,}; {size.co_inventions:,}"
    )
    yield within("`load`", load.seconds, guide(40))
    yield within("of which writing", bench.seconds["write"])
    yield within("longest silence of `load`", load.silence)
    yield memory("Peak memory of `load`", load.memory, guide(2))

    training = bench.run("train")
    bench.seconds["training"] = training.seconds
    yield within("`train`", training.seconds, guide(60))
    yield memory("Peak memory of `train`", training.memory, guide(2))

    partners = bench.store.partners
    times = [timed(partners.recommend, *ask)[0] for ask in bench.asks(WARM_UP + ASKERS)][WARM_UP:]
    bench.seconds["median query"] = usual = median(times)
    yield within("Warm recommendation, top 10", usual, guide(0.025))
    yield at_most("Slowest 1% of askers", float(np.quantile(times, 0.99)), "median", usual, 5)
    [hub] = bench.cypher(_HUB)
    times = [timed(partners.recommend, hub["id"], ask.topic)[0] for ask in bench.asks(5)]
    yield within(f"The asker with most ties ({hub['ties']:,})", median(times))

    times = [_answer(bench, ask) for ask in bench.asks(ANSWERS)]
    yield within("Feedback", median(times), guide(0.05))

    whole = [bench.run("recommend", who, "--topic", topic) for who, topic in bench.asks(5)]
    yield within("`recommend`, whole process", median(run.seconds for run in whole), guide(1))
    if source is IBM:
        yield within("`--help`", median(bench.run("--help").seconds for _ in range(5)), 0.15)
    yield memory("Peak memory of Neo4j", bench.server_memory, guide(4))


def adding(bench: Bench) -> Iterator[Figure]:
    """The asker is new with the added patents, so no answer from before them would do."""

    def in_one_process() -> float:
        path, ask = bench.new_patents(100)
        loading, report = timed(bench.store.catalog.load, path)
        answering, answer = timed(bench.store.partners.recommend, *ask)
        require(report.added == 100 and len(answer), "a newcomer gets an answer")
        return loading + answering

    def as_two_commands() -> float:
        path, ask = bench.new_patents(100)
        loading = bench.run("load", path)
        answering = bench.run("recommend", ask.inventor, "--topic", ask.topic, "--format", "json")
        require(json.loads(answering.output), "a newcomer gets an answer")
        return loading.seconds + answering.seconds

    for how, way in (("warm", in_one_process), ("as two commands", as_two_commands)):
        times = [way()]
        if times[0] < 10:
            times += [way(), way()]
        work = f"Adding 100 patents and answering, {how}"
        yield faster(work, median(times), "full load", bench.seconds["load"], 20)


def growth(large: dict[str, float], base: dict[str, float]) -> Iterator[Figure]:
    for work, goal in (("load", 12), ("training", 2), ("median query", 2)):
        yield at_most(f"Ten times the patents: {work}", large[work], IBM.name, base[work], goal)


def _answer(bench: Bench, ask: Ask) -> float:
    partners = bench.store.partners
    candidate = partners.recommend(*ask)[-1].inventor_id
    return timed(partners.feedback.give, ask.inventor, candidate, False, ask.topic)[0]
