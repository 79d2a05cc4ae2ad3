// One search for partners: its two lists, and all that can be done with them.

import { post } from "../api.js";
import { button, h } from "../dom.js";
import { percent } from "../words.js";
import { openDialog } from "./dialog.js";
import { explain } from "./explanation.js";
import { exportButton, toolbar } from "./fields.js";
import { subtopicChips } from "./narrowing.js";
import { patentList, personHeading, referralChain } from "./people.js";
import { inPlace } from "./reorder.js";
import { buildTeam } from "./team.js";
import { empty, notes, notice } from "./states.js";
import { dismiss, telling } from "./toast.js";
import { Verdicts } from "./verdicts.js";

const STEP = 10;
const LONGEST = 500;

export class Shortlist {
  top = STEP;

  /** The question is fixed here, so answers belong to it whatever the form says by then. */
  constructor(pane, { filters, ...search }) {
    Object.assign(this, { pane, filters, search });
    this.ownTopic = { inventor: search.inventor, topic: search.topic };
    const store = (candidate, relevant) =>
      relevant === null
        ? post("partners/withdraw", { ...search, candidate })
        : post("partners/feedback", { ...search, candidate, relevant });
    this.verdicts = new Verdicts(this, store);
    pane.owner = this;
  }

  async refresh() {
    if (this.pane.owner !== this) return; // a newer search has taken the pane
    const fetch = () =>
      Promise.all([
        post("partners/recommend", this.#request()),
        post("partners/answers", this.search),
        this.subtopics ?? post("partners/subtopics", this.search),
      ]);
    await this.pane.load(fetch, (replies) => this.#draw(...replies), inPlace);
  }

  #request = () => ({ ...this.search, filters: this.filters, top: this.top, apart: true });

  #draw(listing, answers, subtopics) {
    this.subtopics = subtopics;
    const answered = (relevant) => answers.filter((answer) => answer.relevant === relevant);
    const ruledOut = answered(false).map((answer) => ({ ...answer, id: answer.candidate }));
    const onBoard = answered(true).map((answer) => answer.candidate);
    const [first, past] = [true, false].map((kind) =>
      listing.rows.filter((row) => row.new === kind),
    );
    const more = () => {
      this.top += STEP;
      this.refresh();
    };
    const full = Math.max(first.length, past.length) === this.top && this.top < LONGEST;
    const pastColumn = this.#column("Past co-inventors", "You share at least one patent.", past);
    return [
      toolbar(
        listing.title,
        button(".small", "Build a team", () =>
          buildTeam({ ...this.search, filters: this.filters }, onBoard),
        ),
        exportButton("partners/recommend", { ...this.#request(), save: false }, "partners.csv"),
        button(".small", "Forget this search", () => this.#confirmForgetting()),
      ),
      listing.notes.filter(isWarning).map((note) => notice(note, ".warn")),
      subtopicChips(subtopics.rows, this.filters, () => this.refresh()),
      this.verdicts.chips("Ruled out", ruledOut),
      button(".small.jump", "Skip to past co-inventors", () => jumpTo(pastColumn)),
      h(
        "div.columns",
        this.#column("First-time partners", "You have never invented with them.", first),
        pastColumn,
      ),
      full && button(".more", "Show more", more, { "data-control": "more" }),
      notes(listing.notes.filter((note) => !isWarning(note))),
    ];
  }

  #column(title, hint, rows) {
    return h(
      "section.stack",
      { "aria-label": title, tabindex: -1 },
      h("header.column-head", h("h2", title), h("p.muted", hint)),
      rows.length
        ? h(
            "ol.results",
            rows.map((row, n) => this.#card(row, n + 1)),
          )
        : h("p.empty", "Nobody of this kind fits the search."),
    );
  }

  #card(row, place) {
    const chosen = row.answer === "yes";
    const title = "The model's estimate that they join your next patent on this idea";
    const standing = chosen
      ? h("span.badge.good", "On board")
      : h("span.figure", { title }, h("strong", percent(row.chance)), h("small", "chance"));
    const why = { "aria-label": `Why ${row.name}?` };
    return h(
      `li.card.result${chosen ? ".chosen" : ""}`,
      { "data-row": row.inventor_id },
      personHeading(row, place, this.search.company, standing),
      row.reasons.length > 0 &&
        h(
          "ul.tags",
          row.reasons.map((reason) => h("li", reason)),
        ),
      patentList(row.nearest_patents),
      referralChain(row.referral, row.name, this.search.company),
      h(
        "footer",
        this.verdicts.buttons(row.inventor_id, row.name, chosen || null),
        button(".link", "Why this person?", () => explain(this.search, row), why),
      ),
    );
  }

  #confirmForgetting() {
    const forget = telling(async () => {
      dialog.close();
      await post("partners/forget", this.ownTopic);
      dismiss();
      this.pane.owner = null;
      this.pane.show(empty("Search forgotten", "Its text, scores and answers are deleted."));
    });
    const dialog = openDialog(
      "Forget this search?",
      h(
        "p",
        "This deletes your idea's text from the server, with its scores and your answers. It cannot be undone.",
      ),
      h("div.row", button(".danger", "Forget it", forget)),
    );
  }
}

function jumpTo(section) {
  section.focus({ preventScroll: true });
  section.scrollIntoView();
}

/** Notes that change how the list should be read go above it. */
const isWarning = (note) => /^(No patent matches|Nobody is left)|on the staff list/.test(note);
