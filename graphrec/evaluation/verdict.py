"""Whether to trust the default model, in plain words."""

from collections.abc import Sequence

from graphrec.evaluation.results import Outcome
from graphrec.evaluation.trial import EVERYONE

SELDOM = 100 / 3  # percent of searches with a true partner in the top ten


def verdict(outcomes: Sequence[Outcome]) -> str:
    """A judgement, then its grounds. Only a lead whose whole interval is above zero counts."""
    grounds = list(map(_grounds, outcomes))
    if len(outcomes) == 1:
        grounds.append("Too few of the later patents had a first-time partner to test that apart.")
    return " ".join([_judgement(outcomes), *grounds])


def _judgement(outcomes: Sequence[Outcome]) -> str:
    if any(outcome.lead.high < 0 for outcome in outcomes):
        return "Do not rely on the model here: a simple method does better."
    if outcomes[0].found_in_ten.mean < SELDOM:
        return "Take the model's lists as hints only: they seldom hold a true partner here."
    ahead = [outcome for outcome in outcomes if outcome.lead.low > 0]
    if len(ahead) == len(outcomes):
        return "You can trust the model here: it beats every simple method tested."
    if ahead:
        task = "overall" if ahead[0].partners == EVERYONE else "for first-time partners"
        return f"The model is worth using here: {task}, it beats every simple method tested."
    return "Use the model with care: this test cannot tell it from the best simple method."


def _grounds(outcome: Outcome) -> str:
    lead = outcome.lead
    among = "Overall" if outcome.partners == EVERYONE else "Among first-time partners"
    margin = f"{abs(lead.mean):.1f} points {'below' if lead.mean < 0 else 'above'}"
    chance = ", which could be chance" if lead.low <= 0 <= lead.high else ""
    return (
        f"{among}, its top ten held a true partner in {outcome.found_in_ten.mean:.0f}% of "
        f"{outcome.queries:,} searches, and its MAP was {margin} that of the best simple method, "
        f"{outcome.rival} (95% interval {lead.low:+.1f} to {lead.high:+.1f}){chance}."
    )
