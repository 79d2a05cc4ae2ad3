// People and their patents, wherever they are listed.

import { h } from "../dom.js";
import { dotted, initials, inventorLink } from "../words.js";

export const patentList = (patents) =>
  patents.length > 0 &&
  h(
    "ul.patents",
    patents.map(({ id, title, year }) =>
      h("li", h("span", title), " ", h("small", dotted(id, year))),
    ),
  );

export const inactiveBadge = ({ inactive, year }) =>
  inactive && h("span.badge.warn", `Inactive since ${year}`);

/** A person's place, name and standing. `aside` goes at the far end. */
export function personHeading(row, place, company, aside, ...facts) {
  const name = h(
    "h3",
    inventorLink(row.inventor_id, row.name, company),
    " ",
    inactiveBadge(row.last_patent),
  );
  const standing = h(
    "p.muted",
    dotted(row.country, ...facts, `Last patent ${row.last_patent.year}`),
  );
  return h("header", h("span.place", place), h("div.who", name, standing), aside);
}

/** The chain of co-inventors from the asker to a candidate, with each link's last joint patent. */
export function referralChain({ via, years }, candidate, company) {
  if (!years.length) return h("p.muted", "No short chain of co-inventors leads to them.");
  const stop = (kind, mark, label, year) =>
    h(
      `li${kind}`,
      year && h("span.tie", { title: `Last joint patent in ${year}` }, year),
      h("span.avatar", { "aria-hidden": true }, mark),
      h("span.name", label),
    );
  const between = via.map((person, n) => {
    const { inactive, year } = person.activity;
    const label = [
      inventorLink(person.id, person.name, company),
      inactive && h("small", `inactive since ${year}`),
    ];
    return stop(inactive ? ".inactive" : "", initials(person.name), label, years[n]);
  });
  return h(
    "ol.chain",
    { "aria-label": "Referral chain" },
    stop(".you", "", "You"),
    between,
    stop(".them", initials(candidate), candidate, years.at(-1)),
  );
}
