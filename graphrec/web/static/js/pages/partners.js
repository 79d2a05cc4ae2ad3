// Whom should I invent with on this idea?

import { get } from "../api.js";
import { field, ideaBox, searchForm } from "../parts/fields.js";
import { narrowingFields } from "../parts/narrowing.js";
import { Picker } from "../parts/picker.js";
import { Shortlist } from "../parts/shortlist.js";
import { empty, page, Pane } from "../parts/states.js";
import { telling } from "../parts/toast.js";

export function partnersPage({ inventor, company }) {
  const idea = ideaBox("A few words, or a pasted page");
  const me = new Picker("inventors", "Your name", {
    placeholder: "Type a few letters",
    required: true,
    onpick: () => idea.focus(),
  });
  const narrowing = narrowingFields("Where you work");
  const pane = new Pane(
    empty(
      "Start with your name and your idea",
      "You get colleagues you have never worked with and past co-inventors, each with the " +
        "reasons and a way to be introduced. No patents yet? Try Experts.",
    ),
  );

  const search = () =>
    new Shortlist(pane, { inventor: me.value, topic: idea.value, ...narrowing.read() }).refresh();

  const prefill = telling(async () => {
    const profile = await get("inventor", { id: inventor, company: company ?? "" });
    me.set(profile);
    if (company) narrowing.company.set({ id: company, name: profile.company });
    idea.focus();
  });
  if (inventor) prefill();

  const hint = "Kept on this server only, and never listed on these pages.";
  return page(
    "Find partners",
    "Whom should you invent with on this idea?",
    searchForm(
      "Find partners",
      search,
      [me.element, field("Your idea", idea, hint)],
      narrowing.elements,
    ),
    pane.element,
  );
}
