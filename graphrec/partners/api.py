"""Whom should I invent with on this idea?"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from graphrec.catalog import Catalog
from graphrec.errors import InputError
from graphrec.graph import Graph
from graphrec.partners import expertise, presentation, upkeep
from graphrec.partners.batches import each
from graphrec.partners.configuration import CANDIDATES, CONFIGURATIONS
from graphrec.partners.feedback import Feedback
from graphrec.partners.filters import Filters
from graphrec.partners.inquiry import LONGEST_LIST, Inquiry
from graphrec.partners.results import (
    BatchRow,
    Expert,
    Explanation,
    Profile,
    Recommendation,
    Subtopic,
    Training,
)
from graphrec.partners.topics import Topic
from graphrec.partners.workplace import Workplaces
from graphrec.rankfg.groups import most_likely_group
from graphrec.table import Table
from graphrec.text.words import stems
from graphrec.threads import meanwhile

COMPANIES_TRAINED = 5
LARGEST_TEAM = 30
NO_FILTERS = Filters()


class Query(NamedTuple):
    query_id: str
    inventor: str
    topic: str = ""


class Partners:
    """Inventors and companies are given by id or by name, as people type them.

    Without `company`, partners come from where the inventor has most of their recent patents.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.workplaces = Workplaces(graph)
        self.feedback = Feedback(graph, self.workplaces)

    def train(
        self, company: str | None = None, *, model: str = "default", candidates: int | None = None
    ) -> Table[Training]:
        """Fit and publish the model of `company`, or of each of the five largest companies."""
        candidates = CANDIDATES if candidates is None else candidates
        if model not in CONFIGURATIONS or candidates < 1:
            raise InputError(f"Choose {' or '.join(CONFIGURATIONS)}, and at least one candidate.")
        self._graph.refuse_foreign_labels()
        Catalog(self._graph).recover()
        configuration = replace(CONFIGURATIONS[model], candidates=candidates)
        chosen = (
            [self.workplaces.of_company(company).company]
            if company
            else self.workplaces.largest(COMPANIES_TRAINED + 1)
        )
        rows = []
        for state in chosen[:COMPANIES_TRAINED]:
            with upkeep.in_turn(self._graph, self.workplaces, state.key) as place:
                rows.append(upkeep.retrain(place, configuration))
        rest = "Smaller companies use the general weights; `--company NAME` trains one of them."
        return Table(Training, rows, notes=[rest] * (len(chosen) > COMPANIES_TRAINED))

    def recommend(
        self,
        inventor: str,
        topic: str = "",
        *,
        top: int = 10,
        new: bool = False,
        apart: bool = False,
        company: str | None = None,
        on_board: Sequence[str] = (),
        filters: Filters = NO_FILTERS,
        save: bool = True,
    ) -> Table[Recommendation]:
        """The `top` likeliest partners, with scores written back unless `save` is off.

        `new` leaves out past co-inventors; `apart` gives the `top` of both kinds. People
        `on_board` are taken as partners already, which favours those who work well with them.
        """
        inquiry = Inquiry.about(self.workplaces, inventor, topic, company)
        shortlist = inquiry.shortlist(top, filters, list(map(inquiry.candidate, on_board)), new=new)
        ranking, listed = shortlist.ranking, shortlist.listed
        past = ranking.search.evidence.is_past[ranking.search.chosen[listed]] & apart
        listed = listed[np.where(past, np.cumsum(past), np.cumsum(~past)) <= top]
        with meanwhile(lambda: inquiry.save(ranking, listed) if save else None):
            rows = presentation.recommendations(inquiry, ranking, listed)
        title = _title("First-time partners" if new else "Partners", inquiry)
        return Table(Recommendation, rows, title, shortlist.notes)

    def recommend_batch(
        self,
        queries: Iterable[Query],
        *,
        top: int = 10,
        new: bool = False,
        company: str | None = None,
        filters: Filters = NO_FILTERS,
        save: bool = True,
    ) -> Table[BatchRow]:
        """What `recommend` gives for each query. The notes list those that could not be asked."""
        notes: dict[str, None] = {}

        def answer(query: Query) -> list[BatchRow]:
            inquiry = Inquiry.about(self.workplaces, query.inventor, query.topic, company)
            shortlist = inquiry.shortlist(top, filters, new=new)
            *particular, model = inquiry.notes
            general = [note for note in shortlist.notes if note not in inquiry.notes]
            named = [f"{query.query_id}: {note}" for note in particular if query.topic]
            notes.update(
                dict.fromkeys([f"{inquiry.workplace.company.name}. {model}", *general, *named])
            )
            ranking, listed = shortlist.ranking, shortlist.listed[:top]
            if save:
                inquiry.save(ranking, listed)
            return presentation.batch_rows(query.query_id, inquiry, ranking, listed)

        answered, refusals = each(answer, list(queries), lambda query: query.query_id, "Ranking")
        rows = [row for rows in answered for row in rows]
        return Table(BatchRow, rows, notes=[*sorted(notes), *refusals])

    def explain(
        self, inventor: str, candidate: str, topic: str = "", *, company: str | None = None
    ) -> Explanation:
        """Any colleague's rank, the reasons for it, and the ways to be introduced."""
        inquiry = Inquiry.about(self.workplaces, inventor, topic, company)
        return presentation.explanation(inquiry, inquiry.candidate(candidate))

    def team(
        self,
        inventor: str,
        topic: str = "",
        *,
        size: int = 3,
        new: bool = False,
        company: str | None = None,
        on_board: Sequence[str] = (),
        filters: Filters = NO_FILTERS,
    ) -> Table[Recommendation]:
        """The likeliest `size` partners as a group, counting those `on_board`."""
        inquiry = Inquiry.about(self.workplaces, inventor, topic, company)
        members = list(dict.fromkeys(map(inquiry.candidate, on_board)))
        if not max(len(members), 1) <= size <= LARGEST_TEAM:
            raise InputError(f"Choose a size from {max(len(members), 1)} to {LARGEST_TEAM}.")
        shortlist = inquiry.shortlist(size, filters, members, new=new)
        ranking, allowed = shortlist.ranking, shortlist.listed
        aboard = np.isin(ranking.search.people, members)
        settled = np.setdiff1d(np.arange(len(aboard)), allowed)
        graph = ranking.graph.clamped(settled, aboard[settled])
        aboard[most_likely_group(graph, allowed, size - len(members))] = True
        rows = presentation.recommendations(inquiry, ranking, ranking.order[aboard[ranking.order]])
        return Table(Recommendation, rows, _title("A team", inquiry), shortlist.notes)

    def experts(
        self,
        topic: str,
        *,
        top: int = 10,
        company: str | None = None,
        filters: Filters = NO_FILTERS,
    ) -> Table[Expert]:
        """Who has done most near a topic, in `company` or else in the largest one."""
        place = self.workplaces.of_company(company)
        terms, title = (
            Topic.of(topic).terms + stems(filters.subtopic),
            f"Experts at {place.company.name}",
        )
        if not place.history.text.knows(terms):
            return Table(Expert, [], title, ["No patent matches this topic. Try other words."])
        eligible, notes = filters.eligible(place)
        rows = expertise.experts(place, terms, eligible, min(max(top, 1), LONGEST_LIST))
        return Table(Expert, rows, title, notes if rows else [*notes, "Nobody passes the filters."])

    def subtopics(
        self, topic: str, *, top: int = 8, inventor: str | None = None, company: str | None = None
    ) -> Table[Subtopic]:
        """Ways to narrow a topic, for `Filters.subtopic`, in the company of `inventor` if given."""
        place = (
            self.workplaces.of_inventor(inventor, company)[0]
            if inventor
            else self.workplaces.of_company(company)
        )
        rows = expertise.subtopics(place, Topic.of(topic).terms, top)
        notes = [] if rows else ["Too few patents match this topic to narrow it."]
        return Table(Subtopic, rows, f"Subtopics at {place.company.name}", notes)

    def profile(self, inventor: str, *, company: str | None = None) -> Profile:
        """An inventor's topics over time, closest co-inventors and latest patents."""
        place, found = self.workplaces.of_inventor(inventor, company)
        return expertise.profile(place, place.column(found))


def _title(what: str, inquiry: Inquiry) -> str:
    place, topic = inquiry.workplace, inquiry.topic
    unmatched = topic.text and not place.history.text.knows(topic.terms)
    warning = ", ignoring a topic that matches no patent" if unmatched else ""
    return f"{what} for {inquiry.inventor.name} at {place.company.name}{warning}"
