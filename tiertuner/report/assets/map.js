// The map's camera, and its mouse, touch and keyboard input.
import { allRows, columns } from "./data.js";
import { getElement, setChildren } from "./dom.js";
import { createSummary } from "./list.js";
import { drawNames } from "./names.js";
import { drawPoints } from "./points.js";
import { formatExploreAddress, navigate } from "./router.js";

const MIN_ZOOM = 0.5;
const MAX_ZOOM = 100;
const MAX_FITTED_ZOOM = 7;
const ZOOM_STEP = 1.7;
const WHEEL_ZOOM_RATE = 0.002;
const PAN_STEP = 60; // pixels, as are the next three
const MAP_PADDING = 40;
const PICK_RADIUS = 14;
const DRAG_THRESHOLD = 5;
const ANIMATION_MS = 350;
const OUTLIER_FRACTION = 0.02;

const mapElement = getElement("map");
const camera = {
  x: 0.5,
  y: 0.5,
  zoom: 1,
  width: 0,
  height: 0,
  size: 1, // pixels per unit at zoom 1
  get scale() {
    return this.size * this.zoom;
  },
  projectX(x) {
    return this.width / 2 + (x - this.x) * this.scale;
  },
  projectY(y) {
    return this.height / 2 + (y - this.y) * this.scale;
  },
  unproject([left, top]) {
    return [this.x + (left - this.width / 2) / this.scale, this.y + (top - this.height / 2) / this.scale];
  },
};
let mapScene = null;
let animation = null;
let frameRequest = 0;

function drawFrame() {
  frameRequest = 0;
  if (!mapScene || !camera.width) return;
  if (animation) {
    const { start, end, startTime } = animation;
    const progress = Math.min((performance.now() - startTime) / ANIMATION_MS, 1);
    const weight = 1 - (1 - progress) ** 3;
    const interpolate = (from, to) => from + weight * (to - from);
    camera.x = interpolate(start.x, end.x);
    camera.y = interpolate(start.y, end.y);
    camera.zoom = 1 / interpolate(1 / start.zoom, 1 / end.zoom);
    if (progress < 1) requestDraw();
    else animation = null;
  }
  drawPoints(camera, mapScene);
  drawNames(camera, mapScene);
}

export function requestDraw() {
  if (!frameRequest) frameRequest = requestAnimationFrame(drawFrame);
}

function moveCamera(end, { isAnimated = false } = {}) {
  animation = null;
  if (isAnimated && !matchMedia("(prefers-reduced-motion)").matches) {
    animation = { start: { ...camera }, end: { ...camera, ...end }, startTime: performance.now() };
  } else Object.assign(camera, end);
  requestDraw();
}

function panCamera(left, top) {
  const clamp = (value) => Math.min(Math.max(value, 0), 1);
  moveCamera({ x: clamp(camera.x + left / camera.scale), y: clamp(camera.y + top / camera.scale) });
}

/** Zoom by a factor, and keep the point at a position on the screen where it is. */
function zoomCamera(factor, position = [camera.width / 2, camera.height / 2], options = {}) {
  const zoom = Math.min(Math.max((animation?.end ?? camera).zoom * factor, MIN_ZOOM), MAX_ZOOM);
  const [x, y] = camera.unproject(position);
  const ratio = camera.zoom / zoom;
  moveCamera({ zoom, x: x + (camera.x - x) * ratio, y: y + (camera.y - y) * ratio }, options);
}

/** Return the centre and the extent of some documents along one axis, without a fraction at each end. */
function measureExtent(column, rows, outlierFraction) {
  const values = Float32Array.from(rows, (row) => column[row]).sort();
  const outlierCount = Math.floor(values.length * outlierFraction);
  const [lower, upper] = [values[outlierCount], values.at(-1 - outlierCount)];
  return [(lower + upper) / 2, upper - lower];
}

/** Move the camera to show some documents. */
export function fitCamera(rows) {
  resizeMap();
  const isAll = rows.length === allRows.length;
  const [x, width] = measureExtent(columns.x, rows, isAll ? 0 : OUTLIER_FRACTION);
  const [y, height] = measureExtent(columns.y, rows, isAll ? 0 : OUTLIER_FRACTION);
  const scale = Math.min((camera.width - MAP_PADDING) / width, (camera.height - 2 * MAP_PADDING) / height);
  const zoom = Math.min(Math.max(((isAll ? 1 : 0.75) * scale) / camera.size || 1, MIN_ZOOM), MAX_FITTED_ZOOM);
  moveCamera({ x, y, zoom }, { isAnimated: mapScene !== null });
}

/** Move the camera to a document, if it would be out of view. */
export function revealDocument(row) {
  const { x, y, zoom } = animation?.end ?? camera;
  const isInside = (offset, length) => Math.abs(offset) * zoom * camera.size < length / 2;
  if (isInside(columns.x[row] - x, camera.width) && isInside(columns.y[row] - y, camera.height)) return;
  moveCamera({ x: columns.x[row], y: columns.y[row], zoom }, { isAnimated: true });
}

export function showScene(scene) {
  mapScene = scene;
  getElement("tooltip").hidden = true;
  requestDraw();
}

function resizeMap() {
  if (!mapElement.clientWidth) return;
  camera.width = mapElement.clientWidth;
  camera.height = mapElement.clientHeight;
  camera.size = Math.max(Math.min(camera.width, camera.height) - MAP_PADDING, 1);
  requestDraw();
}

