"""How a feature is declared. Training, ablation and explanations all read the declaration."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

import numpy as np

from graphrec.arrays import Floats, Ints, ratio
from graphrec.partners.evidence import Evidence

Measure = Callable[[Evidence], Floats | Ints]


class Theme(StrEnum):
    """Features that tell one story. Their weights trade off, so only their sum is a reason."""

    TOPIC = "topic"
    JOINT_WORK = "joint work"
    NETWORK = "network"
    INTERESTS = "interests"
    ACTIVITY = "activity"
    PLACE = "place"


class Scale(Enum):
    """How a non-negative measure becomes columns of similar size."""

    RELATIVE = auto()  # its share of the query's largest value: as a logarithm, and as it is
    ABSOLUTE = auto()  # as a logarithm, and as nearness to zero

    def columns(self, values: Floats) -> tuple[Floats, Floats]:
        if self is Scale.ABSOLUTE:
            return np.log1p(values), np.exp(-values)
        share = ratio(values, values.max(axis=-1, keepdims=True, initial=0))
        return np.log1p(100 * share) / 2, 2 * share


@dataclass(frozen=True)
class Feature:
    name: str
    label: str
    theme: Theme
    scale: Scale
    measure: Measure


def feature(theme: Theme, scale: Scale = Scale.RELATIVE) -> Callable[[Measure], Feature]:
    """Declare a function as a feature. Its docstring is the label that people read."""

    def declare(measure: Measure) -> Feature:
        label = (measure.__doc__ or measure.__name__).splitlines()[0].rstrip(".")
        return Feature(measure.__name__, label, theme, scale, measure)

    return declare


def declared_in(namespace: dict[str, object]) -> tuple[Feature, ...]:
    return tuple(value for value in namespace.values() if isinstance(value, Feature))
