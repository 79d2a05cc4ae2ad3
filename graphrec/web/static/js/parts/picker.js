// Choosing an inventor, a company or a patent by typing a few letters: an ARIA combobox.

import { post } from "../api.js";
import { fill, h, uniqueId } from "../dom.js";
import { counted, dotted } from "../words.js";
import { field, PRIVATE } from "./fields.js";

const PAUSE_MS = 120;
export const DETAILS = {
  inventors: (person) => dotted(person.company, counted(person.patents, "patent")),
  companies: () => "",
  patents: (patent) => patent.id,
};

export class Picker {
  chosen = null;
  #options = [];
  #active = -1;
  #turn = 0;
  #waiting = false; // for matches
  #entered = false; // Enter came before they did

  /** `kind` is inventors, companies or patents. Other options are the input's attributes. */
  constructor(kind, label, { hint, onpick = () => {}, ...attributes } = {}) {
    Object.assign(this, { kind, onpick });
    this.list = h("ul.options", { id: uniqueId(), role: "listbox", "aria-label": "Matches" });
    this.input = h("input", {
      ...PRIVATE,
      ...attributes,
      role: "combobox",
      maxlength: 300,
      "aria-autocomplete": "list",
      "aria-controls": this.list.id,
      oninput: () => this.#suggest(),
      onkeydown: (event) => this.#press(event),
      onblur: () => this.#close(),
    });
    this.element = field(label, this.input, hint);
    this.input.after(h("div.anchor", this.list));
    this.#close();
  }

  /** The chosen one's id, or else the text as typed, which the server will try to match. */
  get value() {
    return this.chosen?.id ?? this.input.value.trim();
  }

  set(chosen) {
    this.chosen = chosen;
    this.input.value = chosen?.name ?? "";
    this.#close();
  }

  async #suggest() {
    const turn = ++this.#turn;
    const letters = this.input.value.trim();
    this.chosen = null;
    if (!letters) return this.#close();
    this.#waiting = true;
    this.#entered = false;
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    if (turn !== this.#turn) return;
    let otherwise = "Nothing matches";
    const options = await post(`suggest/${this.kind}`, { letters }).catch((error) => {
      otherwise = error.message;
      return [];
    });
    if (turn !== this.#turn) return;
    this.#waiting = false;
    if (!this.#entered || options.length > 1) return this.#open(options, otherwise);
    if (options.length) return this.#pick(options[0]);
    this.#close();
    this.input.form.requestSubmit(); // it may be an id
  }

  #open(options, otherwise) {
    this.#options = options;
    const rows = options.map((option) => {
      const onmousedown = (event) => {
        event.preventDefault(); // keeps the focus in the input
        this.#pick(option);
      };
      const detail = h("small", DETAILS[this.kind](option));
      return h("li", { id: uniqueId(), role: "option", onmousedown }, option.name, detail);
    });
    fill(this.list, rows.length ? rows : h("li.muted", { role: "alert" }, otherwise));
    this.list.hidden = false;
    this.input.ariaExpanded = "true";
    this.#activate(rows.length ? 0 : -1);
  }

  #close() {
    this.#turn += 1;
    this.#waiting = false;
    this.#options = [];
    this.list.hidden = true;
    this.input.ariaExpanded = "false";
    this.#activate(-1);
  }

  #activate(position) {
    this.#active = position;
    const rows = [...this.list.children];
    rows.forEach((row, n) => (row.ariaSelected = String(n === position)));
    this.input.setAttribute("aria-activedescendant", rows[position]?.id ?? "");
    rows[position]?.scrollIntoView({ block: "nearest" });
  }

  #press(event) {
    const count = this.#options.length;
    if (event.isComposing) return;
    if (event.key === "ArrowDown" && !count) this.#suggest();
    else if (event.key === "ArrowDown") this.#activate((this.#active + 1) % count);
    else if (event.key === "ArrowUp" && count)
      this.#activate((Math.max(this.#active, 0) || count) - 1);
    else if (event.key === "Enter" && this.#waiting) this.#entered = true;
    else if (event.key === "Enter" && this.#active >= 0) this.#pick(this.#options[this.#active]);
    else if (event.key === "Escape" && !this.list.hidden) this.#close();
    else return;
    event.preventDefault();
  }

  #pick(option) {
    this.set(option);
    this.onpick(option);
  }
}
