"""The public face of licensing. Patents and companies are given by id, or as people type them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from graphrec.catalog import Catalog, find
from graphrec.errors import InputError
from graphrec.graph import Graph
from graphrec.licensing import evaluation, feedback, inputs, loading, notes
from graphrec.licensing.evaluation import Measures
from graphrec.licensing.inputs import Company, Link, Rows
from graphrec.licensing.models import Recipe
from graphrec.licensing.ranking import Ranking
from graphrec.licensing.results import Answer, Asset, BatchLead, Lead, Loaded, Offer, Overview
from graphrec.licensing.scope import Portfolio
from graphrec.licensing.source import Source, State
from graphrec.licensing.svm import SvmOptions
from graphrec.table import Table

FEW_PROSPECTS = 20


class Licensing:
    """Who might license this patent? Threads may share one.

    In every ranking, `top=0` gives all rows, with owners and known links marked in `status`.
    With `save=False` nothing is written to the graph.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._source = Source(graph)

    def companies(
        self,
        patents: str | Sequence[str] = (),
        *,
        text: str | None = None,
        owner: str | None = None,
        top: int = 10,
        unlinked: bool = False,
        save: bool = True,
    ) -> Table[Lead]:
        """Likely licensees of a patent, a group of patents, or a `text`, which is never stored.

        `owner` says whose the text is. `unlinked` keeps only companies with no link at all.
        """
        if bool(patents) == (text is not None):
            raise InputError("Give either patents or a text.")
        ranking = self._ranking(top, save)
        if text is not None:
            return ranking.companies_for_text(text, owner, unlinked=unlinked)
        asked = []
        numbers = [patents] if isinstance(patents, str) else patents
        for found in find.patents(self._graph, numbers).values():
            if not isinstance(found, find.Found):
                raise found
            asked.append(found)
        return ranking.companies_for_patents(asked, unlinked=unlinked)

    def companies_batch(
        self,
        queries: str | Path | Iterable[tuple[str, str]],
        *,
        top: int = 10,
        unlinked: bool = False,
        save: bool = True,
    ) -> Table[BatchLead]:
        """`companies` for each query of a sheet, or for pairs of a query id and a patent."""
        pairs = inputs.read_queries(queries) if isinstance(queries, str | Path) else list(queries)
        return self._ranking(top, save).batch(pairs, unlinked=unlinked)

    def patents(
        self,
        company: str | None = None,
        *,
        description: str | None = None,
        owner: str | None = None,
        any_owner: bool = False,
        top: int = 10,
        include_dead: bool = False,
        save: bool = True,
    ) -> Table[Offer]:
        """The patents to offer a company, or one known only by a `description`, never stored.

        They are those of `owner`, by default whoever owns more than half of the store.
        """
        if bool(company) == (description is not None):
            raise InputError("Give either a company or a description.")
        ranking = self._ranking(top, save)
        asked = find.company(self._graph, company) if company else description or ""
        return ranking.patents_for_company(
            asked, owner, any_owner=any_owner, include_dead=include_dead
        )

    def portfolio(
        self,
        owner: str | None = None,
        *,
        top: int = 0,
        include_dead: bool = False,
        save: bool = True,
    ) -> Table[Asset]:
        """One owner's inventions by expected interest. The score is no valuation."""
        return self._ranking(top, save).portfolio(owner, include_dead=include_dead)

    def load(self, companies: str | Path | None = None, links: str | Path | None = None) -> Loaded:
        """Add a sheet of companies, of links, or both. If one cannot be read, nothing changes."""
        return loading.load(
            self._graph,
            inputs.read_companies(companies) if companies else Rows("companies", []),
            inputs.read_links(links) if links else Rows("links", []),
        )

    def add(self, companies: Iterable[Company] = (), links: Iterable[Link] = ()) -> Loaded:
        """As `load`, from objects."""
        return loading.load(
            self._graph,
            Rows.counted("companies", list(companies)),
            Rows.counted("links", list(links)),
        )

    def unlink(self, patent: str, company: str) -> None:
        """Remove an imported link."""
        loading.unlink(self._graph, *self._pair(patent, company))

    def feedback(self, patent: str, company: str, *, relevant: bool) -> Answer:
        """Store a yes or a no, in place of any earlier one. The next ranking reflects it."""
        return feedback.record(self._graph, [(*self._pair(patent, company), relevant)])[0]

    def load_feedback(self, path: str | Path) -> Loaded:
        return feedback.load(self._graph, inputs.read_answers(path))

    def withdraw(self, patent: str, company: str) -> None:
        feedback.withdraw(self._graph, *self._pair(patent, company))

    def answers(self, patent: str | None = None, company: str | None = None) -> Table[Answer]:
        """The stored feedback, newest first; all of it, or that about a patent or a company."""
        rows = feedback.listing(
            self._graph,
            find.patent(self._graph, patent) if patent else None,
            find.company(self._graph, company) if company else None,
        )
        return Table(Answer, rows, notes=[] if rows else ["There are no such answers yet."])

    def train(self, svm: SvmOptions | None = None, *, embeddings: bool = False) -> Overview:
        """Fit the default model, or the paper's `svm`. Later rankings keep that choice current."""
        if svm and embeddings:
            raise InputError("The paper's SVM uses word counts; embeddings need the default model.")
        Catalog(self._graph).recover()
        self._source.train(Recipe(svm, embeddings))
        return self.overview()

    def evaluate(self, *, transform: str = "counts", quick: bool = False) -> Table[Measures]:
        """The paper's Table 1 on this store's links. `quick` runs only its best SVM."""
        directory, interest = self._source.data(State.read(self._graph))
        return evaluation.evaluate(
            directory.corpus, interest.links, transform=transform, quick=quick
        )

    def overview(self) -> Overview:
        """What there is to rank with, and the next step."""
        state = State.read(self._graph)
        if not state.patents:
            start = "There are no patents yet. Load yours with `graphrec load FILE`."
            return Overview(0, 0, 0, 0, "none", (start, notes.TWO_WAYS_ON))
        directory, interest = self._source.data(state)
        main = Portfolio.main(directory) or Portfolio.everything(directory)
        count = int(np.sum(directory.parties.offered & (main.insiders(directory) == 0)))
        advice = ["Try `graphrec license companies PATENT`, `patents COMPANY` or `portfolio`."]
        if not interest.links.nnz:
            advice.append(f"No links are known, so rankings go by text alone. {notes.ADD_LINKS}")
        if count < FEW_PROSPECTS:
            advice = [*advice, notes.TWO_WAYS_ON] if count else [notes.NO_COMPANIES]
        return Overview(
            len(directory.inventions.keys),
            count,
            interest.imported.nnz,
            interest.confirmed.nnz + interest.declined.nnz,
            str(self._source.model(state) or "trained when first needed"),
            tuple(advice),
        )

    def _ranking(self, top: int, save: bool) -> Ranking:
        if save:  # mending is writing, too
            Catalog(self._graph).recover(wait=False)
        return Ranking(self._graph, self._source.market(save=save), top=top, save=save)

    def _pair(self, patent: str, company: str) -> tuple[find.Found, find.Found]:
        return find.patent(self._graph, patent), find.company_itself(self._graph, company)
