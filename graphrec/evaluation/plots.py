"""The report's figures, drawn with matplotlib and written as SVG to place inside a page."""

import io
import re
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from graphrec.evaluation.contest import DEFAULT_RANKFG, WITH_FEEDBACK
from graphrec.evaluation.observations import Tally
from graphrec.evaluation.results import Outcome, Year

BLUE, PALE_BLUE, ORANGE, GREY = "#3f83d1", "#a9caee", "#c8641b", "#aab2bd"


def panels(count: int = 2, height: float = 3.3) -> tuple[Figure, list[Axes]]:
    """A row of plain axes. No pyplot, so that nothing global is touched and threads are safe."""
    figure = Figure(figsize=(10, height), layout="constrained")
    row = [figure.add_subplot(1, count, number + 1) for number in range(count)]
    for axes in row:
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_axisbelow(True)
    return figure, row


def methods(outcomes: Sequence[Outcome]) -> Figure:
    """Each method's MAP with its confidence interval."""
    figure, row = panels(len(outcomes), height=3.6)
    colours = {DEFAULT_RANKFG: BLUE, WITH_FEEDBACK: PALE_BLUE}
    for axes, outcome in zip(row, outcomes, strict=True):
        for score in outcome.scores:
            mean, low, high = score.map.mean, score.map.low, score.map.high
            axes.barh(score.method, mean, height=0.7, color=colours.get(score.method, GREY))
            axes.hlines(score.method, low, high, color="#222", linewidth=1.2)
            axes.text(high, score.method, f"  {mean:.1f}", va="center")  # type: ignore[arg-type]
        axes.invert_yaxis()
        axes.margins(x=0.14, y=0.02)
        axes.tick_params(axis="y", length=0, labelleft=axes is row[0])
        axes.set(xlabel="MAP (%)", title=outcome.partners.capitalize())
    return figure


def trends(years: Sequence[Year]) -> Figure:
    """Figure 1."""
    figure, (pairs, means) = panels()
    for axes, field, label, colour in (
        (pairs, "co_inventions", "All pairs", BLUE),
        (pairs, "new_co_inventions", "First-time pairs", ORANGE),
        (means, "inventors_per_patent", "Inventors per patent", BLUE),
        (means, "patents_per_inventor", "Patents per inventor", ORANGE),
    ):
        shown = [year for year in years if year.inventors or axes is pairs]
        values = [getattr(year, field) for year in shown]
        axes.plot([year.year for year in shown], values, ".-", label=label, color=colour)
    pairs.set_title("(a) Pairs who invented together")
    pairs.yaxis.set_major_formatter("{x:,g}")
    means.set_title("(b) Team size and output")
    for axes in (pairs, means):
        axes.set_ylim(0, 1.25 * axes.get_ylim()[1])  # room for the legend
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
        axes.grid(axis="y", color="#e5e8ec")
        axes.legend(loc="upper left", ncols=2, edgecolor="white", framealpha=1)
    return figure


def chances(*tallies: tuple[Tally, str]) -> Figure:
    """Figures 4 and 5, from a tally and the name of its quantity for each panel."""
    figure, row = panels(len(tallies))
    for letter, axes, (tally, quantity) in zip("ab", row, tallies, strict=True):
        shares = tally.shares()
        bars = axes.bar(list(shares), list(shares.values()), color=BLUE, width=0.7)
        axes.bar_label(bars, fmt=lambda share: f"{float(f'{share:.2g}'):g}%", padding=2)
        axes.yaxis.set_major_formatter("{x:g}%")
        axes.tick_params(axis="x", labelsize=9)
        axes.margins(y=0.12)
        axes.set(
            xlabel=f"({letter}) {quantity}", ylabel="Went on to invent together", ylim=(0, None)
        )
        if not shares:
            axes.text(0.5, 0.5, "Too few pairs", ha="center", transform=axes.transAxes)
            axes.set(xticks=[], yticks=[])
    return figure


def svg(figure: Figure, name: str) -> str:
    """An `<svg>` element whose ids begin with `name`, so that several can share a page."""
    text = io.StringIO()
    figure.savefig(
        text, format="svg", metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"])
    )
    element = text.getvalue()[text.getvalue().index("<svg") :]
    return re.sub(r'( id="|href="#|url\(#)', rf"\1{name}-", element)
