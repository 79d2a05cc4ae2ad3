"""The paper's three jobs: companies for patents, patents for a company, a portfolio."""

from collections.abc import Iterator

import numpy as np

from graphrec.arrays import Floats, Ints, Mask, best, ratio
from graphrec.licensing.corpus import OUTSIDE, Companies, Patents
from graphrec.licensing.market import Market, Status
from graphrec.licensing.matrices import columns_of
from graphrec.licensing.reasons import Why
from graphrec.licensing.results import Asset, Lead, Offer
from graphrec.licensing.similarity import Shelf
from graphrec.progress import track

SHORTLIST = 3000  # of a larger portfolio, this many are scored in full for one company
BEST_LEADS = 3
FAINTEST_LEAD = 5e-5  # would be shown as 0.00


def leads(
    market: Market,
    patents: Patents,
    scores: Floats,
    statuses: Ints,
    *,
    top: int,
    among: Mask,
    explained: int | None = None,
) -> list[tuple[int, Lead]]:
    """Companies for `patents` as one offer, each with its row. `top` zero keeps marked ones."""
    parties, companies = market.directory.parties, market.directory.corpus.companies
    # An owner of one patent is no prospect for the group; a company known for only some still is.
    highest = statuses.max(axis=0)
    status = np.where(highest >= Status.LIKELY_AFFILIATE, highest, statuses.min(axis=0))
    columns = np.flatnonzero(among & ((status == Status.OPEN) | (top == 0)))
    score = scores.mean(axis=0)
    strongest = (scores - (statuses != Status.OPEN)).argmax(axis=0)
    rows = []
    for rank, column in enumerate(columns[best(score[columns], top or None)].tolist(), 1):
        convincing, reasons = None, tuple[str, ...]()
        if explained is None or rank <= explained:
            why = market.reasoner.why(patents, strongest[column], companies, column)
            convincing, reasons = why.convincing, why.reasons
            if len(patents) > 1:
                closest = market.directory.inventions.id(patents.rows[strongest[column]])
                reasons = (f"closest to {closest}", *reasons)
        lead = Lead(
            rank=rank,
            company_id=parties.ids[column],
            name=parties.names[column],
            score=_rounded(100 * score[column]),
            convincing=convincing,
            status=Status(status[column]).label,
            reasons=reasons,
        )
        rows.append((column, lead))
    return rows


def offers(market: Market, company: Companies, rows: Ints, *, top: int) -> list[tuple[int, Offer]]:
    """The best of the inventions at `rows` for one company, each with its row."""
    directory, inventions = market.directory, market.directory.inventions
    statuses = np.zeros(len(inventions.keys), int)
    statuses[rows] = market.statuses(rows, company.rows)[:, 0]
    if top:
        rows = rows[statuses[rows] == Status.OPEN]
        if len(rows) > SHORTLIST + top:
            rows = np.sort(rows[best(_promise(market, company)[rows], SHORTLIST + top)])
    if not len(rows):
        return []
    patents = directory.corpus.patents
    scores = market.scores(patents.take(rows), company)[:, 0]
    holders = directory.corpus.companies.holdings.T.tocsr()
    found = []
    for rank, position in enumerate(best(scores, top or None), 1):
        row = int(rows[position])
        why = market.reasoner.why(patents, row, company, 0)
        offer = Offer(
            rank,
            inventions.id(row),
            inventions.titles[row],
            _rounded(100 * scores[position]),
            why.convincing,
            Status(statuses[row]).label,
            why.reasons,
            owners=tuple(directory.parties.names[column] for column in columns_of(holders, row)),
            family=tuple(inventions.ids[row][1:]),
            dead=bool(inventions.dead[row]),
        )
        found.append((row, offer))
    return found


def assets(market: Market, rows: Ints, *, top: int, among: Mask) -> Iterator[Asset]:
    """The inventions at `rows` by expected interest or, with no links, by their best text match."""
    directory, inventions = market.directory, market.directory.inventions
    corpus, columns = directory.corpus, np.flatnonzero(among)
    known = np.zeros(len(rows), int)
    totals = np.zeros(len(rows))
    leaders: list[Ints] = []
    for run, block in market.scores_in_blocks(corpus.patents.take(rows)):
        statuses = market.statuses(rows[run], columns)
        scores = block[:, columns] * (statuses == Status.OPEN)
        known[run] = np.isin(statuses, (Status.KNOWN_LINK, Status.CONFIRMED)).sum(axis=1)
        totals[run] = (
            known[run] + scores.sum(axis=1) if market.model.links else 100 * scores.max(axis=1)
        )
        leaders += [columns[_highest(row)] for row in scores]
    for rank, position in enumerate(track(best(totals, top or None), "Explaining"), 1):
        row, first = rows[position], leaders[position]
        why = Why(False, ())
        if len(first):
            why = market.reasoner.why(corpus.patents, row, corpus.companies, first[0])
        yield Asset(
            rank,
            inventions.id(row),
            inventions.titles[row],
            _rounded(totals[position]),
            int(known[position]),
            tuple(directory.parties.names[column] for column in first),
            why.convincing,
            why.reasons,
            family=tuple(inventions.ids[row][1:]),
            dead=bool(inventions.dead[row]),
        )


def _promise(market: Market, company: Companies) -> Floats:
    """A cheap stand-in for the score: closeness to the company, and to what its like want."""
    corpus, links = market.directory.corpus, market.interest.links
    kinship = Shelf(company).likeness(corpus.companies)[:, 0] ** 2
    if company.rows[0] != OUTSIDE:
        kinship[company.rows[0]] = 1 + kinship.sum()
    wanted = corpus.patents.words.T @ (links @ ratio(kinship, links.sum(axis=0)))
    direction = company.words.toarray()[0] + ratio(wanted, float(np.linalg.norm(wanted)))
    return np.asarray(corpus.patents.words @ direction)


def _highest(scores: Floats) -> Ints:
    """Positions of the best few scores, without any that is next to nothing or far behind."""
    positions = np.flatnonzero(scores >= max(scores.max(initial=0) / 2, FAINTEST_LEAD))
    return positions[best(scores[positions], BEST_LEADS)]


def _rounded(score: float) -> float:
    return float(f"{score:.4g}")
