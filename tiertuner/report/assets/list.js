// A document as an item of a list, and a list of documents as a table.
import { getClassColour } from "./colours.js";
import { downloadCsv } from "./csv.js";
import { columns, formatLabel, formatTopicPath, getClasses, getTopic, texts } from "./data.js";
import { decisions } from "./decisions.js";
import { createElement, createSwatch, formatPercent, isolateText } from "./dom.js";
import { highlightMatches } from "./search.js";

const EXCERPT_LENGTH = 260;
const MAX_VISIBLE_MATCH_OFFSET = 90;
const CONTEXT_LENGTH = 35;
const TITLE_PATTERN = /^[^\n]{1,150}(?=\n)|^[^\n$\\]{1,80}?\.(?= )/;
const TITLE_SAMPLE_SIZE = 500;
const MIN_TITLED_FRACTION = 0.8;

function findTitle(text) {
  return text.slice(0, EXCERPT_LENGTH).match(TITLE_PATTERN)?.[0] ?? "";
}

const titleSample = texts?.filter(Boolean).slice(0, TITLE_SAMPLE_SIZE) ?? [];
const hasTitles = titleSample.filter(findTitle).length >= MIN_TITLED_FRACTION * titleSample.length;

/** Split a text into its title and the rest. Texts have titles if most start with a short line or sentence. */
export function splitTitle(text) {
  const title = hasTitles ? findTitle(text) : "";
  return [title, text.slice(title.length)];
}

/** Return the start of a text, or its title and the passage with the first match. */
function createExcerpt(text, patterns) {
  const [title, body] = splitTitle(text);
  const offset = body.search(patterns.find((pattern) => !pattern.test(title)) ?? /^/);
  const start = offset > MAX_VISIBLE_MATCH_OFFSET - title.length ? body.lastIndexOf(" ", offset - CONTEXT_LENGTH) : 0;
  const clampedStart = Math.max(start, offset - MAX_VISIBLE_MATCH_OFFSET, 0);
  const passage = (clampedStart ? " … " : "") + body.slice(clampedStart, clampedStart + EXCERPT_LENGTH);
  return createElement(
    "span.excerpt",
    { dir: "auto" },
    createElement("b", {}, highlightMatches(title, patterns)),
    highlightMatches(passage, patterns),
  );
}

export function createLabel(column, row) {
  const swatch = createSwatch(getClassColour(getClasses(column, row)[0]));
  return createElement("span.label", {}, swatch, isolateText(formatLabel(column, row)));
}

function createLabelSummary(row) {
  const decision = decisions.get(columns.id[row]);
  if (decision) return createElement("span.label.decided", {}, "✓ ", isolateText(decision));
  if (columns.givenLabel?.[row] >= 0) {
    return [createLabel("givenLabel", row), createElement("span.tag", {}, "given")];
  }
  if (!columns.label) return getTopic(row) && createElement("span.label", {}, isolateText(getTopic(row).name));
  return [
    createLabel("label", row),
    createElement("span", {}, formatPercent(columns.confidence[row])),
    columns.isModelLabelled?.[row] && createElement("span.tag", {}, "model-labelled"),
  ];
}

function getLabelSource(row) {
  if (columns.givenLabel[row] >= 0) return "given";
  return columns.isModelLabelled[row] ? "model" : "";
}

/** Return a document's excerpt, and a line with its label, a note and its id. */
export function createSummary(row, { patterns = [], note = "" } = {}) {
  const id = createElement("bdi.id", {}, highlightMatches(columns.id[row], patterns));
  const tag = note !== "" && createElement("span.tag", {}, note);
  return [
    texts?.[row] ? createExcerpt(texts[row], patterns) : createElement("span.excerpt", {}, columns.id[row]),
    createElement("span.details", {}, createLabelSummary(row), tag, Boolean(texts?.[row]) && id),
  ];
}

export function createItem(row, href, options = {}) {
  const link = createElement("a", { href }, createSummary(row, options));
  link.dataset.row = row;
  return createElement("li", {}, link);
}

/** The columns of a downloaded list: [name, whether the page has it, cell of a row]. */
const DOWNLOAD_COLUMNS = [
  ["id", true, (row) => columns.id[row]],
  ["label", columns.label, (row) => formatLabel("label", row)],
  ["confidence", columns.confidence, (row) => columns.confidence[row]],
  ["given_label", columns.label, (row) => formatLabel("givenLabel", row)],
  ["topic_id", columns.topic, (row) => getTopic(row).id],
  ["topic", columns.topic, (row) => formatTopicPath(getTopic(row))],
  ["confident_label", columns.confidentLabel, (row) => formatLabel("confidentLabel", row)],
  ["novelty", columns.novelty, (row) => columns.novelty[row]],
  ["accepted", columns.accepted, (row) => (columns.accepted[row] ? "True" : "False")],
  ["label_source", columns.isModelLabelled, getLabelSource],
  ["held_out_label", columns.trueLabel, (row) => formatLabel("trueLabel", row)],
  ["your_label", true, (row) => decisions.get(columns.id[row])],
  ["text", texts, (row) => texts[row]],
].filter(([, isAvailable]) => isAvailable);

export function downloadDocuments(fileName, rows) {
  const cells = rows.map((row) => DOWNLOAD_COLUMNS.map(([, , getCell]) => getCell(row)));
  downloadCsv(fileName, [DOWNLOAD_COLUMNS.map(([name]) => name), ...cells]);
}
