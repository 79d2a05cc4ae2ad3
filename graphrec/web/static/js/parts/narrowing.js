// Narrowing a search for people: by company and filters, and by subtopic.

import { button, h } from "../dom.js";
import { field, PRIVATE } from "./fields.js";
import { Picker } from "./picker.js";

const items = (text, separator) =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

/** `read()` gives the `company` and `filters` of a request. */
export function narrowingFields(defaultCompany) {
  const company = new Picker("companies", "Company", { placeholder: defaultCompany });
  const since = h("input", { type: "number", min: 1800, max: 9999, placeholder: "Any year" });
  const countries = h("input", { ...PRIVATE, placeholder: "Any, or US, DE" });
  const staff = h("textarea", { ...PRIVATE, rows: 1, placeholder: "Paste names, one a line" });
  return {
    company,
    elements: [
      company.element,
      field("Active since", since),
      field("Countries", countries),
      field("Current staff only", staff),
    ],
    read: () => ({
      company: company.value || null,
      filters: {
        subtopic: "",
        active_since: since.valueAsNumber || null,
        countries: items(countries.value, /[,;]/),
        staff: staff.value.trim() ? items(staff.value, "\n") : null,
      },
    }),
  };
}

/** Chips that turn `filters.subtopic` on and off, and then call `changed`. */
export function subtopicChips(subtopics, filters, changed) {
  const chips = subtopics.map(({ subtopic, patents }) => {
    const pressed = subtopic === filters.subtopic;
    const toggle = () => {
      filters.subtopic = pressed ? "" : subtopic;
      changed();
    };
    const attributes = { "aria-pressed": pressed, "data-control": `subtopic ${subtopic}` };
    return button(".chip", [subtopic, " ", h("small", patents)], toggle, attributes);
  });
  const label = h("span.label", "Narrow to");
  return (
    chips.length > 0 &&
    h("div.row.subtopics", { role: "group", "aria-label": "Subtopics" }, label, chips)
  );
}
