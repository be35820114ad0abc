// The colours of topics, classes and scores, as [red, green, blue]. Each is legible on a light and a dark background.
import { allRows, columns, countClasses, data, getClasses, rootTopics, topics } from "./data.js";

const GOLDEN_ANGLE = 137.508;
const GOLDEN_RATIO = 0.618;
const HUE_SPREAD = 56; // degrees, among the children of one parent
export const GREY = [140, 146, 158];

function convertOklch(lightness, chroma, hue) {
  const a = chroma * Math.cos((hue * Math.PI) / 180);
  const b = chroma * Math.sin((hue * Math.PI) / 180);
  const l = (lightness + 0.3963 * a + 0.2158 * b) ** 3;
  const m = (lightness - 0.1056 * a - 0.0639 * b) ** 3;
  const s = (lightness - 0.0895 * a - 1.2915 * b) ** 3;
  return [
    4.0767 * l - 3.3077 * m + 0.231 * s,
    -1.2684 * l + 2.6098 * m - 0.3413 * s,
    -0.0042 * l - 0.7034 * m + 1.7076 * s,
  ].map((value) => Math.round(255 * Math.min(Math.max(value, 0), 1) ** (1 / 2.2)));
}

/** Return a family's colour, or that of one of its members, which is a nearby hue and lightness. */
function createColour(familyIndex, memberIndex = 0) {
  const offset = ((0.5 + memberIndex * GOLDEN_RATIO) % 1) - 0.5;
  const lightness = 0.66 + 0.05 * (((familyIndex + 1) % 3) - 1) + 0.07 * (((memberIndex + 1) % 3) - 1);
  return convertOklch(lightness, 0.15, 255 + familyIndex * GOLDEN_ANGLE + offset * HUE_SPREAD);
}

export const topicColours = topics.map(({ index, lineage: [root] }) =>
  createColour(rootTopics.indexOf(root), index - root.index),
);

/** Return the class that a class's colour derives from: its top level in a hierarchy, and otherwise itself. */
export function getClassFamily(name) {
  return data.hierarchySeparator ? name.split(data.hierarchySeparator)[0] : name;
}

const classColours = new Map();
const classFamilies = Map.groupBy(
  new Set([...countClasses(allRows).map(([name]) => name), ...data.classes]),
  getClassFamily,
);
[...classFamilies].forEach(([family, names], familyIndex) => {
  classColours.set(family, createColour(familyIndex));
  for (const [index, name] of names.entries()) classColours.set(name, createColour(familyIndex, index));
});

export function getClassColour(name) {
  return classColours.get(name) ?? GREY;
}

/** From red through yellow to blue, in 101 steps. */
const SCORE_COLOURS = Array.from({ length: 101 }, (_, step) => {
  const distance = Math.abs(step - 50) / 50;
  const hue = step < 50 ? 90 - 68 * distance : 90 + 170 * distance ** 0.6;
  return convertOklch(0.8 - 0.2 * distance, step < 50 ? 0.14 + 0.07 * distance : 0.14, hue);
});

export function getScoreColour(score) {
  return SCORE_COLOURS[Math.round(100 * score)];
}

function getLikeliestClass(row) {
  return data.labelSeparator ? data.classes[columns.alternatives[row][0]] : getClasses("label", row)[0];
}

/** The values of the parameter `colour`: [value, description, whether the page has it, colour of a row]. */
export const COLOURINGS = [
  ["topic", "Colour by topic", columns.topic, (row) => topicColours[columns.topic[row]]],
  ["label", "Colour by label", columns.label, (row) => getClassColour(getLikeliestClass(row))],
  ["confidence", "Colour by confidence", columns.confidence, (row) => getScoreColour(columns.confidence[row])],
  ["novelty", "Colour by novelty", columns.novelty, (row) => getScoreColour(1 - columns.novelty[row])],
].filter(([, , isAvailable]) => isAvailable);
