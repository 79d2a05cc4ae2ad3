// Why a candidate ranks where they do.

import { post } from "../api.js";
import { h } from "../dom.js";
import { capitalised, number } from "../words.js";
import { openDialog } from "./dialog.js";
import { patentList, referralChain } from "./people.js";
import { loaded } from "./states.js";

const APART = ["baseline", "your answer"]; // too large to share a scale with the others

export function explain(search, row) {
  const fetch = () => post("partners/explain", { ...search, candidate: row.inventor_id });
  openDialog(
    `Why ${row.name}?`,
    loaded(fetch, (explanation) => draw(explanation, search.company)),
  );
}

function draw({ rank, candidates, score, reasons, referrals, candidate }, company) {
  const drawn = reasons.filter(({ theme }) => !APART.includes(theme));
  const widest = Math.max(0.01, ...drawn.map(({ contribution }) => Math.abs(contribution)));
  const rows = reasons.map((reason) => {
    const { theme, why, patents, contribution } = reason;
    const width = `${(50 * Math.abs(contribution)) / widest}%`;
    const bar =
      drawn.includes(reason) && h(contribution < 0 ? "span.against" : "span", { style: { width } });
    return h(
      "tr",
      h("td", h("strong", capitalised(theme)), h("p.muted", why), patentList(patents)),
      h("td", bar && h("div.balance", bar)),
      h("td.number", signed(contribution)),
    );
  });
  const total = h(
    "tr",
    h("th", { colspan: 2, scope: "row" }, "Score"),
    h("td.number", signed(score)),
  );
  return [
    h(
      "p",
      `Ranks ${rank} of ${number(candidates)} candidates for the idea as a whole. The parts add up to the score, in log-odds.`,
    ),
    h("table.reasons", h("tbody", rows), h("tfoot", total)),
    h("h3", "Ways to be introduced"),
    (referrals.length ? referrals : [{ years: [] }]).map((referral) =>
      referralChain(referral, candidate.name, company),
    ),
  ];
}

const signed = (value) => `${value <= -0.005 ? "−" : "+"}${number(Math.abs(value), 2)}`;
