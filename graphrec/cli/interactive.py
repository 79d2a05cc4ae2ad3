"""`recommend --interactive`: show the list, take answers, show it again."""

import re
import sys
from typing import Any

import click

from graphrec.cli.common import show
from graphrec.partners import Partners

PROMPT = "Answer by rank, like `y1 n2 n5`. `u` undoes the last answer, and Enter ends: "
_ANSWER = re.compile(r"(y|n)(?:es|o)?\s*(\d{1,4})\b")


def converse(partners: Partners, inventor: str, topic: str, **options: Any) -> None:
    company = options["company"]
    judged: list[str] = []
    show(listed := partners.recommend(inventor, topic, **options))
    while (line := _ask()) not in ("", "q", "quit"):
        answers = {int(rank): word == "y" for word, rank in _ANSWER.findall(line)}
        ranks_exist = all(1 <= rank <= len(listed) for rank in answers)
        if line in ("u", "undo") and judged:
            partners.feedback.withdraw(inventor, judged.pop(), topic, company=company)
        elif answers and ranks_exist and not _ANSWER.sub("", line).strip(" ,;"):
            for rank, relevant in answers.items():
                candidate = listed[rank - 1].inventor_id
                partners.feedback.give(inventor, candidate, relevant, topic, company=company)
                judged = [*(other for other in judged if other != candidate), candidate]
        else:
            click.echo(f"Nothing stored. Use y or n and a rank up to {len(listed)}.", err=True)
            continue
        show(listed := partners.recommend(inventor, topic, **options))
    partners.feedback.retrain_if_due()


def _ask() -> str:
    click.echo(PROMPT, nl=False, err=True)
    return sys.stdin.readline().strip().casefold()
