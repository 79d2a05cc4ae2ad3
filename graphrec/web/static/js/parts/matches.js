// The results of the three licensing jobs.

import { get, post } from "../api.js";
import { button, h } from "../dom.js";
import { address, capitalised, companyLink, counted, dotted, number } from "../words.js";
import { exportButton, toolbar } from "./fields.js";
import { inPlace } from "./reorder.js";
import { notes, notice } from "./states.js";
import { Verdicts } from "./verdicts.js";

const STEP = 10;

const patentLink = (row) =>
  h("a", { href: address("licensing", { patent: row.patent_id }) }, row.title);
const patentFacts = (row) =>
  dotted(row.patent_id, row.family.length && `${number(row.family.length)} more in its family`);

// `side` is the half of a patent and company pair that a job's rows supply.
export const LEADS = {
  path: "licensing/companies",
  file: "licensees.csv",
  side: "company",
  identify: (row) => ({ id: row.company_id, name: row.name }),
  heading: (row) => [h("h3", companyLink(row.company_id, row.name), badges(row))],
};
export const OFFERS = {
  path: "licensing/patents",
  file: "offers.csv",
  side: "patent",
  identify: (row) => ({ id: row.patent_id, name: row.patent_id }),
  heading: (row) => [
    h("h3", patentLink(row), badges(row)),
    h("p.muted", dotted(patentFacts(row), row.owners.join(", "))),
  ],
};
export const ASSETS = {
  path: "licensing/portfolio",
  file: "portfolio.csv",
  exportsAll: true,
  identify: OFFERS.identify,
  heading: (row) => [
    h("h3", patentLink(row), badges(row)),
    h("p.muted", dotted(patentFacts(row), counted(row.known_links, "known link"))),
    row.best_leads.length > 0 && h("p", h("span.label", "Best leads "), row.best_leads.join(" · ")),
  ],
};

export class Matches {
  top = STEP;

  /** `subject` is `{patent}` or `{company}` if the rows can be answered, and null otherwise. */
  constructor(pane, job, question, subject = null) {
    Object.assign(this, { pane, job, question, subject });
    const store = (id, relevant) =>
      relevant === null
        ? post("licensing/withdraw", { ...subject, [job.side]: id })
        : post("licensing/feedback", { ...subject, [job.side]: id, relevant });
    this.verdicts = subject && new Verdicts(this, store);
    pane.owner = this;
  }

  async refresh() {
    if (this.pane.owner !== this) return; // a newer search has taken the pane
    const fetch = async () => [
      await post(this.job.path, { ...this.question, top: this.top }),
      this.subject ? (await get("licensing/answers", this.subject)).rows : [],
    ];
    await this.pane.load(fetch, (replies) => this.#draw(...replies), inPlace);
  }

  #draw({ title, rows, notes: remarks }, answers) {
    const { path, file, exportsAll, identify } = this.job;
    const answered = (relevant) =>
      answers
        .filter((answer) => answer.relevant === relevant)
        .map((answer) => ({ ...identify(answer), relevant }));
    const sheet = { ...this.question, top: exportsAll ? 0 : this.top, save: false };
    const more = () => {
      this.top += STEP;
      this.refresh();
    };
    return [
      toolbar(
        title,
        exportButton(path, sheet, file, exportsAll ? "Export all as CSV" : "Export CSV"),
        answers.length > 0 &&
          exportButton("licensing/answers", null, "answers.csv", "Export all answers"),
      ),
      remarks.filter(isWarning).map((remark) => notice(remark, ".warn")),
      this.verdicts?.chips("You said yes", answered(true)),
      this.verdicts?.chips("You said no", answered(false)),
      h(
        "ol.results",
        rows.map((row) => this.#card(row)),
      ),
      rows.length === this.top && button(".more", "Show more", more, { "data-control": "more" }),
      notes(remarks.filter((remark) => !isWarning(remark))),
    ];
  }

  #card(row) {
    const { id, name } = this.job.identify(row);
    const reasons = h(
      "ul.reasons-list",
      row.reasons.map((reason) => h("li", capitalised(reason))),
    );
    return h(
      "li.card.result.match",
      { "data-row": id },
      h(
        "header",
        h("span.place", row.rank),
        h("div.who", this.job.heading(row)),
        h(
          "span.figure",
          h("strong", number(row.score, row.score < 1 ? 2 : 1)),
          h("small", "score"),
        ),
      ),
      reasons,
      this.verdicts?.buttons(id, name),
    );
  }
}

const badges = (row) => [
  row.convincing === false && [" ", h("span.badge", "Weak evidence")],
  row.dead && [" ", h("span.badge.warn", "No longer in force")],
];

/** Notes that change how the list should be read go above it. */
const isWarning = (note) => /^(No |Expired)|no valuation/.test(note);
