"""What a result says about itself: how it was ranked, and what would make it better."""

from collections.abc import Iterable

from graphrec.licensing.blend import Blend
from graphrec.licensing.models import Model
from graphrec.licensing.svm import Svm

FEW_LINKS = 100

TWO_WAYS_ON = """There are two ways to add companies:
  1. List them. `graphrec license template > companies.csv` writes a sheet in which a name and a
     description suffice; then run `graphrec license load --companies companies.csv`.
  2. Export your field from Google Patents, Lens or Espacenet and run `graphrec load FILE`.
     Its assignees become prospects, described by their own patents."""
NO_COMPANIES = f"There are no companies to offer your patents to yet. {TWO_WAYS_ON}"
AFTER_LOADING = "Next: `graphrec license companies PATENT`, or `graphrec license portfolio`."
ADD_LINKS = (
    "To teach it, load past licences or enquiries with `graphrec license load --links FILE`, "
    "or answer with `graphrec license feedback PATENT COMPANY --yes`."
)
EXPECTED_INTEREST = (
    "The score is expected interest: the known links, plus the chances of all other companies. "
    "It can order a review of what to keep, sell or let lapse. It is no valuation: it knows "
    "nothing of claims, validity, remaining term, revenue or your own use, nor of companies that "
    "are not loaded."
)
TEXT_MATCH_ONLY = (
    "With no known links, the score is only how well the closest company's text matches. "
    "It says nothing about demand, and is no valuation."
)


def method(model: Model) -> str:
    """One sentence on what the scores are."""
    links = f"{model.links:,} link{'s' * (model.links != 1)}"
    if isinstance(model.fitted, Svm):
        kernel = model.fitted.options.kernel
        return f"Ranked by the paper's {kernel} SVM, trained on {links}. Scores are no chances."
    if not isinstance(model.fitted, Blend):
        return f"Ranked by text alone, because no links are known. {ADD_LINKS}"
    if model.links < FEW_LINKS:
        return f"Ranked mostly by text: only {links} known. Trust the order more than the scores."
    return f"A score is the chance, in percent, of a link like the {model.links:,} it learned from."


def verdict(convincing: Iterable[bool | None], nothing_left: str) -> list[str]:
    judged = list(convincing)
    if not judged:
        return [nothing_left]
    if any(judged):
        return []
    return ["No convincing match: these rows rest on little shared text and no similar patent."]


def undescribed(count: int) -> str:
    return (
        f"Companies with no description: {count:,}. Only their own patents and links can match "
        "them. Add a column named description, and load the sheet again."
    )
