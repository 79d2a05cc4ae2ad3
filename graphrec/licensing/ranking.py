"""The three jobs as users ask for them: names in, tables with notes out, matches saved."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from graphrec.arrays import Ints, Mask
from graphrec.catalog import find
from graphrec.days import now
from graphrec.errors import InputError, NotFoundError
from graphrec.graph import Graph
from graphrec.licensing import jobs, notes
from graphrec.licensing.corpus import Patents
from graphrec.licensing.market import Market
from graphrec.licensing.results import Asset, BatchLead, Lead, Offer
from graphrec.licensing.scope import Portfolio, largest_owners, prospects
from graphrec.progress import track
from graphrec.table import Table
from graphrec.text.words import stems

MOST_SAVED = 25  # matches written back for one question
EXPLAINED_IN_FULL_BATCH = 10
LONGEST_TEXT = 200_000

_NO_LEADS = "No company is left to suggest. `--top 0` also shows owners and known links."


class Ranking:
    """One question, answered from one market."""

    def __init__(self, graph: Graph, market: Market, *, top: int, save: bool) -> None:
        if top < 0:
            raise InputError("`top` must be zero, for all, or more.")
        self._graph = graph
        self._market = market
        self._directory = market.directory
        self._top = top
        self._save = save

    def companies_for_patents(self, asked: Sequence[find.Found], *, unlinked: bool) -> Table[Lead]:
        rows = np.unique([self._row(patent) for patent in asked])
        patents = self._directory.corpus.patents.take(rows)
        statuses = self._market.statuses(rows, self._directory.corpus.companies.rows)
        leads = self._leads(patents, statuses, self._among(rows, unlinked=unlinked))
        if len(rows) == 1:
            self._save_leads({asked[0].key: leads})
        subject = f"{asked[0].id}: {asked[0].name}" if len(rows) == 1 else f"{len(rows)} inventions"
        dead = [patent.id for patent in asked if self._directory.inventions.dead[self._row(patent)]]
        warnings = [f"Expired, lapsed or withdrawn: {', '.join(dead)}."] if dead else []
        return self._lead_table(leads, subject, warnings)

    def companies_for_text(self, text: str, owner: str | None, *, unlinked: bool) -> Table[Lead]:
        directory = self._directory
        patent = directory.corpus.pasted_patent(_usable(text), self._market.embed)
        portfolio = self._portfolio(owner) or Portfolio.everything(directory)
        own, remarks = np.empty(0, int), []
        if portfolio.owner is not None:
            own, name = portfolio.rows, directory.parties.names[portfolio.owner]
            remarks = [] if owner else [f"{name} is taken to own this idea; --owner changes that."]
        statuses = portfolio.insiders(directory)[None]
        leads = self._leads(patent, statuses, self._among(own, unlinked=unlinked))
        return self._lead_table(leads, "your text", remarks)

    def batch(self, queries: Sequence[tuple[str, str]], *, unlinked: bool) -> Table[BatchLead]:
        found = find.patents(self._graph, [text for _, text in queries])
        asked, skipped = [], []
        for query, text in queries:
            if isinstance(patent := found[text], NotFoundError):
                skipped.append(f"Skipped query {query}: {patent}")
            else:
                asked.append((query, patent))
        if not asked:
            raise InputError("\n".join(["The batch names no loaded patent.", *skipped[:10]]))
        market, corpus = self._market, self._directory.corpus
        rows = np.array([self._row(patent) for _, patent in asked])
        among = self._among(rows, unlinked=unlinked)
        explained = None if self._top else EXPLAINED_IN_FULL_BATCH
        results, matches = [], {}
        blocks = market.scores_in_blocks(corpus.patents.take(rows))
        scored = zip(asked, rows, chain.from_iterable(scores for _, scores in blocks), strict=True)
        for (query, patent), row, scores in track(scored, "Ranking", total=len(asked)):
            one = corpus.patents.take(np.array([row]))
            statuses = market.statuses(one.rows, corpus.companies.rows)
            matches[patent.key] = leads = jobs.leads(
                market, one, scores[None], statuses, top=self._top, among=among, explained=explained
            )
            results += [
                BatchLead(query_id=query, patent_id=patent.id, **vars(lead)) for _, lead in leads
            ]
        self._save_leads(matches)
        return Table(BatchLead, results, notes=[*skipped, notes.method(market.model)])

    def patents_for_company(
        self, company: find.Found | str, owner: str | None, *, any_owner: bool, include_dead: bool
    ) -> Table[Offer]:
        """`company` is a stored one, or a description."""
        directory, corpus = self._directory, self._directory.corpus
        portfolio = None if any_owner else self._portfolio(owner)
        if isinstance(company, str):
            name = "the company described"
            vectors = corpus.pasted_company(_usable(company), self._market.embed)
        else:
            name, column = company.name, self._column(company)
            vectors = corpus.companies.take(np.array([column]))
            if portfolio and not owner and portfolio.owner == directory.parties.groups[column]:
                portfolio = None  # it is asking what it could license in
        remarks = [] if portfolio or any_owner else ["Use --owner to offer only your own patents."]
        portfolio = portfolio or Portfolio.everything(directory)
        rows, left_out = portfolio.in_force(directory, include_dead=include_dead)
        offers = jobs.offers(self._market, vectors, rows, top=self._top)
        if self._save and isinstance(company, find.Found):
            matches = [
                {"patent": directory.inventions.keys[row][0], "score": o.score, "rank": o.rank}
                for row, o in offers
                if not o.status
            ]
            self._write("licensing/save_offers", matches[:MOST_SAVED], company=company.key)
        verdict = notes.verdict((o.convincing for _, o in offers), "No patent is left to offer.")
        return Table(
            Offer,
            [offer for _, offer in offers],
            f"What to offer {name}, from {portfolio.name}",
            [*verdict, *remarks, *left_out, notes.method(self._market.model)],
        )

    def portfolio(self, owner: str | None, *, include_dead: bool) -> Table[Asset]:
        directory, model = self._directory, self._market.model
        if not (portfolio := self._portfolio(owner)):
            problem = "Whose portfolio? Name its owner. These own the most:"
            raise NotFoundError(problem, largest_owners(directory))
        rows, left_out = portfolio.in_force(directory, include_dead=include_dead)
        among = prospects(directory, rows)
        assets = list(jobs.assets(self._market, rows, top=self._top, among=among))
        measure = "Expected interest in" if model.links else "Closest companies for"
        meaning = notes.EXPECTED_INTEREST if model.links else notes.TEXT_MATCH_ONLY
        verdict = notes.verdict((asset.convincing for asset in assets), "No patent is in force.")
        remarks = [*verdict, meaning, *left_out, notes.method(model)]
        return Table(Asset, assets, f"{measure} {portfolio.name}", remarks)

    def _leads(self, patents: Patents, statuses: Ints, among: Mask) -> list[tuple[int, Lead]]:
        scores = self._market.scores(patents)
        return jobs.leads(self._market, patents, scores, statuses, top=self._top, among=among)

    def _lead_table(
        self, found: list[tuple[int, Lead]], subject: str, remarks: list[str]
    ) -> Table[Lead]:
        leads = [lead for _, lead in found]
        verdict = notes.verdict((lead.convincing for lead in leads if not lead.status), _NO_LEADS)
        remarks = [*verdict, *remarks, notes.method(self._market.model)]
        return Table(Lead, leads, f"Likely licensees of {subject}", remarks)

    def _among(self, rows: Ints, *, unlinked: bool) -> Mask:
        among = prospects(self._directory, rows)
        return among & (self._market.interest.links.sum(axis=0) == 0) if unlinked else among

    def _portfolio(self, owner: str | None) -> Portfolio | None:
        if not owner:
            return Portfolio.main(self._directory)
        return Portfolio.of(self._directory, self._column(find.company(self._graph, owner)))

    def _row(self, patent: find.Found) -> int:
        return _position(self._directory.inventions.row_of, patent)

    def _column(self, company: find.Found) -> int:
        return _position(self._directory.parties.row_of, company)

    def _save_leads(self, leads_by_patent: dict[str, list[tuple[int, Lead]]]) -> None:
        keys = self._directory.parties.keys
        rows = [
            {
                "patent": patent,
                "leads": [
                    {"company": keys[column], "score": lead.score, "rank": lead.rank}
                    for column, lead in leads
                    if not lead.status
                ][:MOST_SAVED],
            }
            for patent, leads in sorted(leads_by_patent.items())
        ]
        if self._save:
            self._write("licensing/save_leads", rows)

    def _write(self, query: str, rows: Sequence[object], **params: str) -> None:
        self._graph.refuse_foreign_labels()
        self._graph.write(query, rows=rows, model=self._market.model.id, at=now(), **params)


def _position(positions: dict[str, int], found: find.Found) -> int:
    if found.key not in positions:
        raise InputError(f"{found.id} is being loaded just now. Ask again in a moment.")
    return positions[found.key]


def _usable(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise InputError(f"The text has over {LONGEST_TEXT:,} characters. Paste a summary instead.")
    if not stems(text):
        raise InputError("The text has no word that says what it is about. Describe the subject.")
    return text
