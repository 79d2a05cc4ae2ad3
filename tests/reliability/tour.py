"""Every command that reads or writes a store, in an order in which each has work to do."""

import csv
from dataclasses import replace

import click

from graphrec.cli import main
from graphrec.demo.portfolio import prospects
from tests.reliability.support import ASKER, PEOPLE, RECORDS, TOPIC, export


def command_names(group=main):
    """`status`, `license`, `license train` and so on."""
    context = click.Context(group)
    for name in group.list_commands(context):
        yield name
        if isinstance(command := group.get_command(context, name), click.Group):
            yield from (f"{name} {inner}" for inner in command_names(command))


def reworded(word):
    """The portfolio with `word` applied to each name, title and abstract."""
    return [
        replace(
            record,
            title=word(record.title),
            abstract=word(record.abstract),
            assignees=(word("Fictional Devices"),),
            inventors=tuple(replace(m, name=word(m.name)) for m in record.inventors),
        )
        for record in RECORDS
    ]


def tour(folder, word=str):
    """The commands, with their files written to `folder`. All free text goes through `word`."""

    def sheet(name, heading, rows):
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([heading.split(), *rows])
        return folder / name

    records, topic, patent = reworded(word), word(TOPIC), RECORDS[0].id
    about, (first, second) = ["--topic", topic], PEOPLE[1:3]
    companies, links = prospects(RECORDS)
    described = [(c.id, word(c.name), word(c.description)) for c in companies]
    undated = [(f"XX{n}", topic, word("never") if n else "2020-01-31") for n in range(2)]
    side = [replace(r, id=f"{r.id}9", assignees=(word("Side Works"),)) for r in records[:5]]
    patents = export(records, folder / "patents.csv")
    return [
        ["convert", patents],
        ["convert", sheet("own.csv", "id title date", undated), "--skipped", folder / "out.csv"],
        ["load", patents],
        ["load", export(side, folder / "side.csv")],
        ["status"],
        ["loads", "list"],
        ["companies", "list"],
        ["companies", "duplicates"],
        ["people", "duplicates"],
        ["recommend", ASKER, *about],
        [
            "recommend",
            "--batch",
            sheet("q.csv", "query_id inventor topic", [(topic, first, topic)]),
        ],
        ["feedback", ASKER, first, "--yes", *about],
        ["feedback", ASKER, second, "--no", *about],
        ["feedback", ASKER, second, "--withdraw", *about],
        [
            "feedback",
            "--batch",
            sheet("a.csv", "inventor candidate topic relevant", [(first, second, topic, "no")]),
        ],
        ["feedback", "--list"],
        ["searches"],
        ["train"],
        ["explain", ASKER, first, *about],
        ["team", ASKER, *about],
        ["experts", *about],
        ["subtopics", *about],
        ["inventor", ASKER],
        ["evaluate", "--queries", "30", "--report", folder / "report.html"],
        ["license", "template"],
        ["license", "load", "--companies", sheet("c.csv", "id name description", described)],
        ["license", "load", "--links", sheet("l.csv", "patent_id company_id", links)],
        ["license", "train"],
        ["license"],
        ["license", "companies", patent],
        ["license", "companies", "--text", topic],
        ["license", "patents", "C001"],
        ["license", "portfolio", "--top", "5"],
        ["license", "feedback", patent, "C001", "--yes"],
        ["license", "feedback", "--list"],
        ["license", "feedback", patent, "C001", "--withdraw"],
        ["license", "unlink", *links[0]],
        ["license", "evaluate", "--quick"],
        ["browser", "--no-open", "--network", ASKER],
        ["people", "merge", first, PEOPLE[-1]],
        ["people", "split", ASKER, next(r.id for r in RECORDS if r.inventors[0].id == ASKER)],
        ["companies", "group", word("Holding"), word("Side Works")],
        ["corrections", "list"],
        ["corrections", "undo"],
        ["backup", folder / "store.backup"],
        ["searches", "forget", ASKER, "--all"],
        ["people", "erase", first, "--yes"],
        ["loads", "remove", "side.csv", "--yes"],
        ["companies", "remove", word("Fictional Devices"), "--yes"],
        ["status"],
    ]


def has_format(command):
    found = main.get_command(None, command[0])
    if isinstance(found, click.Group) and command[1:]:
        found = found.get_command(None, command[1])
    return any(option.name == "output_format" for option in found.params)
