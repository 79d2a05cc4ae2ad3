"""A fictional company's patents, and fictional companies that might license them."""

import datetime
import itertools
import math
import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from graphrec.days import to_day
from graphrec.demo.labs import Company
from graphrec.demo.names import FAMILY_NAMES
from graphrec.demo.prose import Writer
from graphrec.demo.subjects import FIELDS
from graphrec.records import PatentRecord

COMPANY = "Fictional Devices Inc."

_START = datetime.date(2004, 1, 1)
_YEARS = 20
_GROWTH = 0.08  # in patents, per year
_TRADES = ["Systems", "Works", "Industries", "Technologies", "Labs", "Engineering"]


class Prospect(NamedTuple):
    id: str
    name: str
    description: str


def generate(
    patents: int, seed: int = 0, company: str = COMPANY, ids: bool = True
) -> list[PatentRecord]:
    """Twenty years of one company's patents, in order of filing. Equal arguments give equal ones.

    Patent numbers start with XX, which is no office's code. Without `ids`, inventors have only
    their names, which are all different.
    """
    rng = random.Random(f"{company}/{seed}")
    series = rng.randrange(100, 1000)  # keeps the numbers of different portfolios apart
    staff = (f"E{series}-{number}" if ids else "" for number in itertools.count(1))
    writer = Writer(rng, patents)
    labs = Company(rng, writer, patents, staff.__next__)
    records = []
    for number in range(patents):
        now = _years_until(share=(number + rng.random()) / patents)
        team = labs.team(now)
        interests = [person.interest for person in team]
        title, abstract = writer.patent(interests)
        filed = _START + datetime.timedelta(days=now * 365.25)
        classes = (interest.field.class_of(interest.product) for interest in interests[:3])
        records.append(
            PatentRecord(
                id=f"XX{series}{number + 1:06}",
                title=title,
                date=to_day(filed + datetime.timedelta(days=rng.uniform(400, 730))),
                filing_date=to_day(filed),
                abstract=abstract,
                assignees=(company,),
                inventors=tuple(person.mention for person in team),
                classes=tuple(dict.fromkeys(classes)),
                legal_status="Lapsed" if rng.random() < 0.3 * (1 - now / _YEARS) else "Active",
            )
        )
    return records


def prospects(
    records: Sequence[PatentRecord], seed: int = 0
) -> tuple[list[Prospect], list[tuple[str, str]]]:
    """Companies for generated `records`, and (patent id, company id) for each known interest.

    A company makes two products of one field, and mostly takes up patents on those. Some have
    taken up none yet.
    """
    rng = random.Random(seed)
    by_class = defaultdict(list)
    for record in records:
        by_class[record.classes[0]].append(record)
    fields = [f for f in FIELDS if any(f.class_of(product) in by_class for product in f.products)]
    count = min(len(FAMILY_NAMES), round(2 * math.sqrt(len(records))))
    companies, links = [], set()
    for number, family in enumerate(rng.sample(FAMILY_NAMES, count)):
        field = fields[number % len(fields)]
        owned = [product for product in field.products if field.class_of(product) in by_class]
        main = rng.choice(owned)
        side = rng.choice([product for product in field.products if product != main])
        method, part = rng.choice(field.methods), rng.choice(field.parts)
        goal = rng.choice(field.measures)
        company = Prospect(
            f"C{number + 1:03}",
            f"{family} {rng.choice(_TRADES)}",
            f"A fictional {field.name} business with {main} and {side} product lines. Its "
            f"engineers work on {method} and {part} design for better {goal}.",
        )
        companies.append(company)
        pool = by_class[field.class_of(main)] + by_class.get(field.class_of(side), [])
        appeal = [1 + 4 * (method in r.abstract) + 2 * (part in r.abstract) for r in pool]
        wanted = rng.choices(pool, appeal, k=int(rng.lognormvariate(1.7, 0.9)))
        strays = rng.choices(records, k=len(wanted) // 8)
        links |= {(record.id, company.id) for record in wanted + strays}
    return companies, sorted(links)


def _years_until(share: float) -> float:
    """When a portfolio whose output grows steadily has reached `share` of its final size."""
    return math.log1p(share * math.expm1(_GROWTH * _YEARS)) / _GROWTH
