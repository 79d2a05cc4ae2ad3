// A company's latest backtest.

import { h } from "../dom.js";
import { capitalised, counted, number } from "../words.js";
import { meter, numberTable } from "./charts.js";
import { notes, notice, panel } from "./states.js";

const TITLE = "Can the recommendations be trusted here?";
const MEASURES = { p5: "P@5", p10: "P@10", p20: "P@20", r100: "R@100" };

export function backtestPanel(backtest) {
  if (!backtest) {
    const next =
      "No backtest has been run for this company. `graphrec evaluate --company NAME` runs one.";
    return panel(TITLE, "", notice(next));
  }
  const { split, until, at, verdict, outcomes } = backtest;
  return panel(
    TITLE,
    `Backtest of ${at.slice(0, 10)}: knowing the patents up to ${split}, who invented together until ${until}?`,
    h("p", verdict),
    outcomes.map(outcomeTable),
    notes([
      "Figures are percentages. MAP is mean average precision, with its 95% confidence interval " +
        "as a line. P@5 is the share of true partners among the first five; R@100 is the share " +
        "of true partners found in the first hundred.",
      ...backtest.notes,
    ]),
  );
}

function outcomeTable({ partners, queries, scores }) {
  const widest = Math.max(...scores.map(({ map }) => map.high));
  const rows = scores
    .toSorted((a, b) => b.map.mean - a.map.mean)
    .map((score) => [
      /default/i.test(score.method)
        ? h("strong", capitalised(score.method))
        : capitalised(score.method),
      h("div.measured", meter(score.map.mean, widest, score.map), number(score.map.mean, 1)),
      ...Object.keys(MEASURES).map((measure) => number(score[measure].mean, 1)),
    ]);
  const title = `${capitalised(partners)}, ${counted(queries, "search", "searches")}`;
  return [h("h3", title), numberTable(title, ["Method", "MAP", ...Object.values(MEASURES)], rows)];
}
