// The pieces of a search form.

import { download } from "../api.js";
import { button, h, uniqueId } from "../dom.js";
import { telling } from "./toast.js";

// Browsers keep form text on disk, and may send it away to be spell-checked, unless told not to.
export const PRIVATE = { autocomplete: "off", spellcheck: "false", autocorrect: "off" };

export function field(label, control, hint) {
  control.id = uniqueId();
  const help = hint && h("small", { id: uniqueId() }, hint);
  if (help) control.setAttribute("aria-describedby", help.id);
  return h("div.field", h("label", { for: control.id }, label), control, help);
}

/** A box for an idea. Ctrl+Enter sends its form. */
export function ideaBox(placeholder, attributes = {}) {
  const onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey))
      event.target.form.requestSubmit();
  };
  return h("textarea", { ...PRIVATE, rows: 2, placeholder, onkeydown, ...attributes });
}

export function checkbox(label) {
  const input = h("input", { type: "checkbox" });
  return { input, element: h("label.check", input, label) };
}

/** `main` fields always show; `more` fold away. */
export function searchForm(action, search, main, more) {
  const options = more && h("details", h("summary", "More options"), h("div.fields", more));
  const onsubmit = (event) => {
    event.preventDefault();
    search();
  };
  const form = h(
    "form.card.search",
    { onsubmit, autocomplete: "off" },
    h("div.fields.main", main, h("button.primary", action)),
    options,
  );
  // A browser cannot point at a faulty field that is folded away.
  options?.addEventListener("invalid", () => (options.open = true), true);
  return form;
}

export const exportButton = (path, body, filename, label = "Export CSV") =>
  button(
    ".small",
    label,
    telling(() => download(path, body, filename)),
  );

export const toolbar = (title, ...actions) =>
  h("div.toolbar", h("h2", title), h("div.row", actions));
