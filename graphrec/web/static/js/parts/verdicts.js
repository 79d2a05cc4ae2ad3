// Saying yes or no, and taking it back.

import { button, h } from "../dom.js";
import { telling, toast } from "./toast.js";

// The second half of a double click would land on whoever has moved up meanwhile.
const once = (action) => (event) => event.detail > 1 || action();

/**
 * Answers on a `list`, which has a `pane` and can `refresh()`. `store(id, relevant)` saves an
 * answer, or withdraws it if `relevant` is null.
 */
export class Verdicts {
  #pending = new Set();

  constructor(list, store) {
    Object.assign(this, { list, store });
  }

  /** `given` is the answer so far: true, false or null. */
  buttons(id, name, given = null) {
    const choice = (word, relevant) =>
      button(
        `.small.${word.toLowerCase()}`,
        word,
        once(() => this.#change(id, name, given, given === relevant ? null : relevant)),
        {
          "aria-pressed": given === relevant,
          "aria-label": `${word} to ${name}`,
          "data-control": word,
        },
      );
    return h("div.row.verdict", choice("Yes", true), choice("No", false));
  }

  /** Answered ones that are no longer in the list, each with a way to bring it back. */
  chips(label, answers) {
    const chips = answers.map(({ id, name, relevant }) =>
      button(
        ".chip.removable",
        name,
        once(() => this.#change(id, name, relevant, null)),
        { "aria-label": `Withdraw the answer on ${name}`, "data-control": "withdraw" },
      ),
    );
    return (
      chips.length > 0 &&
      h("div.row", { role: "group", "aria-label": label }, h("span.label", label), chips)
    );
  }

  #change = telling(async (id, name, from, to, undoable = true) => {
    if (this.#pending.has(id)) return;
    this.#pending.add(id);
    try {
      await this.list.pane.awaiting(this.store(id, to));
      const said =
        to === null ? `Answer on ${name} withdrawn.` : `You said ${to ? "yes" : "no"} to ${name}.`;
      toast(said, undoable && (() => this.#change(id, name, to, from, false)));
    } finally {
      this.#pending.delete(id);
    }
    await this.list.refresh();
  });
}