function getPosition(event) {
  const { left, top } = mapElement.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** Find the document at a position on the screen, preferring the selected ones. */
function pickDocument(position) {
  const [x, y] = camera.unproject(position);
  for (const rows of [mapScene.rows, allRows]) {
    let nearest;
    let minSquare = (PICK_RADIUS / camera.scale) ** 2;
    for (const row of rows) {
      const square = (columns.x[row] - x) ** 2 + (columns.y[row] - y) ** 2;
      if (square < minSquare) [nearest, minSquare] = [row, square];
    }
    if (nearest !== undefined) return nearest;
  }
}

function showTooltip(event) {
  const tooltip = getElement("tooltip");
  const [left, top] = getPosition(event);
  const row = event.target.closest("a") ? undefined : pickDocument([left, top]);
  tooltip.hidden = row === undefined;
  if (tooltip.hidden) return;
  setChildren(tooltip, createSummary(row));
  const x = Math.max(Math.min(left + PICK_RADIUS, camera.width - tooltip.offsetWidth), 0);
  const y = top > camera.height / 2 ? top - tooltip.offsetHeight - PICK_RADIUS : top + PICK_RADIUS;
  tooltip.style.translate = `${x}px ${y}px`;
}

const pointers = new Map();
let gesture = null;

/** Return the rectangle from the gesture's start to a position, as its two corners. */
function getCorners(position) {
  return [Math.min, Math.max].map((select) => position.map((value, axis) => select(value, gesture.start[axis])));
}

function startGesture(event) {
  if (event.button) return;
  const position = getPosition(event);
  pointers.set(event.pointerId, position);
  mapElement.setPointerCapture(event.pointerId);
  gesture = {
    start: position,
    address: event.target.closest("a")?.getAttribute("href"),
    isSelecting: event.shiftKey || getElement("select-region").ariaPressed === "true",
    hasMoved: pointers.size > 1,
  };
}

function continueGesture(event) {
  const previous = pointers.get(event.pointerId);
  if (!previous) return showTooltip(event);
  const position = getPosition(event);
  const measureDistance = (first, second) => Math.hypot(first[0] - second[0], first[1] - second[1]);
  gesture.hasMoved ||= measureDistance(position, gesture.start) > DRAG_THRESHOLD;
  if (!gesture.hasMoved) return;
  pointers.set(event.pointerId, position);
  getElement("tooltip").hidden = true;
  const other = [...pointers.values()].find((value) => value !== position);
  if (other) zoomCamera(measureDistance(position, other) / (measureDistance(previous, other) || 1), other);
  else if (gesture.isSelecting) {
    const [[left, top], [right, bottom]] = getCorners(position);
    getElement("region").hidden = false;
    getElement("region").style.inset = `${top}px ${camera.width - right}px ${camera.height - bottom}px ${left}px`;
  } else panCamera(previous[0] - position[0], previous[1] - position[1]);
}

function endGesture(event) {
  if (!pointers.delete(event.pointerId) || pointers.size) return;
  const position = getPosition(event);
  getElement("region").hidden = true;
  if (event.type === "pointercancel") return;
  if (gesture.hasMoved && gesture.isSelecting) {
    const bounds = getCorners(position).flatMap((corner) => camera.unproject(corner));
    getElement("select-region").ariaPressed = "false";
    navigate(formatExploreAddress({ region: bounds.map((value) => value.toFixed(4)).join() }));
  }
}

/** Open a name or a point. On pointerup, a tap's later click would reach the view that had opened under it. */
function handleMapClick(event) {
  if (!gesture) return;
  event.preventDefault();
  if (gesture.hasMoved) return;
  navigate(gesture.address ?? formatExploreAddress({ document: columns.id[pickDocument(gesture.start)] }));
}

const MAP_KEYS = {
  ArrowLeft: () => panCamera(-PAN_STEP, 0),
  ArrowRight: () => panCamera(PAN_STEP, 0),
  ArrowUp: () => panCamera(0, -PAN_STEP),
  ArrowDown: () => panCamera(0, PAN_STEP),
  "+": () => zoomCamera(ZOOM_STEP, undefined, { isAnimated: true }),
  "=": () => MAP_KEYS["+"](),
  "-": () => zoomCamera(1 / ZOOM_STEP, undefined, { isAnimated: true }),
  0: () => fitCamera(allRows),
};

export function initializeMap() {
  new ResizeObserver(resizeMap).observe(mapElement);
  mapElement.onpointerdown = startGesture;
  mapElement.onpointermove = continueGesture;
  mapElement.onpointerup = endGesture;
  mapElement.onclick = handleMapClick;
  mapElement.onpointercancel = endGesture;
  mapElement.onpointerleave = () => {
    getElement("tooltip").hidden = true;
  };
  mapElement.onwheel = (event) => {
    event.preventDefault();
    const factor = event.ctrlKey ? 5 : 1; // a touchpad's pinch has small steps
    zoomCamera(Math.exp(-event.deltaY * factor * WHEEL_ZOOM_RATE), getPosition(event));
  };
  mapElement.onkeydown = (event) => {
    if (!MAP_KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    MAP_KEYS[event.key]();
  };
  getElement("zoom-in").onclick = MAP_KEYS["+"];
  getElement("zoom-out").onclick = MAP_KEYS["-"];
  getElement("zoom-reset").onclick = MAP_KEYS[0];
  getElement("select-region").onclick = ({ target }) => {
    target.ariaPressed = String(target.ariaPressed !== "true");
  };
}
