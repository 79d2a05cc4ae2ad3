// Redraws a list in place: rows glide to their new places, and the keyboard keeps its own.
// Rows carry `data-row`, and controls that should keep the focus `data-control`.

import { fill } from "../dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export function inPlace(container, content) {
  const rows = () => [...container.querySelectorAll("[data-row]")];
  const before = new Map(rows().map((row) => [row.dataset.row, row.offsetTop]));
  const focused = container.contains(document.activeElement) && document.activeElement;
  const focusedRow = focused && focused.closest("[data-row]");
  const neighbours = [
    focusedRow,
    focusedRow?.nextElementSibling,
    focusedRow?.previousElementSibling,
  ];

  fill(container, content);

  const after = new Map(rows().map((row) => [row.dataset.row, row]));
  if (!calm.matches) for (const [key, row] of after) glide(row, before.get(key));
  if (!focused) return;
  const home = neighbours.map((row) => after.get(row?.dataset?.row)).find(Boolean) ?? container;
  const controls = [...home.querySelectorAll("[data-control]")];
  const same = controls.find((control) => control.dataset.control === focused.dataset.control);
  (same ?? controls[0])?.focus({ preventScroll: true });
}

function glide(row, from) {
  const frames =
    from === undefined
      ? { opacity: [0, 1] }
      : { translate: [`0 ${from - row.offsetTop}px`, "0 0"] };
  if (from !== row.offsetTop) row.animate(frames, { duration: 320, easing: "ease-out" });
}
