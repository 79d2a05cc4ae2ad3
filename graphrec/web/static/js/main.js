// Shows the page that the address names.

import { get } from "./api.js";
import { fill, h } from "./dom.js";
import { companiesPage } from "./pages/companies.js";
import { expertsPage } from "./pages/experts.js";
import { inventorsPage } from "./pages/inventors.js";
import { leadsPage, offersPage, portfolioPage } from "./pages/licensing.js";
import { partnersPage } from "./pages/partners.js";
import { welcomePage } from "./pages/welcome.js";
import { notice, problem } from "./parts/states.js";
import { dismiss } from "./parts/toast.js";
import { capitalised, counted, dotted } from "./words.js";

// Searches stay in memory while other pages show, so that Back returns to them as they were.
const SEARCHES = new Map([
  ["partners", partnersPage],
  ["experts", expertsPage],
  ["licensing", leadsPage],
  ["licensing/offers", offersPage],
  ["licensing/portfolio", portfolioPage],
]);
const LOOKUPS = new Map([
  ["inventors", inventorsPage],
  ["companies", companiesPage],
]);

const main = document.querySelector("main");
const kept = new Map();
let shown = {};

function show() {
  const [asked, query = ""] = location.hash.slice(2).split("?");
  const path = SEARCHES.has(asked) || LOOKUPS.has(asked) ? asked : "partners";
  const [section] = path.split("/");
  shown.scroll = scrollY;
  shown = kept.get(path);
  if (!shown || (query && query !== shown.query)) {
    const page = SEARCHES.get(path) ?? LOOKUPS.get(path);
    shown = { query, scroll: 0, element: page(Object.fromEntries(new URLSearchParams(query))) };
    if (SEARCHES.has(path)) kept.set(path, shown);
  }
  document.querySelector("dialog")?.close();
  dismiss();
  fill(main, shown.element);
  scrollTo(0, shown.scroll);
  document.title = `${capitalised(section)} · graphrec`;
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.hash === `#/${section}` ? "page" : null;
  }
}

async function start() {
  const status = await get("status");
  if (!status.patents) return fill(main, welcomePage(status));
  const holdings = dotted(
    counted(status.patents, "patent"),
    counted(status.inventors, "inventor"),
    counted(status.companies, "company", "companies"),
  );
  fill(document.querySelector("#holdings"), holdings);
  if (status.unfinished_loads)
    fill(document.querySelector("#warnings"), notice(status.notes[0], ".warn"));
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => {
    show();
    main.focus({ preventScroll: true });
  });
  show();
}

const attempt = () => start().catch((error) => fill(main, h("div.page", problem(error, attempt))));

document.querySelector("#skip").addEventListener("click", () => main.focus());
attempt();
