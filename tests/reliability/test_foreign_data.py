"""graphrec in a database that holds someone else's data."""

import gzip
import re

from graphrec.backup.file import RELATIONSHIP_TYPES
from graphrec.identity.companies import company_key
from graphrec.partners.topics import Topic
from tests.reliability.support import ASKER, PEOPLE, RECORDS, TOPIC
from tests.reliability.tour import command_names, has_format, tour
from tests.rounding import same_but_for_rounding

# Times, and the random ids of models and corrections.
VARYING = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:[\d:.]+|(?<!\.)\b[0-9a-f]{6,12}\b")


def test_the_tour_leaves_out_only_commands_that_are_tested_by_themselves(tmp_path):
    toured = {" ".join(map(str, command[:words])) for command in tour(tmp_path) for words in (1, 2)}
    left_out = {name for name in command_names() if name not in toured}
    assert {name.split()[0] for name in left_out} == {"db", "demo", "restore", "serve"}


def test_foreign_data_is_not_changed_saved_or_mixed_into_results(cli, cypher, tmp_path):
    def run(command):
        result = cli(*command, *["--format", "csv"] * has_format(command))
        assert result.exit_code == 0, result.output
        if command[0] == "evaluate":  # intervals and baselines' ties differ between equal stores
            rows = [line.split(",") for line in result.stdout.splitlines()]
            return "\n".join(",".join(row[:4]) for row in rows if row[1] == "Default")
        return VARYING.sub("", result.stdout)

    commands = tour(tmp_path)
    alone = list(map(run, commands))
    cypher("MATCH (n) DETACH DELETE n")

    cypher("CREATE (:Theirs {note: 'foreign'})-[:KNOWS {note: 'foreign'}]->({note: 'foreign'})")
    influenced = {}
    for command, expected in zip(commands, alone, strict=True):
        _entangle(cypher)
        before = _foreign(cypher)
        if not same_but_for_rounding(printed := run(command), expected, within=1e-3):
            influenced[str(command)] = set(printed.splitlines()) ^ set(expected.splitlines())
        assert _foreign(cypher) == before, command

    assert not influenced, str(influenced)
    saved = gzip.decompress((tmp_path / "store.backup").read_bytes())
    assert b"foreign" not in saved.replace(tmp_path.name.encode(), b"")  # loads name their files
    assert not cypher("MATCH (n) WHERE n.topic IS NOT NULL AND NOT n:Theirs RETURN n.topic")


def test_a_forgotten_topic_goes_even_if_something_foreign_points_at_it(store, cypher):
    store.catalog.add(RECORDS[-60:])
    store.partners.recommend(ASKER, f"secret {TOPIC}")
    cypher("MATCH (search:Search) CREATE (:Theirs)-[:NOTED]->(search)")
    assert store.partners.feedback.forget(ASKER) == 1
    assert cypher("MATCH (:Theirs)-[:NOTED]->(n) RETURN properties(n) AS left") == [{"left": {}}]


def test_every_command_refuses_clashing_labels_before_it_writes(store, cli, cypher, tmp_path):
    def everything():
        return cypher("MATCH (n) RETURN properties(n), [(n)-[r]->() | properties(r)] ORDER BY n")

    commands = tour(tmp_path)
    store.catalog.load(tmp_path / "patents.csv")
    cypher("CREATE (:Inventor {name: 'foreign'})")
    before = everything()
    for command in commands:
        result = cli(*command)
        harmless = command[0] in ("convert", "backup") or "template" in command
        assert result.exit_code == (0 if harmless else 1), command
        assert harmless or "nodes labelled Inventor" in result.stderr, command
    assert everything() == before


def _entangle(cypher):
    """Give nodes a foreign twin, tied to them both ways by all of graphrec's types."""
    ties = ", ".join(
        f"(ours)-[:{kind} $tie]->(twin)-[:{kind} $tie]->(ours)" for kind in RELATIONSHIP_TYPES
    )
    cypher(
        f"""MATCH (ours:_Graphrec) WHERE NOT ours:GraphrecLock AND NOT (ours)--(:Theirs)
          AND (NOT ours:Patent|Inventor OR ours.id IN $ids OR ours.id ENDS WITH '9')
        CREATE (twin:Theirs) SET twin = properties(ours), twin.note = 'foreign'
        CREATE {ties}, (ours)-[:THEIR_OWN $tie]->(ours)""",
        ids=[*PEOPLE[:10], PEOPLE[-1], RECORDS[0].id],
        tie={
            "note": "foreign",
            "company": company_key("Fictional Devices"),
            "search": Topic(TOPIC).key,
            "relevant": True,
            "first": 20040101,
            "last": 20200101,
            "dates": [20040101, 20200101],
            "patents": 2,
        },
    )


def _foreign(cypher):
    return cypher(
        """MATCH (n {note: 'foreign'})
        RETURN elementId(n) AS id, labels(n) AS labels, properties(n) AS own ORDER BY id
        UNION ALL
        MATCH ()-[r {note: 'foreign'}]->()
        WITH type(r) AS id, properties(r) AS own, count(*) AS copies
        RETURN id, [copies] AS labels, own ORDER BY id"""
    )
