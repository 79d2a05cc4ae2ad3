"""Answers on recommended partners, and the searches that they belong to."""

from collections.abc import Iterable
from typing import NamedTuple

from graphrec.catalog import find
from graphrec.graph import Graph
from graphrec.partners import upkeep
from graphrec.partners.batches import each
from graphrec.partners.inquiry import Inquiry
from graphrec.partners.results import Acknowledgement, StoredAnswer, StoredSearch, Training
from graphrec.partners.topics import Topic
from graphrec.partners.workplace import Workplaces
from graphrec.progress import log
from graphrec.table import Table


class Answer(NamedTuple):
    inventor: str
    candidate: str
    relevant: bool
    topic: str = ""


class Feedback:
    """An answer is in Neo4j when its call returns, and the very next ranking reflects it."""

    def __init__(self, graph: Graph, workplaces: Workplaces) -> None:
        self._graph, self._workplaces = graph, workplaces
        self._answered: set[str] = set()  # companies that may be due for training

    def give(
        self,
        inventor: str,
        candidate: str,
        relevant: bool,
        topic: str = "",
        *,
        company: str | None = None,
    ) -> Acknowledgement:
        """Store a yes or a no, in place of any earlier answer on this candidate in this search."""
        inquiry = Inquiry.about(self._workplaces, inventor, topic, company)
        found = inquiry.workplace.find(candidate)
        inquiry.answer(inquiry.colleague(found), relevant)
        self._answered.add(inquiry.workplace.company.key)
        return Acknowledgement(inquiry.inventor.name, found.name, "yes" if relevant else "no")

    def give_batch(
        self, answers: Iterable[Answer], *, company: str | None = None
    ) -> Table[Acknowledgement]:
        """Of two answers on one pair and topic, the later counts. The notes list unusable ones."""
        latest = {(a.inventor, a.candidate, Topic(a.topic).key): a for a in answers}
        stored, refusals = each(
            lambda answer: self.give(*answer, company=company),
            list(latest.values()),
            lambda answer: f"{answer.inventor} on {answer.candidate}",
            "Storing answers",
        )
        return Table(Acknowledgement, stored, notes=refusals)

    def withdraw(
        self, inventor: str, candidate: str, topic: str = "", *, company: str | None = None
    ) -> Acknowledgement:
        inquiry = Inquiry.about(self._workplaces, inventor, topic, company)
        found = inquiry.workplace.find(candidate)  # who may have no patent here any more
        inquiry.withdraw(found.key)
        self._answered.add(inquiry.workplace.company.key)
        return Acknowledgement(inquiry.inventor.name, found.name, "withdrawn")

    def retrain_if_due(self) -> Table[Training]:
        """Retrain where the answers given through this object have reached the threshold.

        It may take a minute, so call it after answering the user, or from another thread.
        """
        rows = []
        while self._answered:
            key = self._answered.pop()
            if upkeep.is_due(self._workplaces.with_key(key)):
                with upkeep.in_turn(self._graph, self._workplaces, key) as place:
                    if upkeep.is_due(place):  # unless another process has just done it
                        log.info(f"Enough answers have come in to retrain {place.company.name}.")
                        rows.append(upkeep.retrain(place, place.served.model.configuration))
        return Table(Training, rows)

    def answers(
        self, inventor: str | None = None, topic: str | None = None, *, company: str | None = None
    ) -> Table[StoredAnswer]:
        """Everyone's answers, or an inventor's, or with `topic` those in one of their searches."""
        search: dict[str, str | None] = {"company": None, "search": None}
        if inventor is not None and topic is not None:
            search |= Inquiry.about(self._workplaces, inventor, topic, company).identity
        else:
            search["asker"] = self._key(inventor)
        rows = self._graph.read("feedback/list_answers", **search)
        notes = [] if rows else ["No answers are stored."]
        return Table(StoredAnswer, [StoredAnswer(**row) for row in rows], notes=notes)

    def searches(self, inventor: str | None = None) -> Table[StoredSearch]:
        rows = self._graph.read("feedback/list_searches", asker=self._key(inventor))
        notes = [] if rows else ["No searches are stored."]
        return Table(StoredSearch, [StoredSearch(**row) for row in rows], notes=notes)

    def forget(self, inventor: str, topic: str | None = None) -> int:
        """Delete one search of an inventor, or all, with text, scores and answers; count them."""
        search = None if topic is None else Topic.of(topic).key
        [row] = self._graph.write("feedback/forget", asker=self._key(inventor), search=search)
        return int(row["forgotten"])

    def _key(self, inventor: str | None) -> str | None:
        return None if inventor is None else find.inventor(self._graph, inventor).key
