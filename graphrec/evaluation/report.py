"""A backtest and the company's figures as one HTML page that needs no other file."""

from pathlib import Path

import jinja2

from graphrec.evaluation import plots
from graphrec.evaluation.contest import DEFAULT_RANKFG
from graphrec.evaluation.observations import Observations, Statistics
from graphrec.evaluation.results import MEASURES, Backtest
from graphrec.evaluation.trends import trends
from graphrec.partners.history import History

TEMPLATE = Path(__file__).with_name("report.html")


def report(backtest: Backtest, history: History) -> str:
    past = History(history.portfolio, int(backtest.split.replace("-", "")))
    seen = Observations(past, history)
    figures = {
        "methods": plots.methods(backtest.outcomes),
        "trends": plots.trends(list(trends(history))),
        "likeness": plots.chances(
            (seen.similarity, "Similarity of interests (cosine)"),
            (seen.experience, "Years between their first patents"),
        ),
        "network": plots.chances(
            (seen.chain, "Steps in the shortest referral chain"),
            (seen.recency, "Years since their last joint patent"),
        ),
    }
    pages = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    return pages.from_string(TEMPLATE.read_text("utf-8")).render(
        backtest=backtest,
        measures=MEASURES,
        default=DEFAULT_RANKFG,
        statistics=Statistics.of(history),
        askers=len(seen.askers),
        figures={name: plots.svg(figure, name) for name, figure in figures.items()},
    )
