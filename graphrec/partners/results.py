"""What the partner API returns. A nested value's `str` is how a table shows it."""

from dataclasses import dataclass
from typing import Literal

from graphrec.table import Table, detail


@dataclass(frozen=True)
class Activity:
    """When someone last patented, and whether that is long ago."""

    year: int
    inactive: bool

    def __str__(self) -> str:
        return f"{self.year} (inactive)" if self.inactive else str(self.year)


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    country: str
    activity: Activity

    def __str__(self) -> str:
        flag = f" (inactive since {self.activity.year})" if self.activity.inactive else ""
        return self.name + flag


@dataclass(frozen=True)
class Patent:
    id: str
    title: str
    year: int

    def __str__(self) -> str:
        return f"{self.title} ({self.id}, {self.year})"


@dataclass(frozen=True)
class Referral:
    """A chain from the asker to a candidate; `years` has each link's last joint patent."""

    via: tuple[Person, ...]
    years: tuple[int, ...]

    def __str__(self) -> str:
        if not self.years:
            return "no short chain"
        route = f"via {' and '.join(map(str, self.via))}" if self.via else "your co-inventor"
        return f"{route}, last joint patent {self.years[-1]}"


@dataclass(frozen=True, kw_only=True)
class Recommendation:
    """One candidate. `score` is log-odds, and `chance` the same as a probability."""

    rank: int
    inventor_id: str = detail()
    name: str
    score: float
    new: bool  # has never invented with the asker
    last_patent: Activity
    nearest_patents: tuple[Patent, ...]
    referral: Referral
    answer: Literal["yes", ""] = detail()  # a person who got a no is not listed
    chance: float = detail()
    country: str = detail()
    reasons: tuple[str, ...] = detail()


@dataclass(frozen=True)
class BatchRow:
    query_id: str
    rank: int
    inventor_id: str
    name: str
    score: float
    new: bool
    last_patent: Activity
    referral: Referral


@dataclass(frozen=True)
class Reason:
    """A part of a score, against a typical candidate. `parts` break it down by feature."""

    theme: str
    contribution: float
    why: str
    patents: tuple[Patent, ...] = ()
    parts: dict[str, float] = detail(default_factory=dict)


@dataclass(frozen=True)
class Explanation:
    """Why a candidate ranks where they do. The reasons' contributions sum to the score."""

    inventor: Person
    candidate: Person
    company: str
    rank: int
    candidates: int
    score: float
    reasons: tuple[Reason, ...]
    referrals: tuple[Referral, ...]
    notes: tuple[str, ...]

    def table(self) -> Table[Reason]:
        title = (
            f"{self.candidate} ranks {self.rank} of {self.candidates} candidates for "
            f"{self.inventor.name} at {self.company}, with a score of {self.score:.2f}"
        )
        chains = [f"Referral: {referral}." for referral in self.referrals]
        return Table(Reason, self.reasons, "\n".join([title, *chains]), self.notes)


@dataclass(frozen=True, kw_only=True)
class Expert:
    """`score` is recent output near the topic, as a share of the leading expert's."""

    rank: int
    inventor_id: str = detail()
    name: str
    score: float
    patents: int
    last_patent: Activity
    nearest_patents: tuple[Patent, ...]
    country: str = detail()


@dataclass(frozen=True)
class Subtopic:
    subtopic: str
    patents: int  # among those nearest the topic


@dataclass(frozen=True)
class Period:
    first_year: int
    last_year: int
    patents: int
    topics: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.first_year}-{self.last_year} ({self.patents}): {', '.join(self.topics)}"


@dataclass(frozen=True)
class CoInventor:
    person: Person
    joint_patents: int
    last_joint_patent: int

    def __str__(self) -> str:
        return f"{self.person}: {self.joint_patents} joint, the last in {self.last_joint_patent}"


@dataclass(frozen=True)
class Profile:
    """An inventor within one company. `ties` are (id, id, joint patents) among `closest`."""

    id: str
    name: str
    company: str
    country: str
    patents: int
    first_patent: int
    last_patent: Activity
    co_inventors: int
    topics: tuple[Period, ...]
    closest: tuple[CoInventor, ...]
    latest_patents: tuple[Patent, ...]
    ties: tuple[tuple[str, str, int], ...] = detail()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Training:
    company: str
    model: str
    queries: int  # replayed from the company's history
    answers: int
    outcome: str


@dataclass(frozen=True)
class Acknowledgement:
    inventor: str
    candidate: str
    answer: str  # yes, no or withdrawn


@dataclass(frozen=True, kw_only=True)
class StoredAnswer:
    """The first columns are those that `feedback --batch` reads."""

    inventor: str = detail()
    candidate: str = detail()
    inventor_name: str
    candidate_name: str
    topic: str
    relevant: bool
    at: str


@dataclass(frozen=True, kw_only=True)
class StoredSearch:
    inventor: str = detail()
    name: str
    company: str
    topic: str
    answers: int
    at: str
