// The companies, and one company's trends and backtest.

import { get } from "../api.js";
import { h } from "../dom.js";
import { backtestPanel } from "../parts/backtest.js";
import { meter, numberTable, statistics, yearChart } from "../parts/charts.js";
import { lookupForm } from "../parts/lookup.js";
import { empty, loaded, notice, page, Pane, panel } from "../parts/states.js";
import { address, companyLink, inventorLink, number } from "../words.js";

export function companiesPage({ id }) {
  if (id)
    return h(
      "div.page",
      loaded(() => get("company", { id }), draw),
    );
  const pane = new Pane();
  pane.load(() => get("companies"), largest);
  const lead = "How does a company invent, and how well can its partnerships be foreseen?";
  return page("Companies", lead, lookupForm("companies", "Company", pane), pane.element);
}

function largest(companies) {
  if (!companies.length) {
    return empty(
      "The patents name no company",
      "Load them again with `graphrec load --as-company NAME`.",
    );
  }
  const rows = companies.map((c) => [
    companyLink(c.id, c.name),
    number(c.patents),
    number(c.inventors),
  ]);
  return panel(
    "Those with most patents",
    "",
    numberTable("Companies", ["Company", "Patents", "Inventors"], rows),
  );
}

function draw(company) {
  const { id, name, description, trends } = company;
  const actions = [
    h("a.button", { href: address("licensing/offers", { company: id }) }, "Patents to offer it"),
    company.patents > 0 &&
      h(
        "a.button",
        { href: address("licensing/portfolio", { owner: id }) },
        "Review its portfolio",
      ),
  ];
  const heading = h("header.toolbar", h("div.intro", h("h1", name)), h("div.row", actions));
  const about = description && panel("About", "", h("p", description));
  if (!trends.length)
    return [
      heading,
      about,
      empty("No patents of its own are loaded", "So it has no trends and no backtest."),
    ];
  if (!company.inventors) {
    const why =
      "Its patents name no inventors. They serve for licensing, but not for finding partners.";
    return [heading, yearChart("Patents", trends, "patents"), notice(why), about];
  }
  const pairs = trends.reduce((sum, year) => sum + year.new_co_inventions, 0);
  return [
    heading,
    statistics(
      ["Patents", number(company.patents)],
      ["Inventors", number(company.inventors)],
      ["Pairs of co-inventors", number(pairs)],
      ["Years", `${trends[0].year}–${trends.at(-1).year}`],
    ),
    trendCharts(trends),
    backtestPanel(company.backtest),
    company.leading_inventors.length > 0 && leaders(company),
    about,
  ];
}

function trendCharts(trends) {
  const headings = [
    "Year",
    "Patents",
    "Inventors",
    "Pairs",
    "New pairs",
    "Inventors per patent",
    "Patents per inventor",
  ];
  const rows = trends
    .toReversed()
    .map((year) => [
      year.year,
      ...[year.patents, year.inventors, year.co_inventions, year.new_co_inventions].map((n) =>
        number(n),
      ),
      ...[year.inventors_per_patent, year.patents_per_inventor].map((n) => number(n, 1)),
    ]);
  return [
    h(
      "div.columns",
      yearChart("Patents", trends, "patents"),
      yearChart("Active inventors", trends, "inventors"),
      yearChart("Pairs who invented together", trends, "co_inventions", {
        part: "new_co_inventions",
        legend: "for the first time",
      }),
      yearChart("Inventors per patent", trends, "inventors_per_patent", { digits: 1 }),
    ),
    h(
      "p.muted",
      "A family counts as one patent. The last years can look low, because patents are published late.",
    ),
    h(
      "details",
      h("summary", "The numbers, year by year"),
      h("div.card", numberTable("Trends", headings, rows)),
    ),
  ];
}

function leaders({ id, leading_inventors: people }) {
  const rows = people.map((person) => [
    inventorLink(person.id, person.name, id),
    h("div.measured", meter(person.patents, people[0].patents), number(person.patents)),
  ]);
  return panel(
    "Leading inventors",
    "",
    numberTable("Leading inventors", ["Inventor", "Patents"], rows),
  );
}
