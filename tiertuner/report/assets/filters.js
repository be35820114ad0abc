// Selecting and ordering documents by the parameters of the explorer's address.
import { allRows, columns, data, getClasses, linkCounts, suspectLabels, topicById } from "./data.js";
import { decisions } from "./decisions.js";
import { formatPercent } from "./dom.js";
import { searchDocuments } from "./search.js";

function hasClass(column, row, name) {
  const prefix = data.hierarchySeparator && name + data.hierarchySeparator;
  return getClasses(column, row).some((other) => other === name || (prefix && other.startsWith(prefix)));
}

function isOnlyIn(column, otherColumn, row, name) {
  return getClasses(column, row).includes(name) && !getClasses(otherColumn, row).includes(name);
}

function parseNumbers(text) {
  return text.split(",").map(Number);
}

const CANDIDATE_RANK_COUNT = 2;

/** The values of the parameter `only`: [value, description, whether the page has it, predicate]. */
export const SUBSETS = [
  ["unlabelled", "Without a given label", columns.label, (row) => columns.givenLabel[row] < 0],
  ["labelled", "With a given label", columns.label, (row) => columns.givenLabel[row] >= 0],
  ["suspect", "Suspect labels", suspectLabels.size, (row) => suspectLabels.has(columns.id[row])],
  ["wrong", "Held-out mistakes", columns.trueLabel, (row) => columns.trueLabel[row] !== columns.heldOutLabel[row]],
  ["accepted", "Accepted", columns.accepted, (row) => columns.accepted[row]],
  ["rejected", "Not accepted", columns.accepted, (row) => !columns.accepted[row]],
  ["model", "Model-labelled", columns.isModelLabelled, (row) => columns.isModelLabelled[row]],
  ["mine", "Labelled by you here", true, (row) => decisions.has(columns.id[row])],
].filter(([, , isAvailable]) => isAvailable);

/** For each parameter, a function from its value to its description and its predicate on rows. */
const FILTERS = {
  q(query) {
    const costs = searchDocuments(query);
    return [`Search: ${query}`, (row) => costs[row] < Infinity];
  },
  label: (name) => [`Predicted: ${name}`, (row) => hasClass("label", row, name)],
  given: (name) => [`Given: ${name}`, (row) => hasClass("givenLabel", row, name)],
  missed: (name) => [`Missed: ${name}`, (row) => isOnlyIn("trueLabel", "heldOutLabel", row, name)],
  as: (name) => [`Mistaken for: ${name}`, (row) => isOnlyIn("heldOutLabel", "trueLabel", row, name)],
  candidate(name) {
    const index = data.classes.indexOf(name);
    const isCandidate = (row) => columns.alternatives?.[row].slice(0, CANDIDATE_RANK_COUNT).includes(index);
    return [`First or second choice: ${name}`, (row) => isCandidate(row) || hasClass("label", row, name)];
  },
  only(value) {
    const [, description = value, , predicate = () => false] = SUBSETS.find(([key]) => key === value) ?? [];
    return [description, predicate];
  },
  group(index) {
    const ids = new Set(data.groups[index]?.ids);
    return [`Candidate class: ${data.groups[index]?.name ?? index}`, (row) => ids.has(columns.id[row])];
  },
  confidence(range) {
    const [lower, upper] = parseNumbers(range);
    const contains = (value) => value >= lower && (value < upper || upper === 1);
    const description = `Confidence: ${formatPercent(lower)} to ${formatPercent(upper)}`;
    return [description, (row) => contains(columns.confidence?.[row])];
  },
  region(bounds) {
    const [left, top, right, bottom] = parseNumbers(bounds);
    const { x, y } = columns;
    return ["Region of the map", (row) => x[row] >= left && x[row] <= right && y[row] >= top && y[row] <= bottom];
  },
};

/** The values of the parameter `sort`: [value, description, column, sign]. */
export const ORDERS = [
  ["uncertain", "Least confident", columns.confidence, 1],
  ["confident", "Most confident", columns.confidence, -1],
  ["novel", "Most novel", columns.novelty, -1],
  ["linked", "Most linked", linkCounts, -1],
].filter(([, , column]) => column);

/** Return the order that suits an address without `sort`, in the form of an item of `ORDERS`. */
export function findDefaultOrder({ q, topic, only }) {
  if (q) return ["", "Best match", searchDocuments(q), 1];
  if (only === "suspect") {
    const ranks = new Map(data.suspects.map(([id], rank) => [id, rank]));
    return ["", "Most suspect", columns.id.map((id) => ranks.get(id)), 1];
  }
  return topicById.has(topic) ? ["", "Most typical", columns.typicality, -1] : ["", "Input order", allRows, 1];
}

function sortRows(rows, parameters) {
  const [, , column, sign] = ORDERS.find(([key]) => key === parameters.sort) ?? findDefaultOrder(parameters);
  return rows.toSorted((first, second) => sign * (column[first] - column[second]));
}

/**
 * Apply an address's filters. `rows` is the ordered result, and `rowsInAnyTopic` is that without the topic filter,
 * from which the tree and the map count each topic's matches.
 */
export function selectDocuments(parameters) {
  const filters = Object.keys(FILTERS)
    .filter((name) => parameters[name])
    .map((name) => [name, ...FILTERS[name](parameters[name])]);
  const rowsInAnyTopic = filters.reduce((rows, [, , predicate]) => rows.filter(predicate), allRows);
  const topic = topicById.get(parameters.topic);
  const topicRows = new Set(topic?.rows);
  const rows = topic ? rowsInAnyTopic.filter((row) => topicRows.has(row)) : rowsInAnyTopic;
  return { filters, topic, rowsInAnyTopic, rows: sortRows(rows, parameters) };
}
