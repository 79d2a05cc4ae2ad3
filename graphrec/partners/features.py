"""The default model's own features. Each gives one value per person, and none below zero."""

import math
from collections.abc import Callable

import numpy as np

from graphrec.arrays import Floats, Ints, ratio, sum_by
from graphrec.partners.evidence import Evidence
from graphrec.partners.feature import Scale, Theme, declared_in, feature
from graphrec.partners.history import LATELY, fade

TOPIC_WORDS = 24


@feature(Theme.TOPIC)
def topic_words(e: Evidence) -> Floats:
    """How often their patents use each of the topic's words.

    The topic's likelihood under their language model, smoothed by the company's.
    """
    space = e.history.text
    columns = [space.columns[term] for term in space.heaviest(e.topic, TOPIC_WORDS)]
    uses = e.works @ (e.text[:, columns].sign().toarray() * e.faded(4)[:, None])
    rates = uses / (e.total(e.faded(4))[:, None] + 1)
    return np.log1p(rates * np.exp(space.idf[columns]) / 2).sum(axis=1)


@feature(Theme.TOPIC)
def topic_output(e: Evidence) -> Floats:
    """Their recent patents near the topic."""
    return e.total(e.text_match**2 * e.faded(2))


@feature(Theme.TOPIC)
def topic_titles(e: Evidence) -> Floats:
    """Their recent titles worded like the topic."""
    return e.total(e.title_match**2 * e.faded(2))


@feature(Theme.TOPIC)
def nearest_patents(e: Evidence) -> Floats:
    """Their part in the very nearest patents."""
    return e.total(ratio(e.match, e.match.max()) ** 6 * e.faded(4))


@feature(Theme.TOPIC)
def wider_topic(e: Evidence) -> Floats:
    """Their best recent patent in the topic's wider field."""
    return e.peak(e.wider_match * e.faded(4))


@feature(Theme.TOPIC)
def topic_classes(e: Evidence) -> Floats:
    """Their best recent patent in the topic's classes."""
    return e.peak(e.class_match * e.faded(4))


@feature(Theme.TOPIC)
def class_focus(e: Evidence) -> Floats:
    """How much of their work is in the topic's classes."""
    return e.mean(e.class_match)


@feature(Theme.TOPIC)
def topic_field(e: Evidence) -> Floats:
    """Their patent nearest the topic's field."""
    return e.peak(e.field_match * e.faded(6))


@feature(Theme.TOPIC)
def field_focus(e: Evidence) -> Floats:
    """How much of their work is in the topic's field."""
    return e.mean(e.field_match)


@feature(Theme.TOPIC)
def common_ground(e: Evidence) -> Floats:
    """Their recent patents in both the topic's field and yours."""
    return e.total((e.field_match * e.own_field_match) ** 2 * e.faded(2))


@feature(Theme.TOPIC)
def among_experts(e: Evidence) -> Floats:
    """How much of their circle invented the nearest patents."""
    nearest = ratio(e.match, e.match.max()) ** 3 * e.faded(4)
    reach = e.walk(e.total(ratio(nearest, e.team_sizes)), 2, half_life=4).sum(axis=0)
    return np.sqrt(reach / e.strength(4))


@feature(Theme.TOPIC)
def adds_knowledge(e: Evidence) -> Floats:
    """How much nearer the topic their work is than yours."""
    focus = e.mean(e.wider_match)
    return np.maximum(focus - e.asker_value(focus), 0)


@feature(Theme.TOPIC)
def circle_on_topic(e: Evidence) -> Floats:
    """How near the topic their co-inventors work."""
    return e.among_partners(e.others(e.mean(e.text_match)))


@feature(Theme.JOINT_WORK)
def on_latest_patents(e: Evidence) -> Floats:
    """On your last few patents."""
    return e.total(e.own * np.exp2(-np.cumsum(e.own) / 2))


@feature(Theme.JOINT_WORK)
def on_many_patents(e: Evidence) -> Floats:
    """On many of your later patents."""
    return e.total(e.own * np.exp2(-np.cumsum(e.own) / 8))


@feature(Theme.JOINT_WORK)
def fresh_tie(e: Evidence) -> Floats:
    """Invented with you lately, in small teams."""
    return e.total(e.own * e.bonds(0.5))


@feature(Theme.JOINT_WORK)
def their_share(e: Evidence) -> Floats:
    """Your share of their recent joint work."""
    return e.total(e.own * e.bonds(2)) / e.strength(2)


@feature(Theme.JOINT_WORK)
def moved_on(e: Evidence) -> Floats:
    """A past co-inventor's recent patents without you."""
    return e.is_past * e.total((1 - e.own) * e.faded(1))


