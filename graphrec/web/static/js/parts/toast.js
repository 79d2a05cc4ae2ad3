// A passing message at the foot of the window, which screen readers also announce.

import { button, fill, h } from "../dom.js";
import { prose } from "../words.js";

const SHOWN_MS = 9000;
const place = document.querySelector("#toast");
let timer;

export function toast(message, undo) {
  const undoing = () => {
    dismiss();
    undo();
  };
  fill(place, h("div", h("span", prose(message)), undo && button("", "Undo", undoing)));
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MS);
}

export const dismiss = () => fill(place);

/** An action whose failure is told in a toast. */
export const telling =
  (action) =>
  async (...given) => {
    try {
      await action(...given);
    } catch (error) {
      toast(error.message);
    }
  };
