import { button, h, uniqueId } from "../dom.js";

/** Open a modal dialog. Escape closes it, and the focus returns to where it was. */
export function openDialog(title, ...content) {
  const id = uniqueId();
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { "aria-labelledby": id, closedby: "any", onclose: () => dialog.remove() },
    h("header.toolbar", h("h2", { id }, title), button(".small", "Close", close)),
    h("div.stack", content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
