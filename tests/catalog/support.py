"""Invented patents, and the graph as plain values that tests can compare."""

import random
from dataclasses import replace

from graphrec.records import Mention, NameOrder, PatentRecord

BOOKKEEPING = {"revision", "loads", "said", "answered"}


def patent(number, inventors, owner="Acme Inc.", *, date=20200601, title=None, **fields):
    """`inventors` is `Ann Hall; Bo Ray=E7`, where an id follows the equals sign."""
    return PatentRecord(
        id=f"US{9000000 + number}" if isinstance(number, int) else number,
        title=title or f"Widget {number}",
        date=date,
        assignees=tuple(filter(None, owner.split("; "))),
        inventors=tuple(Mention(*text.split("=")) for text in inventors.split("; ") if text),
        **fields,
    )


def untidy_portfolio(seed, size=60):
    """Few people, many spellings, and families: every patent has a bearing on others."""
    rng = random.Random(seed)
    given = ["Ann", "Ann F.", "Ann D.", "A.", "James", "Jim", "James R.", "Wei", "Yang", "Bo"]
    family = ["Hall", "Müller", "Mueller", "Li", "Wang"]
    owners = ["Acme Inc."] * 5 + ["ACME", "Bolt Ltd", "Acme Inc.; Bolt Ltd", "Cog AG", ""]

    def inventor():
        first, last = rng.choice(given), rng.choice(family)
        name = rng.choice([f"{first} {last}"] * 3 + [f"{last}, {first}", f"{last} {first}".upper()])
        return name + (f"={last}{first}{rng.randrange(2)}" if rng.random() < 0.15 else "")

    teams = ["; ".join(inventor() for _ in range(rng.randint(1, 3))) for _ in range(size * 2 // 3)]
    records = [
        patent(
            number,
            rng.choice(teams),
            rng.choice(owners),
            date=20100601 + rng.randrange(10) * 10000,
            title=f"Device of kind {rng.randrange(4)}",
            priority_date=rng.choice([None, None, 20090101, 20090202]),
            family_id=rng.choice(["", "", "", f"F{rng.randrange(8)}"]),
            related_ids=(f"US{9000000 + rng.randrange(size)}",) * (rng.random() < 0.1),
        )
        for number in range(size)
    ]
    return [_in_order(record, rng.choice(list(NameOrder))) for record in records]


def syllabic_portfolio(seed, size=50):
    """Names that only possibly match one another, and now and then share a co-inventor."""
    rng = random.Random(seed)

    def inventor():
        given = rng.sample(["Wei", "Min", "Jun", "Hua"], rng.choice([1, 2, 2]))
        return " ".join([*given, rng.choice(["Liu", "Wei", "Min"])])

    helpers = [f"{name} Stone" for name in ("Ada", "Bert", "Cleo", "Dirk", "Enid", "Finn")]
    teams = (f"{inventor()}; {rng.choice([*helpers, '', ''])}" for _ in range(size))
    return [patent(number, team) for number, team in enumerate(teams)]


def _in_order(record, order):
    return replace(record, inventors=tuple(replace(m, order=order) for m in record.inventors))


def snapshot(cypher):
    """Patents, people, companies and all their relationships, without the bookkeeping."""
    nodes = cypher(
        """MATCH (n:Patent|Inventor|Company)
        RETURN [label IN labels(n) WHERE label <> '_Graphrec'][0] AS label, properties(n) AS own"""
    )
    relationships = cypher(
        """MATCH (a:_Graphrec)-[r]->(b:_Graphrec)
        RETURN type(r) AS type, a.key AS a, b.key AS b, properties(r) AS own"""
    )
    return sorted(
        repr([*list(row.values())[:-1], sorted(_lasting(row["own"]))])
        for row in nodes + relationships
    )


def _lasting(properties):
    return [(name, value) for name, value in properties.items() if name not in BOOKKEEPING]


def from_scratch(store, cypher, *loads):
    """The snapshot that these loads give in an emptied store."""
    cypher("MATCH (n) WHERE NOT n:GraphrecStore DETACH DELETE n")
    for records in loads:
        store.catalog.add(records)
    return snapshot(cypher)


def names(cypher):
    return sorted(row["name"] for row in cypher("MATCH (i:Inventor) RETURN i.name AS name"))


def revisions(cypher, label):
    rows = cypher(f"MATCH (n:{label}) RETURN n.key AS key, n.revision AS revision")
    return {row["key"]: row["revision"] for row in rows}


def answer(cypher, asker, candidate, company="acme", relevant=True, at="2024-01-01T00:00:00"):
    """Store a search, a recommendation and an answer, as the partner recommender does."""
    made = cypher(
        """MATCH (a:Inventor {name: $asker}), (b:Inventor {name: $candidate})
        MERGE (s:Search:_Graphrec {key: 's', topic: 'a secret'})
        MERGE (a)-[:SEARCHED {company: $company, at: $at}]->(s)
        CREATE (a)-[:RECOMMENDED {search: 's', company: $company, score: 1.0}]->(b)
        CREATE (a)-[:FEEDBACK {search: 's', company: $company, relevant: $relevant, at: $at,
                               features: [0.5]}]->(b)
        RETURN 1""",
        asker=asker,
        candidate=candidate,
        company=company,
        relevant=relevant,
        at=at,
    )
    assert len(made) == 1


def answers(cypher):
    rows = cypher(
        """MATCH (a:Inventor)-[f:FEEDBACK]->(b:Inventor)
        WHERE f.features = [0.5]
          AND EXISTS { (a)-[:SEARCHED {company: f.company}]->(:Search {key: f.search}) }
        RETURN a.name AS a, b.name AS b, f.company AS company, f.relevant AS relevant"""
    )
    return sorted(tuple(row.values()) for row in rows)
