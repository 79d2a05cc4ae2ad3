"""The default model: two small logistic regressions over leave-one-out signals.

The first judges a company by what it is, and so works for one with no links. The second adds what
the company's own links say. Each weight starts at a prior and moves only as far as the links
justify, so that with few of them the ranking stays close to text alone.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from typing import ClassVar, Self

import numpy as np

from graphrec.arrays import Floats, Mask, sigmoid
from graphrec.licensing.corpus import Companies, Corpus, Patents
from graphrec.licensing.matrices import Matrix, blocks, cells, filled_rows
from graphrec.licensing.signals import Evidence, Settings, Signals
from graphrec.licensing.similarity import TextMatch

Scorer = Callable[[Patents], Floats]  # gives log-odds, shape (patents, companies)

SHARPNESSES = (2.0, 3.0, 4.0)
SMOOTHINGS = (0.5, 2.0, 8.0)
LINKS_TO_CHOOSE = 200  # with fewer, the differences between settings are noise
COMPANIES_TO_TRUST = 30
MOST_DISCOUNT = 2.0  # log-odds that a lack of links can cost, so that newcomers are still seen
MOST_PATENTS = 1500  # a dozen weights need no more examples than these
MOST_NON_LINKS = 60_000


@dataclass(frozen=True)
class Weight:
    """What is believed of a weight before any link is seen."""

    prior: float
    spread: float
    least: float | None = 0.0
    most: float | None = None
    cautious: float = 0.0  # its value while the links name too few companies to learn it from


@dataclass(frozen=True)
class Feature:
    name: str
    value: Callable[[Signals], Floats]
    weight: Weight


CONTENT = (
    Feature("text", lambda s: np.sqrt(s.text), Weight(5, 1.5, least=1)),
    Feature("borrowed", lambda s: s.borrowed, Weight(0, 1)),
    Feature("detail", lambda s: s.detail, Weight(0, 0.1)),
    Feature("holdings", lambda s: np.log1p(s.holdings), Weight(0, 0.1, least=None)),
)
CARRIED = Weight(1, 0.2, least=0.2, cautious=1)  # of the first regression's log-odds, in the second
HISTORY = (
    Feature("links", lambda s: np.log1p(s.links), Weight(0.3, 0.3)),
    Feature("votes", lambda s: np.log1p(4 * s.votes), Weight(0.3, 0.3)),
    Feature("closest", lambda s: s.closest**2, Weight(3, 1, least=1, cautious=3)),
    Feature("text, if linked", lambda s: np.sqrt(s.text) * (s.links > 0), Weight(0, 0.5, None)),
)
BIAS = Weight(0, 30, least=None)


@dataclass(frozen=True)
class Blend:
    """A trained default model. Links are read afresh when it scores, so new ones count at once."""

    name: ClassVar[str] = "default"

    sharpness: float
    smoothing: float
    content: Sequence[float]  # a bias, then a weight for each of CONTENT
    history: Sequence[float]  # a bias, the carried weight, then one for each of HISTORY
    offset: float  # brings the first regression from linked companies' rate to that of all

    @classmethod
    def fit(cls, corpus: Corpus, links: Matrix) -> Self:
        """Choose the settings, one after the other, by how well they predict left-out links."""
        trials: dict[Settings, _Trial] = {}

        def trial(settings: Settings) -> _Trial:
            if settings not in trials:
                trials[settings] = _Trial.of(_Examples.of(corpus, links, settings))
            return trials[settings]

        chosen = Settings()
        if links.nnz >= LINKS_TO_CHOOSE:
            options = [replace(chosen, sharpness=value) for value in SHARPNESSES]
            chosen = min(options, key=lambda option: trial(option).history.loss)
            options = [replace(chosen, smoothing=value) for value in SMOOTHINGS]
            chosen = min(options, key=lambda option: trial(option).content.loss)
        fitted = trial(chosen)
        weights = fitted.content.weights, fitted.history.weights
        return cls(chosen.sharpness, chosen.smoothing, *weights, fitted.offset)

    def scorer(self, corpus: Corpus, links: Matrix, companies: Companies) -> Scorer:
        evidence = Evidence(corpus, links, companies, Settings(self.sharpness, self.smoothing))

        def log_odds(patents: Patents) -> Floats:
            signals = evidence.signals(patents)
            content = _weighted(self.content, _values(CONTENT, signals))
            history = _weighted(self.history, [content, *_values(HISTORY, signals)])
            return np.maximum(history, content + self.offset - MOST_DISCOUNT)

        return log_odds


@dataclass(frozen=True)
class TextAlone:
    """What ranks while there are no links. Its score, as a chance, is the text match itself."""

    name: ClassVar[str] = "text"

    def scorer(self, corpus: Corpus, links: Matrix, companies: Companies) -> Scorer:
        match = TextMatch(corpus, companies)
        return lambda patents: _logit(match(patents))


@dataclass(frozen=True)
class _Examples:
    """Pairs to learn from: every link of some linked patents, and a sample of their non-links."""

    signals: Signals
    linked: Mask
    company_has_links: Mask
    rate: float  # the share of non-links that were sampled
    trust: float  # from zero to one: whether the links name enough companies to compare them

    @classmethod
    def of(cls, corpus: Corpus, links: Matrix, settings: Settings) -> Self:
        random = np.random.default_rng(0)
        companies = corpus.companies
        rows = np.sort(random.permutation(filled_rows(links))[:MOST_PATENTS])
        rate = min(1, MOST_NON_LINKS / (len(rows) * len(companies)))
        evidence = Evidence(corpus, links, companies, settings)
        owners = companies.holdings.T.tocsr()
        has_links = np.bincount(links.indices, minlength=len(companies)) > 0
        trust = min(1, has_links.sum() / min(COMPANIES_TO_TRUST, len(companies))) ** 4
        parts = []
        for block in blocks(rows, max(links.shape)):
            linked = cells(links, block, companies.rows) > 0
            kept = linked | (random.random(linked.shape, np.float32) < rate)
            kept &= cells(owners, block, companies.rows) == 0
            signals = evidence.signals(corpus.patents.take(block))
            arrays = [linked, has_links, *(getattr(signals, f.name) for f in fields(signals))]
            parts.append([np.broadcast_to(array, kept.shape)[kept] for array in arrays])
        linked, has_links, *values = map(np.concatenate, zip(*parts, strict=True))
        return cls(Signals(*values), linked, has_links, rate, trust)


@dataclass(frozen=True)
class _Regression:
    weights: list[float]
    loss: float


@dataclass(frozen=True)
class _Trial:
    content: _Regression
    history: _Regression
    offset: float

    @classmethod
    def of(cls, examples: _Examples) -> Self:
        values = _values(CONTENT, examples.signals)
        known = examples.company_has_links  # a company with none is unknown, not uninterested
        content = _regress(
            [value[known] for value in values],
            [feature.weight for feature in CONTENT],
            examples.linked[known],
            examples.rate,
        )
        values = [_weighted(content.weights, values), *_values(HISTORY, examples.signals)]
        beliefs = [CARRIED, *(feature.weight for feature in HISTORY)]
        history = _regress(values, beliefs, examples.linked, examples.rate)
        if examples.trust < 1:
            # Many links to a few companies show whom the user looked at, not who is keen.
            cautious = np.array([belief.cautious for belief in beliefs])
            shrunk = cautious + examples.trust * (history.weights[1:] - cautious)
            history = _regress(values, list(map(_fixed, shrunk)), examples.linked, examples.rate)
        offset = _regress(values[:1], [_fixed(1)], examples.linked, examples.rate).weights[0]
        return cls(content, history, offset)


def _regress(
    values: Sequence[Floats], beliefs: Sequence[Weight], linked: Mask, rate: float
) -> _Regression:
    """Logistic regression with a Gaussian prior and bounds on each weight; the bias is first."""
    from scipy.optimize import minimize

    beliefs = [BIAS, *beliefs]
    design = np.array([np.ones(len(linked)), *values], np.float64)
    centres = design.sum(axis=1) / max(len(linked), 1)
    centres[0] = 0
    design -= centres[:, None]
    priors = np.array([belief.prior for belief in beliefs], np.float64)
    spreads = np.array([belief.spread for belief in beliefs])

    def loss_and_gradient(weights: Floats) -> tuple[float, Floats]:
        log_odds = weights @ design
        surprise = (weights - priors) / spreads
        loss = np.logaddexp(0, log_odds).sum() - log_odds @ linked + surprise @ surprise / 2
        return loss, design @ (sigmoid(log_odds) - linked) + surprise / spreads

    bounds = [(belief.least, belief.most) for belief in beliefs]
    result = minimize(loss_and_gradient, priors, jac=True, method="L-BFGS-B", bounds=bounds)
    weights = result.x
    weights[0] += np.log(rate) - weights @ centres
    return _Regression(weights.tolist(), result.fun)


def _fixed(value: float) -> Weight:
    return Weight(value, 1, least=value, most=value)


def _logit(chance: Floats) -> Floats:
    chance = np.clip(chance, 1e-9, 1 - 1e-6)
    return np.asarray(np.log(chance / (1 - chance)))


def _values(features: Sequence[Feature], signals: Signals) -> list[Floats]:
    return [feature.value(signals) for feature in features]


def _weighted(weights: Sequence[float], values: Sequence[Floats]) -> Floats:
    bias, *rest = weights
    return np.asarray(sum((w * value for w, value in zip(rest, values, strict=True)), start=bias))
