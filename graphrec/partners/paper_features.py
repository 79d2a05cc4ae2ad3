"""Table 1 of the paper, and its geographical proximity. Each gives one value per person."""

import numpy as np
from scipy import sparse

from graphrec.arrays import Floats, Ints, ratio
from graphrec.partners.evidence import Evidence
from graphrec.partners.feature import Scale, Theme, declared_in, feature
from graphrec.partners.history import years
from graphrec.text.vectors import unit_rows

NO_CHAIN = 40.0  # stands for both the length and the age of a chain that does not exist


@feature(Theme.ACTIVITY, Scale.ABSOLUTE)
def patents(e: Evidence) -> Ints:
    """Their number of patents."""
    return e.history.patent_counts[e.people]


@feature(Theme.ACTIVITY, Scale.ABSOLUTE)
def co_inventors(e: Evidence) -> Ints:
    """Their number of co-inventors."""
    return e.history.partner_counts[e.people]


@feature(Theme.ACTIVITY, Scale.ABSOLUTE)
def patents_per_co_inventor(e: Evidence) -> Floats:
    """Their patents for each co-inventor."""
    return patents.measure(e) / np.maximum(co_inventors.measure(e), 1)


@feature(Theme.ACTIVITY, Scale.ABSOLUTE)
def experience_gap(e: Evidence) -> Floats:
    """Years between their first patent and yours."""
    return np.abs(e.career_years - e.asker_value(e.career_years))


@feature(Theme.INTERESTS)
def interest_similarity(e: Evidence) -> Floats:
    """Likeness of their keywords and yours."""
    return _cosine_with_asker(e, e.keywords)


@feature(Theme.INTERESTS)
def common_interests(e: Evidence) -> Floats:
    """Number of keywords that you share."""
    return e.common_keywords


@feature(Theme.INTERESTS)
def interest_overlap(e: Evidence) -> Floats:
    """Share of your keywords and theirs that you have in common.

    Eq. 1.
    """
    counts = np.diff(e.keywords.indptr)
    return ratio(e.common_keywords, counts + e.asker_value(counts) - e.common_keywords)


@feature(Theme.INTERESTS)
def class_similarity(e: Evidence) -> Floats:
    """Likeness of their patent classes and yours."""
    return _cosine_with_asker(e, e.works @ e.classes)


@feature(Theme.NETWORK)
def common_neighbours(e: Evidence) -> Floats:
    """Co-inventors that you share."""
    return e.common_neighbours


@feature(Theme.NETWORK)
def two_step_neighbours(e: Evidence) -> Floats:
    """Their co-inventors who share a co-inventor with you."""
    two_steps_away = np.sign(e.common_neighbours)
    return e.ties.sign() @ two_steps_away - two_steps_away


@feature(Theme.NETWORK, Scale.ABSOLUTE)
def referral_length(e: Evidence) -> Floats:
    """Length of the referral chain, idle links counting more."""
    return np.minimum(e.chain_costs, NO_CHAIN)


@feature(Theme.NETWORK, Scale.ABSOLUTE)
def referral_recency(e: Evidence) -> Floats:
    """Years since the stalest link of the referral chain was last used."""
    chains = map(e.chain, range(len(e.people)))
    days = [min((s.dates[-1] for s in c.steps), default=0) if c else 0 for c in chains]
    return np.minimum(years(e.history.as_of) - years(np.array(days, int)), NO_CHAIN)


@feature(Theme.PLACE)
def same_country(e: Evidence) -> Floats:
    """In your country."""
    return e.same_place(0)


def _cosine_with_asker(e: Evidence, profiles: sparse.csr_array) -> Floats:
    units = unit_rows(profiles)
    return units @ (e.is_asker @ units)


FEATURES = declared_in(globals())
