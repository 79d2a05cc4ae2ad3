// The likeliest group, around the people who already have a yes.

import { post } from "../api.js";
import { h } from "../dom.js";
import { openDialog } from "./dialog.js";
import { checkbox, exportButton, field } from "./fields.js";
import { personHeading, referralChain } from "./people.js";
import { Pane } from "./states.js";

const LARGEST = 30;

export function buildTeam(question, onBoard) {
  const pane = new Pane();
  const least = Math.max(onBoard.length, 1);
  const value = Math.min(Math.max(least + 1, 3), LARGEST);
  const size = h("input", { type: "number", min: least, max: LARGEST, value, required: true });
  const strangers = checkbox("Add first-time partners only");

  function propose() {
    if (!size.reportValidity()) return;
    const body = {
      ...question,
      on_board: onBoard,
      size: size.valueAsNumber,
      new: strangers.input.checked,
    };
    const member = (row, n) => {
      const standing = onBoard.includes(row.inventor_id)
        ? h("span.badge.good", "On board")
        : h("span.badge", row.new ? "First time" : "Past co-inventor");
      const heading = personHeading(row, n + 1, question.company, standing);
      return h("li.card.result", heading, referralChain(row.referral, row.name, question.company));
    };
    pane.load(
      () => post("partners/team", body),
      ({ rows }) => [
        h("ol.results", rows.map(member)),
        h("div.row", exportButton("partners/team", body, "team.csv", "Export the team")),
      ],
    );
  }

  openDialog(
    "Build a team",
    h("p.muted", "The group that is likeliest as a whole. Everyone you said yes to is on board."),
    h("div.row.team-options", { onchange: propose }, field("Partners", size), strangers.element),
    pane.element,
  );
  propose();
}
