// Who knows a topic? For a manager, or a newcomer without patents.

import { post } from "../api.js";
import { button, h } from "../dom.js";
import { meter } from "../parts/charts.js";
import { exportButton, field, ideaBox, searchForm, toolbar } from "../parts/fields.js";
import { narrowingFields, subtopicChips } from "../parts/narrowing.js";
import { patentList, personHeading } from "../parts/people.js";
import { inPlace } from "../parts/reorder.js";
import { empty, notice, page, Pane } from "../parts/states.js";
import { counted } from "../words.js";

const STEP = 10;

export function expertsPage() {
  const topic = ideaBox("A few words, or a pasted page", { required: true });
  const narrowing = narrowingFields("The one with most patents");
  const pane = new Pane(
    empty(
      "Start with a topic",
      "You get the people with the most recent work near it. You need no patents yourself.",
    ),
  );

  function show(question) {
    const fetch = () =>
      Promise.all([
        post("partners/experts", question),
        post("partners/subtopics", { topic: question.topic, company: question.company }),
      ]);
    const more = () => show({ ...question, top: question.top + STEP });
    const draw = ([{ title, rows, notes }, subtopics]) => [
      toolbar(title, rows.length > 0 && exportButton("partners/experts", question, "experts.csv")),
      notes.map((note) => notice(note, ".warn")),
      subtopicChips(subtopics.rows, question.filters, () => show(question)),
      h(
        "ol.results",
        rows.map((row) => expertCard(row, question.company)),
      ),
      rows.length === question.top &&
        button(".more", "Show more", more, { "data-control": "more" }),
    ];
    pane.load(fetch, draw, inPlace);
  }

  const search = () => show({ topic: topic.value, top: STEP, ...narrowing.read() });
  return page(
    "Find experts",
    "Who has done most on a topic?",
    searchForm("Find experts", search, field("Topic", topic, "Never stored."), narrowing.elements),
    pane.element,
  );
}

function expertCard(row, company) {
  const title = "Recent work near the topic, against the leading expert's";
  const share = h(
    "div.figure",
    { title },
    h("strong", Math.round(100 * row.score)),
    meter(row.score, 1),
  );
  return h(
    "li.card.result",
    { "data-row": row.inventor_id },
    personHeading(row, row.rank, company, share, counted(row.patents, "patent")),
    patentList(row.nearest_patents),
  );
}
