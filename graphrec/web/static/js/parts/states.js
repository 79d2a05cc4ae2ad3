// Waiting, failing and having nothing to show, and the frame of every page.

import { button, fill, h } from "../dom.js";
import { prose } from "../words.js";

export const page = (title, lead, ...content) =>
  h("div.page", h("header.intro", h("h1", title), lead && h("p", lead)), content);

export const panel = (title, hint, ...content) =>
  h("section.card.panel", h("header", h("h2", title), hint && h("p.muted", hint)), content);

export const notice = (text, kind = "") => h(`p.notice${kind}`, prose(text));

export const notes = (texts) =>
  texts.length > 0 &&
  h(
    "ul.notes",
    texts.map((text) => h("li", prose(text))),
  );

export const empty = (title, text) => h("div.empty", h("h2", title), h("p", prose(text)));

export function problem(error, retry) {
  const matches =
    error.matches?.length > 0 &&
    h(
      "ul",
      error.matches.map((match) => h("li", match)),
    );
  const again = !matches && button(".small", "Try again", retry);
  return h("div.notice.bad", { role: "alert" }, h("p", prose(error.message)), matches, again);
}

/** A place for something that loads. Of overlapping loads, only the last one shows. */
export class Pane {
  owner = null; // the search that it shows
  #turn = 0;

  constructor(...placeholder) {
    this.element = h("div.pane", placeholder);
  }

  /** `draw` turns what `fetch` gives into elements; `swap` puts them in place of the old ones. */
  async load(fetch, draw, swap = fill) {
    const turn = ++this.#turn;
    this.element.ariaBusy = "true";
    if (!this.element.querySelector(".card")) fill(this.element, skeleton());
    let content;
    try {
      const data = await fetch();
      if (turn === this.#turn) content = draw(data);
    } catch (error) {
      content = problem(error, () => this.load(fetch, draw));
    }
    if (turn !== this.#turn) return;
    this.element.ariaBusy = "false";
    swap(this.element, content);
  }

  /** Look busy until a change, which a load will follow, is made. */
  async awaiting(change) {
    this.element.ariaBusy = "true";
    await change.finally(() => (this.element.ariaBusy = "false"));
  }

  show(...content) {
    this.#turn += 1;
    this.element.ariaBusy = "false";
    fill(this.element, content);
  }
}

/** An element that loads once. */
export function loaded(fetch, draw) {
  const pane = new Pane();
  pane.load(fetch, draw);
  return pane.element;
}

const skeleton = () =>
  h("div.skeleton", { role: "status", "aria-label": "Loading" }, h("div"), h("div"), h("div"));
