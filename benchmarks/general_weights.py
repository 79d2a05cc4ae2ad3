"""Fit the general weights that every company's training starts from.

python -m benchmarks.general_weights us-patents.parquet microchip.csv \
    --without nvidia --without samsung --without qualcomm --without "international business"
"""

import json
import logging
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from graphrec import Store
from graphrec.days import years_before
from graphrec.graph import open_local
from graphrec.graph.server import LocalServer
from graphrec.identity.companies import company_key
from graphrec.partners import models
from graphrec.partners.configuration import DEFAULT, PAPER, Configuration
from graphrec.partners.history import History
from graphrec.partners.training import replayed_for
from graphrec.progress import log
from graphrec.rankfg.learning import Examples, fit
from graphrec.records import PatentRecord
from graphrec.sources import read_patents

FEWEST_PATENTS = 150
ERAS = (0, 7)  # years before each company's newest patent
QUERIES_PER_ERA = {DEFAULT: 100, PAPER: 6}


def of_large_owners(records: Sequence[PatentRecord], without: Sequence[str]) -> list[PatentRecord]:
    kept = [
        record
        for record in records
        if record.assignees
        and not any(name.casefold() in " ".join(record.assignees).casefold() for name in without)
    ]
    owners = [company_key(record.assignees[0]) for record in kept]
    sizes = Counter(owners)
    return [r for r, owner in zip(kept, owners, strict=True) if sizes[owner] >= FEWEST_PATENTS]


def general_weights(store: Store, configuration: Configuration) -> dict[str, float]:
    examples: list[Examples] = []
    workplaces = store.partners.workplaces
    companies = [c for c in workplaces.largest(1000) if c.patents >= FEWEST_PATENTS]
    for company in companies:
        today = workplaces.of(company).history
        for era in ERAS:
            history = History(today.portfolio, years_before(today.as_of, era))
            limit = QUERIES_PER_ERA[configuration]
            examples += replayed_for(store.graph, company.key, history, [configuration], limit)[0]
    log.info(f"{configuration.name}: {len(examples):,} queries from {len(companies)} companies")
    weights = fit(examples, models.prior(configuration, general=None), iterations=25).weights
    return dict(zip(configuration.weight_names, weights.round(4).tolist(), strict=True))


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("--without", multiple=True, help="Leave out owners whose name contains this.")
def main(paths: tuple[str, ...], without: tuple[str, ...]) -> None:
    logging.basicConfig(format="%(message)s")
    log.setLevel(logging.INFO)
    records = of_large_owners(read_patents(paths).records, without)
    with tempfile.TemporaryDirectory() as home:
        try:
            with Store(open_local(Path(home))) as store:
                store.catalog.add(records)
                weights = {c.name: general_weights(store, c) for c in QUERIES_PER_ERA}
        finally:
            LocalServer(Path(home)).stop()
    models.GENERAL_WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main()
