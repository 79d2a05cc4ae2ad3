// Who might license this patent, what should we offer this company, and what is worth keeping?

import { get } from "../api.js";
import { button, fill, h } from "../dom.js";
import { checkbox, field, ideaBox, searchForm } from "../parts/fields.js";
import { ASSETS, LEADS, Matches, OFFERS } from "../parts/matches.js";
import { Picker } from "../parts/picker.js";
import { empty, page, Pane } from "../parts/states.js";
import { toast } from "../parts/toast.js";

const JOBS = {
  licensing: "Licensees for a patent",
  "licensing/offers": "Patents for a company",
  "licensing/portfolio": "Portfolio review",
};

export function leadsPage({ patent }) {
  const chosen = new Set(patent ? [patent] : []);
  const chips = h("div.row");
  const picker = new Picker("patents", "Patents", {
    placeholder: "A number, or words of a title",
    onpick: add,
  });
  const text = ideaBox("An abstract or an invention disclosure");
  const owner = ownerPicker("Owner of the text");
  const unlinked = checkbox("Only companies with no known link");
  const pane = startingPane(
    "Start with a patent",
    "Pick one, or several to offer as a group. Or paste a text that is not filed yet.",
  );
  picker.element.append(chips);

  function add({ id }) {
    chosen.add(id);
    picker.set(null);
    drawChips();
  }

  function drawChips() {
    const chip = (id) => {
      const remove = () => {
        chosen.delete(id);
        drawChips();
        picker.input.focus();
      };
      return button(".chip.removable", id, remove, { "aria-label": `Remove ${id}` });
    };
    fill(chips, [...chosen].map(chip));
  }

  function search() {
    const patents = [...new Set([...chosen, picker.value])].filter(Boolean);
    if (patents.length > 0 === Boolean(text.value.trim()))
      return toast("Give either patents or a text.");
    const asked = patents.length ? { patents } : { text: text.value, owner: owner.value || null };
    const subject = patents.length === 1 ? { patent: patents[0] } : null;
    new Matches(pane, LEADS, { ...asked, unlinked: unlinked.input.checked }, subject).refresh();
  }

  drawChips();
  if (patent) search();
  const main = [picker.element, field("Or a text", text, "Never stored.")];
  return frame(
    "licensing",
    searchForm("Find licensees", search, main, [owner.element, unlinked.element]),
    pane,
  );
}

export function offersPage({ company }) {
  const picker = new Picker("companies", "Company", {
    placeholder: "Type a few letters",
    onpick: search,
  });
  const description = ideaBox("What it makes and sells");
  const owner = ownerPicker("Offer the patents of");
  const [anyOwner, dead] = [checkbox("Patents of any owner"), deadCheckbox()];
  const pane = startingPane(
    "Start with a company",
    "Pick one, or describe one that is not listed. You get the patents most likely to interest it.",
  );

  function search() {
    if (Boolean(picker.value) === Boolean(description.value.trim()))
      return toast("Give either a company or a description.");
    const subject = picker.value ? { company: picker.value } : null;
    const scope = {
      owner: owner.value || null,
      any_owner: anyOwner.input.checked,
      include_dead: dead.input.checked,
    };
    new Matches(
      pane,
      OFFERS,
      { ...(subject ?? { description: description.value }), ...scope },
      subject,
    ).refresh();
  }

  if (company) prefill(picker, company, search);
  const main = [picker.element, field("Or a description", description, "Never stored.")];
  const more = [owner.element, anyOwner.element, dead.element];
  return frame("licensing/offers", searchForm("Find patents", search, main, more), pane);
}

export function portfolioPage({ owner }) {
  const [picker, dead] = [ownerPicker("Owner"), deadCheckbox()];
  const pane = startingPane(
    "Which patents draw most interest?",
    "A review orders one owner's inventions by the interest that other companies are expected to take.",
  );
  const search = () =>
    new Matches(pane, ASSETS, {
      owner: picker.value || null,
      include_dead: dead.input.checked,
    }).refresh();

  if (owner) prefill(picker, owner, search);
  return frame(
    "licensing/portfolio",
    searchForm("Review", search, picker.element, dead.element),
    pane,
  );
}

function frame(path, form, pane) {
  const tabs = Object.entries(JOBS).map(([job, label]) =>
    h("a", { href: `#/${job}`, "aria-current": job === path && "page" }, label),
  );
  const jobs = h("nav.tabs", { "aria-label": "Licensing jobs" }, tabs);
  return page("Licensing", "Who might license your patents?", jobs, form, pane.element);
}

/** Says how to start or, if there are no companies to rank yet, how to add some. */
function startingPane(title, text) {
  const pane = new Pane(empty(title, text));
  const advise = ({ prospects, notes }) => {
    if (!prospects && !pane.owner) pane.show(empty("Add companies first", notes.join("\n")));
  };
  get("licensing/overview").then(advise, () => {}); // a search will report the same fault
  return pane;
}

function prefill(picker, id, search) {
  picker.set({ id, name: id });
  search();
  const named = (company) => picker.value === id && picker.set(company);
  get("company", { id }).then(named, () => {}); // the search reports an unknown id
}

const ownerPicker = (label) =>
  new Picker("companies", label, { placeholder: "Whoever owns most patents" });
const deadCheckbox = () => checkbox("Include expired and lapsed patents");
