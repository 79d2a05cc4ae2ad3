"""A company's labs over the years: who joins, who leaves, and who invents with whom."""

import dataclasses
import itertools
import random
from collections.abc import Callable
from dataclasses import dataclass

from graphrec.demo.names import SITES, Namer
from graphrec.demo.prose import Interest, Writer
from graphrec.demo.subjects import FIELDS
from graphrec.records import Mention, NameOrder

# IBM in the RankFG paper: 55,967 patents, 46,782 inventors and 269,333 pairs of co-inventors.
# The next two constants are set to give those counts at that size.
_REFERENCE_SIZE = 55_967
_NEWCOMER_CHANCE = 0.298
_TEAM_TAIL = 0.537

_PATENTS_PER_LAB = 70
_MEAN_CAREER_YEARS = 9
_LARGEST_TEAM = 24


@dataclass(slots=True, eq=False)
class Person:
    mention: Mention
    interest: Interest
    leaves: float  # in years since the portfolio began
    partners: list["Person"] = dataclasses.field(default_factory=list)  # once per joint patent


@dataclass(slots=True, eq=False)
class Lab:
    country: str
    location: str
    focus: Interest
    neighbours: list["Lab"] = dataclasses.field(default_factory=list)
    # Everyone once per patent, so that a draw favours those who already invent a lot.
    credits: list[Person] = dataclasses.field(default_factory=list)


class Company:
    """Forms the team of each patent in turn. Call `team` in order of time."""

    def __init__(
        self, rng: random.Random, writer: Writer, patents: int, new_id: Callable[[], str]
    ) -> None:
        self._rng, self._writer, self._new_id = rng, writer, new_id
        self._namer = Namer(rng)
        # Small companies have fewer people who patent only once.
        self._newcomer_chance = _NEWCOMER_CHANCE * min(1, patents / _REFERENCE_SIZE) ** 0.4
        self._labs = self._found_labs(2 + patents // _PATENTS_PER_LAB)
        self._shares = list(itertools.accumulate(rng.lognormvariate(0, 0.9) for _ in self._labs))

    def team(self, now: float) -> list[Person]:
        """The inventors of the next patent, its lead first."""
        [lab] = self._rng.choices(self._labs, cum_weights=self._shares)
        size = min(_LARGEST_TEAM, round(self._rng.lognormvariate(1.13, _TEAM_TAIL)))
        team = [self._active(lab.credits, now, []) or self._hire(lab, now)]
        while len(team) < size:
            team.append(self._partner(lab, team, now))
        for person in team:
            person.partners += (other for other in team if other is not person)
        lab.credits += team
        return team

    def _partner(self, lab: Lab, team: list[Person], now: float) -> Person:
        if self._rng.random() < self._newcomer_chance:
            return self._hire(lab, now, mentor=team[0])
        route = self._rng.random()
        if route < 0.45:
            found = self._active(team[0].partners, now, team)
        elif route < 0.65:  # by referral
            found = self._active(self._rng.choice(team).partners, now, team)
        elif route < 0.9:
            found = self._active(lab.credits, now, team)
        else:
            found = self._active(self._rng.choice(lab.neighbours).credits, now, team)
        return found or self._active(lab.credits, now, team) or self._hire(lab, now, team[0])

    def _active(self, history: list[Person], now: float, team: list[Person]) -> Person | None:
        """Someone from `history`, likelier from its recent end, who is still here and free."""
        for _ in range(5 if history else 0):
            person = history[-1 - int(len(history) * self._rng.random() ** 2)]
            if person.leaves > now and person not in team:
                return person
        return None

    def _hire(self, lab: Lab, now: float, mentor: Person | None = None) -> Person:
        mention = Mention(
            self._namer.person(), self._new_id(), lab.country, lab.location, NameOrder.GIVEN_FIRST
        )
        near = mentor.interest if mentor and mentor.interest.field is lab.focus.field else lab.focus
        interest = self._writer.interest(lab.focus.field, near)
        return Person(mention, interest, now + self._rng.expovariate(1 / _MEAN_CAREER_YEARS))

    def _found_labs(self, count: int) -> list[Lab]:
        """Labs take the fields in turn, in pairs. Each knows a few peers and one outsider."""
        sites = self._rng.choices(SITES, [weight for *_, weight in SITES], k=count)
        labs = [
            Lab(country, location, self._writer.interest(FIELDS[number // 2 % len(FIELDS)]))
            for number, (country, location, _) in enumerate(sites)
        ]
        for field in FIELDS:
            peers = [lab for lab in labs if lab.focus.field is field]
            for lab in peers:
                lab.neighbours = [*self._rng.choices(peers, k=4), self._rng.choice(labs)]
        return labs
