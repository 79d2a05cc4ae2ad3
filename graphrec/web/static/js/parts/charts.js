// Small charts, drawn with boxes so that their text stays legible at any width.

import { h } from "../dom.js";
import { number } from "../words.js";

/** Bars over the years. `part`, if given, names a share of each bar that is drawn darker. */
export function yearChart(title, years, measure, { digits = 0, part, legend } = {}) {
  const most = Math.max(...years.map((year) => year[measure]));
  const ceiling = roundedUp(most);
  const height = (value, whole) => ({ height: `${whole ? (100 * value) / whole : 0}%` });
  const byYear = new Map(years.map((year) => [year.year, year]));
  const [first, last] = [years[0].year, years.at(-1).year];
  const step = [1, 2, 5, 10, 20].find((years) => (last - first) / years < 6) ?? 50;
  const bars = Array.from({ length: last - first + 1 }, (_, n) => {
    const year = byYear.get(first + n) ?? { [measure]: 0, [part]: 0 };
    const share = part && h("span", { style: height(year[part], year[measure]) });
    const bar = h(part ? "span.whole" : "span", { style: height(year[measure], ceiling) }, share);
    const tick = (first + n) % step === 0 && h("small", first + n);
    return h("div", { title: `${first + n}: ${number(year[measure], digits)}` }, bar, tick);
  });
  const label = `${title}, ${first} to ${last}; at most ${number(most, digits)}`;
  const ticks = [ceiling, ceiling / 2, 0].map((tick) => h("span", tick.toLocaleString("en")));
  return h(
    "figure.card.chart",
    h("figcaption", h("h3", title), legend && h("span.key", legend)),
    h("div.plot", { role: "img", "aria-label": label }, h("div.scale", ticks), h("div.bars", bars)),
  );
}

/** A share of `whole` as a bar, with a confidence interval over it if there is one. */
export function meter(value, whole, interval) {
  const share = (part) => `${whole ? (100 * Math.max(part, 0)) / whole : 0}%`;
  const whisker =
    interval &&
    h("i", { style: { left: share(interval.low), width: share(interval.high - interval.low) } });
  return h(
    "div.meter",
    { "aria-hidden": true },
    h("span", { style: { width: share(value) } }),
    whisker,
  );
}

export const statistics = (...pairs) =>
  h(
    "dl.statistics",
    pairs.map(([label, value]) => h("div.card", h("dt", label), h("dd", value))),
  );

/** A table that scrolls sideways by itself on a phone. Columns after the first hold numbers. */
export function numberTable(label, headings, rows) {
  const cells = (tag, row) => row.map((cell, n) => h(n ? `${tag}.number` : tag, cell));
  const table = h(
    "table",
    h("thead", h("tr", cells("th", headings))),
    h(
      "tbody",
      rows.map((row) => h("tr", cells("td", row))),
    ),
  );
  return h("div.scrolls", { role: "region", "aria-label": label, tabindex: 0 }, table);
}

function roundedUp(value) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return unit * [1, 2, 3, 4, 6, 8, 10].find((step) => step * unit >= value);
}
