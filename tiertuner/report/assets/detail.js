// The parts of one document's view, which the explorer and the review share.
import {
  columns,
  data,
  findLinks,
  formatLabel,
  getClasses,
  getTopic,
  splitLabel,
  suspectLabels,
  texts,
} from "./data.js";
import { decisions } from "./decisions.js";
import { createButton, createElement, formatCount, formatPercent, isolateText } from "./dom.js";
import { createItem, createLabel, downloadDocuments, splitTitle } from "./list.js";
import { formatAddress, formatExploreAddress } from "./router.js";
import { highlightMatches } from "./search.js";

const LINKED_EVIDENCE_COUNT = 3;
const RELATED_PAGE_SIZE = 8;

export function createText(row, patterns = []) {
  const [title, body] = splitTitle(texts?.[row] ?? "");
  const heading = createElement(
    "h2",
    { dir: "auto" },
    highlightMatches(title.replace(/\.$/, "") || columns.id[row], patterns),
  );
  if (!texts?.[row]) {
    return [heading, createElement("p.note", {}, texts ? "The text is empty." : "This report holds no texts.")];
  }
  return [heading, createElement("div.text", { dir: "auto", tabIndex: 0 }, highlightMatches(body.trim(), patterns))];
}

export function createTopicPath(topic, formatHref) {
  const links = topic.lineage.map(({ id, name }) => createElement("a", { href: formatHref(id) }, isolateText(name)));
  return links.flatMap((link, index) => (index ? [" › ", link] : [link]));
}

export function createFacts(row) {
  const id = columns.id[row];
  const topic = getTopic(row);
  const hasLabel = (column) => columns[column]?.[row] >= 0;
  const facts = [
    ["Id", isolateText(id)],
    hasLabel("label") &&
      !suspectLabels.has(id) && ["Predicted", createLabel("label", row), ` ${formatPercent(columns.confidence[row])}`],
    columns.accepted && ["Accepted", columns.accepted[row] ? "Yes" : "No"],
    hasLabel("confidentLabel") && ["Confident label", isolateText(formatLabel("confidentLabel", row))],
    columns.isModelLabelled?.[row] && ["Source", "Model-labelled: a chat model's answer trained the model"],
    hasLabel("givenLabel") && ["Given", createLabel("givenLabel", row)],
    suspectLabels.has(id) && ["Likelier", isolateText(suspectLabels.get(id))],
    hasLabel("trueLabel") && !hasLabel("givenLabel") && ["Test label", createLabel("trueLabel", row)],
    hasLabel("givenLabel") && hasLabel("heldOutLabel") && ["When held out", createLabel("heldOutLabel", row)],
    columns.novelty && ["Novelty", formatPercent(columns.novelty[row])],
    topic && ["Topic", ...createTopicPath(topic, (topicId) => formatAddress("explore", { topic: topicId }))],
  ];
  const entries = facts
    .filter(Boolean)
    .map(([name, ...value]) => [createElement("dt", {}, name), createElement("dd", {}, value)]);
  return createElement("dl.facts", {}, entries);
}

/** List a document's options for the picker: `suggestedNames`, its given label, and its likeliest classes. */
export function listCandidates(row, suggestedNames = []) {
  const id = columns.id[row];
  const alternatives = (columns.alternatives?.[row] ?? []).map((index) => data.classes[index]);
  const likelierNames = splitLabel(suspectLabels.get(id) ?? "");
  const givenNames = getClasses("givenLabel", row);
  const decidedNames = splitLabel(decisions.get(id) ?? "");
  // A suspect label trained the model, so the probabilities repeat it.
  const probabilities = suspectLabels.has(id) ? undefined : columns.probabilities?.[row];
  const names = new Set([...suggestedNames, ...likelierNames, ...givenNames, ...alternatives, ...decidedNames]);
  return [...names].map((name) => ({
    name,
    probability: probabilities?.[alternatives.indexOf(name)],
    note: givenNames.includes(name) ? "given" : likelierNames.includes(name) && "likelier",
  }));
}

/** Create a titled list from a map of rows to notes. */
function createRelatedList(name, title, notes) {
  if (!notes.size) return null;
  const rows = [...notes.keys()];
  const list = createElement("ol.documents");
  const moreButton = createButton("button", () => showRows(4 * list.children.length).firstChild.focus(), "Show more");
  function showRows(count) {
    const items = rows
      .slice(list.children.length, count)
      .map((row) => createItem(row, formatExploreAddress({ document: columns.id[row] }), { note: notes.get(row) }));
    list.append(...items);
    moreButton.hidden = count >= rows.length;
    return items[0];
  }
  showRows(RELATED_PAGE_SIZE);
  const downloadButton = createButton("button", () => downloadDocuments(`${name}.csv`, rows), "CSV");
  downloadButton.ariaLabel = `Download CSV: ${title}`;
  const heading = createElement("div.heading", {}, createElement("h3", {}, title), downloadButton);
  return createElement(`section.${name}`, {}, heading, list, moreButton);
}

/** Create the lists of labelled documents that are linked or similar, of all links, and of similar documents. */
export function createRelated(row) {
  const links = findLinks(row);
  const listRows = (column) => columns[column][row].filter((other) => other >= 0);
  const measureDistance = (other) => Math.hypot(columns.x[other] - columns.x[row], columns.y[other] - columns.y[row]);
  const linkedRows = [...links.keys()].sort((first, second) => measureDistance(first) - measureDistance(second));
  const labelledRows = linkedRows.filter((other) => columns.givenLabel?.[other] >= 0);
  const evidenceRows = [...labelledRows.slice(0, LINKED_EVIDENCE_COUNT), ...listRows("evidence")];
  const mapNotes = (rows, getNote) => new Map(rows.map((other) => [other, getNote(other)]));
  const agreeingCount = labelledRows.filter((other) =>
    getClasses("givenLabel", other).some((name) => getClasses("label", row).includes(name)),
  ).length;
  const evidence = createRelatedList(
    "evidence",
    "Evidence",
    mapNotes(evidenceRows, (other) => (links.has(other) ? "linked" : "similar")),
  );
  if (labelledRows.length) {
    const total = formatCount(labelledRows.length, "linked, labelled document");
    evidence.firstChild.after(createElement("p.note", {}, `The predicted label is on ${agreeingCount} of ${total}.`));
  }
  return [
    evidence,
    createRelatedList(
      "linked",
      formatCount(links.size, "linked document"),
      mapNotes(linkedRows, (other) => links.get(other).filter(Boolean).join(", ")),
    ),
    createRelatedList(
      "similar",
      "Similar documents",
      mapNotes(listRows("similar"), () => ""),
    ),
  ];
}