@feature(Theme.JOINT_WORK)
def joint_on_topic(e: Evidence) -> Floats:
    """Your joint patent nearest the topic."""
    return e.peak(e.own * e.match)


@feature(Theme.JOINT_WORK, Scale.ABSOLUTE)
def years_together(e: Evidence) -> Floats:
    """Years since your first joint patent."""
    return e.peak(e.own * (e.ages + 0.1))


@feature(Theme.NETWORK)
def two_steps(e: Evidence) -> Floats:
    """Close to your close co-inventors."""
    return e.walks[1]


@feature(Theme.NETWORK)
def same_circle(e: Evidence) -> Floats:
    """How much of their wider circle is yours."""
    return (e.walks[2] + e.walks[3] / 2) / e.strength(4)


@feature(Theme.NETWORK)
def same_community(e: Evidence) -> Floats:
    """In your part of the company, however distantly."""
    return (0.85 ** np.arange(len(e.walks)) @ e.walks / e.strength(4)) ** 0.25


@feature(Theme.NETWORK)
def fresh_routes(e: Evidence) -> Floats:
    """Reached from you along fresh ties."""
    return e.others(0.7 ** np.arange(6) @ e.walk(e.is_asker.astype(float), 6, half_life=1))


@feature(Theme.NETWORK)
def bridge_on_topic(e: Evidence) -> Floats:
    """A patent near the topic with someone who has worked on it with you."""
    bridges = e.others(e.total(e.own * e.wider_match**3 * e.faded(2)))
    return e.peak((e.teams @ bridges) * (1 - e.own) * e.wider_match * e.faded(4))


@feature(Theme.INTERESTS)
def like_your_work(e: Evidence) -> Floats:
    """Their recent patent most like your recent work."""
    return e.peak(e.own_text_match * e.faded(4))


@feature(Theme.INTERESTS)
def in_your_classes(e: Evidence) -> Floats:
    """Their patent nearest your classes."""
    return e.peak(e.own_class_match)


@feature(Theme.INTERESTS)
def in_your_field(e: Evidence) -> Floats:
    """How much of their work is in your field."""
    return e.mean(e.own_field_match)


@feature(Theme.INTERESTS)
def circle_like_you(e: Evidence) -> Floats:
    """How much their co-inventors' work is like yours."""
    return e.among_partners(e.others(e.mean(e.own_text_match)))


@feature(Theme.ACTIVITY, Scale.ABSOLUTE)
def idle_years(e: Evidence) -> Floats:
    """Years since their last patent."""
    return e.idle_years


@feature(Theme.ACTIVITY, Scale.ABSOLUTE)
def team_size(e: Evidence) -> Floats:
    """The usual size of their teams."""
    return e.mean(e.team_sizes.astype(float))


@feature(Theme.ACTIVITY, Scale.ABSOLUTE)
def new_partners(e: Evidence) -> Ints:
    """First-time partners that they took on lately."""
    return e.history.new_partner_counts[e.people]


@feature(Theme.ACTIVITY)
def active_circle(e: Evidence) -> Floats:
    """How active their co-inventors are."""
    return e.among_partners(e.history.output(1)[e.people])


@feature(Theme.ACTIVITY)
def growing_circle(e: Evidence) -> Floats:
    """How many of their co-inventors are newcomers."""
    return e.among_partners(fade(e.career_years, 2))


@feature(Theme.PLACE)
def same_location(e: Evidence) -> Floats:
    """At your location."""
    return e.same_place(1)


@feature(Theme.PLACE)
def near_your_circle(e: Evidence) -> Floats:
    """At a location where your circle works."""
    sites = e.history.places[1][e.people]
    circle = sum_by(sites, e.closeness, 0)[sites]
    return (sites > 0) * circle / np.bincount(sites)[sites]


FEATURES = declared_in(globals())


def _taste_for_new_partners(e: Evidence) -> float:
    places = float(e.own @ ((e.ages <= LATELY) * (e.team_sizes - 1)))
    return min((e.asker_value(new_partners.measure(e)) + 0.5) / (places + 1), 1)


# These hold for a whole query, and shift the odds of all past co-inventors against strangers.
ASKER_TRAITS: dict[str, Callable[[Evidence], float]] = {
    "Has invented with you": lambda e: 1.0,
    "Your number of patents": lambda e: math.log(e.own.sum()),
    "Your years without a patent": lambda e: math.log(e.asker_value(e.idle_years) + 0.5),
    "Your taste for new partners": _taste_for_new_partners,
    "How near the topic your own work is": lambda e: float((e.own * e.match).max()),
    "How near the topic anyone's work is": lambda e: float(e.match.max()),
}
