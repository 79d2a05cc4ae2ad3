// Looking up an inventor, and their profile.

import { get } from "../api.js";
import { h } from "../dom.js";
import { meter, statistics } from "../parts/charts.js";
import { lookupForm } from "../parts/lookup.js";
import { network } from "../parts/network.js";
import { inactiveBadge, patentList } from "../parts/people.js";
import { empty, loaded, notes, page, Pane, panel } from "../parts/states.js";
import { address, companyLink, counted, number } from "../words.js";

export function inventorsPage({ id, company = "" }) {
  if (id) {
    return h(
      "div.page",
      loaded(
        () => get("inventor", { id, company }),
        (profile) => draw(profile, company),
      ),
    );
  }
  const pane = new Pane(
    empty(
      "Start with a name",
      "A profile shows a person's topics over time, their network and their latest patents.",
    ),
  );
  const form = lookupForm("inventors", "Name", pane);
  return page("Inventors", "What has someone worked on, and with whom?", form, pane.element);
}

function draw(profile, company) {
  const { id, name, country, last_patent } = profile;
  const action = h(
    "a.button.primary",
    { href: address("partners", { inventor: id, company }) },
    "Find partners",
  );
  const employer = h(
    "p",
    companyLink(company || profile.company, profile.company),
    country && ` · ${country}`,
  );
  const shown = `The ${profile.closest.length} closest of ${number(profile.co_inventors)}, and the ties among them.`;
  return [
    h(
      "header.toolbar",
      h("div.intro", h("h1", name, " ", inactiveBadge(last_patent)), employer),
      action,
    ),
    statistics(
      ["Patent families", number(profile.patents)],
      ["Co-inventors", number(profile.co_inventors)],
      ["First patent", profile.first_patent],
      ["Last patent", last_patent.year],
    ),
    h(
      "div.columns.uneven",
      panel(
        "Co-inventors",
        profile.closest.length < profile.co_inventors && shown,
        network(profile, company),
      ),
      panel("Topics over time", "From the titles of their patents.", timeline(profile.topics)),
    ),
    panel("Latest patents", "", patentList(profile.latest_patents)),
    notes(profile.notes),
  ];
}

function timeline(periods) {
  const most = Math.max(...periods.map((period) => period.patents));
  const entry = ({ first_year, last_year, patents, topics }) =>
    h(
      "li",
      h("strong", first_year === last_year ? first_year : `${first_year}–${last_year}`),
      meter(patents, most),
      h("small", counted(patents, "patent")),
      h(
        "ul.tags",
        topics.map((topic) => h("li", topic)),
      ),
    );
  return h("ol.timeline", periods.toReversed().map(entry));
}
