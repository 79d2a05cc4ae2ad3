// What an empty store says.

import { button, h } from "../dom.js";
import { notice, page } from "../parts/states.js";

export function welcomePage(status) {
  const step = (title, text, last) => h("li.card.stack", h("h2", title), h("p.muted", text), last);
  const command = (line) => h("pre", h("code", line));
  return page(
    "No patents are loaded yet",
    "graphrec finds co-inventors and likely licensees in your company's patents.",
    status.unfinished_loads > 0 && notice(status.notes[0], ".warn"),
    h(
      "ol.steps",
      step(
        "Export your patents",
        "Search for your company on Google Patents, Lens or Espacenet and download the results. " +
          "A sheet of your own with numbers, titles, dates and inventors also works.",
      ),
      step(
        "Load them",
        "Run this in a terminal, on the machine that serves this page.",
        command("graphrec load FILE"),
      ),
      step(
        "Come back",
        "The server need not be restarted.",
        h(
          "div",
          button(".primary", "Check again", () => location.reload()),
        ),
      ),
    ),
    notice(
      "Only looking? `graphrec demo` shows graphrec on a fictional company, in a store of its own.",
    ),
  );
}
