// The topics' names on the map. As the zoom grows, a topic's name gives way to those of its children.
import { topicColours } from "./colours.js";
import { columns, rootTopics } from "./data.js";
import { createElement, getElement, setChildren } from "./dom.js";
import { formatExploreAddress } from "./router.js";

const MIN_EXPANDED_ZOOM = 1.6;
const MAX_ANCHOR_SAMPLE_SIZE = 100;
const MAX_NAME_COUNT = 60;
const LINE_HEIGHT = 1.15;
const MAX_LINE_COUNT = 3;
const LINE_FILL_RATIO = 0.8; // of a wrapped line
// Lengths in pixels
const MIN_EXPANDED_RADIUS = 55;
const MIN_FONT_SIZE = 11;
const MAX_FONT_SIZE = 15;
const MAX_NAME_WIDTH = 150;
const NARROW_MAP_WIDTH = 500;
const NAME_PADDING = 5;
const MINOR_NAME_PADDING = 26;
const POINT_CLEARANCE = 6;

const measuringContext = document.createElement("canvas").getContext("2d");
const { fontFamily } = getComputedStyle(document.body);
let anchorCache = {};

/** Return the matching document of a topic that is nearest to half of the others, and that distance. */
function findAnchor(topic, { rowsInAnyTopic }) {
  if (anchorCache.rows !== rowsInAnyTopic) {
    anchorCache = { rows: rowsInAnyTopic, matches: new Set(rowsInAnyTopic), anchors: new Map() };
  }
  if (!anchorCache.anchors.has(topic)) {
    const rows = topic.rows.filter((row) => anchorCache.matches.has(row));
    const stride = Math.ceil(rows.length / MAX_ANCHOR_SAMPLE_SIZE);
    const points = rows.filter((_, index) => index % stride === 0).map((row) => [columns.x[row], columns.y[row]]);
    const candidates = points.map(([x, y]) => {
      const squares = new Float32Array(points.map((other) => (other[0] - x) ** 2 + (other[1] - y) ** 2)).sort();
      return { x, y, radius: Math.sqrt(squares[points.length >> 1]) };
    });
    anchorCache.anchors.set(topic, candidates.sort((first, second) => first.radius - second.radius)[0]);
  }
  return anchorCache.anchors.get(topic);
}

function listNamedTopics(siblings, camera, scene) {
  return siblings.flatMap((topic) => {
    if (!scene.topicCounts[topic.index]) return [];
    const isLarge =
      camera.zoom >= MIN_EXPANDED_ZOOM && findAnchor(topic, scene).radius * camera.scale > MIN_EXPANDED_RADIUS;
    const isExpanded = topic.children.length && (isLarge || scene.topic?.lineage.includes(topic));
    return isExpanded ? listNamedTopics(topic.children, camera, scene) : [topic];
  });
}

/** List the boxes that a name may take, in order of preference. It avoids covering a small group of points. */
function listBoxes(topic, isMinor, camera, scene) {
  const anchor = findAnchor(topic, scene);
  const x = camera.projectX(anchor.x);
  const y = camera.projectY(anchor.y);
  if (x < 0 || x > camera.width || y < 0 || y > camera.height) return [];
  const radius = anchor.radius * camera.scale;
  const isSmall = isMinor || camera.width < NARROW_MAP_WIDTH;
  const fontSize = isSmall ? MIN_FONT_SIZE : Math.round(Math.min(MIN_FONT_SIZE + radius / 12, MAX_FONT_SIZE));
  measuringContext.font = `${isMinor ? 400 : 600} ${fontSize}px ${fontFamily}`;
  const textWidth = measuringContext.measureText(topic.name).width;
  const width = Math.ceil(Math.min(textWidth + 2, MAX_NAME_WIDTH, camera.width / 3.5));
  const lineCount = textWidth > width ? Math.min(Math.ceil(textWidth / width / LINE_FILL_RATIO), MAX_LINE_COUNT) : 1;
  const height = LINE_HEIGHT * fontSize * lineCount;
  const left = Math.min(Math.max(x - width / 2, 0), camera.width - width);
  const shift = height / 2 + POINT_CLEARANCE;
  const offsets = radius < height / 2 ? [-shift - radius, shift + radius] : isMinor ? [0] : [0, -shift, shift];
  return offsets.map((offset) => ({ fontSize, width, height, left, top: y + offset - height / 2 }));
}

function overlaps(first, second, padding) {
  const isBefore = (a, b) => a.left + a.width + padding < b.left || a.top + a.height + padding < b.top;
  return !isBefore(first, second) && !isBefore(second, first);
}

/** List the areas that no name may cover: the map's controls, its legend and the open document. */
function listReservedBoxes(camera, { openRow }) {
  const origin = getElement("map").getBoundingClientRect();
  const boxes = [...document.querySelectorAll(".map-controls > *, #legend > *")].map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { left: left - origin.left, top: top - origin.top, width, height };
  });
  if (openRow === undefined) return boxes;
  const left = camera.projectX(columns.x[openRow]) - POINT_CLEARANCE;
  const top = camera.projectY(columns.y[openRow]) - POINT_CLEARANCE;
  return [...boxes, { left, top, width: 2 * POINT_CLEARANCE, height: 2 * POINT_CLEARANCE }];
}

function createName(topic, selector, { fontSize, width, left, top }) {
  const href = formatExploreAddress({ topic: topic.id });
  const link = createElement(selector, { href, tabIndex: -1, draggable: false, dir: "auto" }, topic.name);
  Object.assign(link.style, { fontSize: `${fontSize}px`, width: `${width}px`, translate: `${left}px ${top}px` });
  link.style.setProperty("--topic", `rgb(${topicColours[topic.index]})`);
  return link;
}

/**
 * Place as many names as fit without overlap: the selected topic's first, and then those with the most matches.
 * The next level's names fill the space that remains, in a minor style.
 */
export function drawNames(camera, scene) {
  const isOutside = (topic) => Boolean(scene.topic) && !topic.lineage.includes(scene.topic);
  const getCount = (topic) => scene.topicCounts[topic.index];
  const compareTopics = (first, second) => isOutside(first) - isOutside(second) || getCount(second) - getCount(first);
  const majorTopics = listNamedTopics(rootTopics, camera, scene).sort(compareTopics);
  const childTopics = new Set(majorTopics.flatMap(({ children }) => children.filter(getCount)).sort(compareTopics));
  const boxes = listReservedBoxes(camera, scene);
  const names = [];
  for (const topic of [...majorTopics, ...childTopics]) {
    const isMinor = childTopics.has(topic) || isOutside(topic);
    const isFree = (box) => !boxes.some((other) => overlaps(box, other, isMinor ? MINOR_NAME_PADDING : NAME_PADDING));
    const box = listBoxes(topic, isMinor, camera, scene).find(isFree);
    if (!box) continue;
    boxes.push(box);
    names.push(createName(topic, isMinor ? "a.minor" : "a", box));
    if (names.length === MAX_NAME_COUNT) break;
  }
  setChildren(getElement("names"), names);
}
