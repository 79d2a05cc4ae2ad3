"""Can the recommendations be trusted on this data? Time splits, baselines, measures, reports."""

from graphrec.evaluation.api import Evaluation
from graphrec.evaluation.results import Backtest, Year

__all__ = ["Backtest", "Evaluation", "Year"]
