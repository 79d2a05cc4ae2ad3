// Opening an inventor's or a company's page by name.

import { post } from "../api.js";
import { h } from "../dom.js";
import { address } from "../words.js";
import { searchForm } from "./fields.js";
import { DETAILS, Picker } from "./picker.js";
import { panel } from "./states.js";

/** A form that opens the one picked, or else lists in `pane` all that the letters might mean. */
export function lookupForm(kind, label, pane) {
  const open = ({ id }) => (location.hash = address(kind, { id }));
  const picker = new Picker(kind, label, {
    placeholder: "Type a few letters",
    required: true,
    onpick: open,
  });
  const link = (match) =>
    h(
      "li",
      h("a", { href: address(kind, { id: match.id }) }, match.name),
      " ",
      h("small", DETAILS[kind](match)),
    );
  const search = () => {
    const letters = picker.value;
    const draw = (matches) => {
      if (matches.length > 1) return panel("Which one?", "", h("ul.stack", matches.map(link)));
      open(matches[0] ?? { id: letters }); // an id, or a misspelling that the server can explain
      return null;
    };
    pane.load(() => post(`suggest/${kind}`, { letters }), draw);
  };
  return searchForm("Look up", search, picker.element);
}
