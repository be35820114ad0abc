// The documents that tiertuner.report.documents embedded, and the indices that are derived from them.
import { getElement } from "./dom.js";

async function decodePayload(name) {
  const element = getElement(`${name}-payload`);
  if (!element) return null;
  const base64 = element.textContent;
  const bytes = Uint8Array.fromBase64?.(base64) ?? decodeBase64(base64);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function decodeBase64(base64) {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

export const [data, texts] = await Promise.all([decodePayload("data"), decodePayload("texts")]);
export const { columns, topics } = data;
export const allRows = columns.id.map((_, row) => row);
export const rowById = new Map(columns.id.map((id, row) => [id, row]));
export const suspectLabels = new Map(data.suspects);
export const topicById = new Map(topics.map((topic) => [String(topic.id), topic]));
export const rootTopics = topics.filter((topic) => topic.parent < 0);

// Topics are in depth-first order, so a parent precedes its children.
topics.forEach((topic, index) => {
  const parent = topics[topic.parent];
  Object.assign(topic, { index, children: [], rows: [], lineage: [...(parent?.lineage ?? []), topic] });
  parent?.children.push(topic);
});
columns.topic?.forEach((index, row) => {
  for (const topic of topics[index].lineage) topic.rows.push(row);
});

export const linkCounts = new Uint32Array(allRows.length);
for (const rows of data.relations.flatMap((relation) => relation.edges)) {
  for (const row of rows) linkCounts[row] += 1;
}

/** Return a document's linked documents, as a map from each row to the descriptions of its edges. */
export function findLinks(row) {
  const links = new Map();
  for (const { name, isDirected, edges } of data.relations) {
    const type = data.relations.length > 1 ? name : "";
    for (const [end, direction] of ["outgoing", "incoming"].entries()) {
      for (let index = edges[end].indexOf(row); index >= 0; index = edges[end].indexOf(row, index + 1)) {
        const other = edges[1 - end][index];
        const description = `${isDirected ? direction : ""} ${type}`.trim();
        links.set(other, [...(links.get(other) ?? []), description]);
      }
    }
  }
  return links;
}

/** Return the class names in a document's label. `column` is "label", "givenLabel" and so on. */
export function getClasses(column, row) {
  return data.labels[columns[column]?.[row]] ?? [];
}

export function joinClasses(names) {
  return names.join(data.labelSeparator ?? "");
}

export function splitLabel(label) {
  return (data.labelSeparator ? label.split(data.labelSeparator) : [label]).filter(Boolean);
}

export function formatLabel(column, row) {
  return joinClasses(getClasses(column, row));
}

export function getTopic(row) {
  return topics[columns.topic?.[row]];
}

export function formatTopicPath(topic) {
  return topic.lineage.map(({ name }) => name).join(" / ");
}

/** Count the predicted classes of some documents, as [name, count] pairs, the most frequent first. */
export function countClasses(rows) {
  const counts = new Map();
  for (const row of rows) {
    for (const name of getClasses("label", row)) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort((first, second) => second[1] - first[1]);
}
