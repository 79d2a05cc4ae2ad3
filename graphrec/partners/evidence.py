"""What several features share: likeness to the topic and to the asker, and network distances."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats, Ints, Mask, best, ratio
from graphrec.partners.fields import unit
from graphrec.partners.history import History
from graphrec.partners.referrals import Chain
from graphrec.partners.retrieval import Pool
from graphrec.partners.subgraph import Subgraph
from graphrec.text.words import bigrams


class Evidence(Subgraph):
    """A subgraph and a topic. Each value is computed once, if a feature asks for it."""

    def __init__(self, history: History, pool: Pool, terms: Sequence[str]) -> None:
        super().__init__(history, pool)
        self.terms = terms
        self.topic = history.text.vector(terms)
        self.text = history.text.vectors[self.inventions]
        self.titles = history.titles.vectors[self.inventions]
        self.classes = history.classes.vectors[self.inventions]

    @cached_property
    def points(self) -> Floats:
        return self.history.fields.points.take(self.inventions, axis=0)

    def asker_value(self, values: Floats | Ints) -> float:
        return float(values @ self.is_asker)

    # For each invention: a cosine.

    @cached_property
    def text_match(self) -> Floats:
        return np.asarray(self.text @ self.topic, float)

    @cached_property
    def title_match(self) -> Floats:
        wording = self.history.titles.vector([*self.terms, *bigrams(self.terms)])
        return np.asarray(self.titles @ wording, float)

    @cached_property
    def match(self) -> Floats:
        """Likeness to the topic, from 0 to 1.5."""
        return self.text_match + self.title_match / 2

    @cached_property
    def wider_match(self) -> Floats:
        """Likeness to the topic's nearest patents, which reaches other words for the same thing."""
        return _like_the_best(self.text, self.match**2 * self.faded(8), 20)

    @cached_property
    def class_match(self) -> Floats:
        """Likeness in classes to the topic's nearest patents, above all those near the asker."""
        nearness = ratio(self.teams @ np.sqrt(self.closeness), self.team_sizes)
        nearness = 0.1 + ratio(nearness, nearness.max()) + self.own
        return _like_the_best(self.classes, self.match**2 * self.faded(4) * nearness, 15)

    @cached_property
    def own_text_match(self) -> Floats:
        return _like_the_best(self.text, self.own * self.faded(2), 30)

    @cached_property
    def own_class_match(self) -> Floats:
        return _like_the_best(self.classes, self.own * self.faded(2), 30)

    @cached_property
    def field_match(self) -> Floats:
        """Likeness to the topic in the company's latent fields."""
        return np.maximum(self.points @ self.history.fields.direction(self.topic), 0, dtype=float)

    @cached_property
    def own_field_match(self) -> Floats:
        own = unit((self.own * self.faded(2)).astype(np.float32) @ self.points)
        return np.maximum(self.points @ own, 0, dtype=float)

    # For each person.

    @cached_property
    def is_past(self) -> Mask:
        """Whether they have invented with the asker."""
        asker = self.pool.asker
        return np.isin(self.people, [] if asker is None else self.history.partners_of(asker))

    @cached_property
    def idle_years(self) -> Floats:
        return self.history.ages[self.history.latest_invention(self.people)]

    @cached_property
    def career_years(self) -> Floats:
        return self.history.ages[self.history.first_invention(self.people)]

    @cached_property
    def walks(self) -> Floats:
        """The chance of standing at each person after one to six random steps from the asker."""
        return self.others(self.walk(self.is_asker.astype(float), 6, half_life=4))

    @cached_property
    def closeness(self) -> Floats:
        """A short personalised PageRank from the asker."""
        return 0.5 ** np.arange(len(self.walks)) @ self.walks

    @cached_property
    def common_neighbours(self) -> Floats:
        return np.array([self.pool.common_neighbours.get(key, 0) for key in self.keys], float)

    def chain(self, place: int) -> Chain | None:
        return self.pool.referrals.cheapest(self.keys[place])

    @cached_property
    def chain_costs(self) -> Floats:
        costs = self.pool.referrals.costs
        return np.array([costs.get(key) or np.inf for key in self.keys])

    @cached_property
    def keywords(self) -> sparse.csr_array:
        """The paper's interests: the title words and word pairs of someone's patents."""
        return self.works @ self.titles

    @cached_property
    def common_keywords(self) -> Floats:
        return np.asarray(self.keywords.sign() @ (self.own @ self.titles > 0), float)

    def same_place(self, level: int) -> Floats:
        """1 where someone shares the asker's country (level 0) or location (level 1)."""
        places = self.history.places[level][self.people]
        return np.asarray((places == self.asker_value(places)) & (places > 0), float)


def _like_the_best(vectors: sparse.csr_array, weights: Floats, count: int) -> Floats:
    """Each row's cosine with the weighted mean of the weightiest rows."""
    chosen = best(weights, count)
    centre = ratio(weights[chosen], weights.max()).astype(np.float32) @ vectors[chosen]
    return ratio(np.asarray(vectors @ centre, float), float(np.linalg.norm(centre)))
