// Drawing the map's points into a pixel buffer, which is many times as fast as a canvas path for each.
import { GREY } from "./colours.js";
import { allRows, columns } from "./data.js";
import { getElement } from "./dom.js";

const POINT_OPACITY = 0.85;
const DIMMED_OPACITY = 0.16;
const MIN_RADIUS = 1;
const MAX_RADIUS = 5;
const RADIUS_PER_SPACING = 0.17;
const SMALL_SELECTION_SIZE = 300;
const SMALL_SELECTION_RADIUS = 3.5;
const GLOW_SCALE = 1 / 8;
const GLOW_RADIUS = 2; // in pixels of the glow's canvas
const MAX_DRAWN_LINK_COUNT = 300;

/** Return an antialiased disc, as the pixel offset and the opacity of each of its pixels. */
function createSprite(radius, opacity, imageWidth) {
  const extent = Math.ceil(radius);
  const offsets = [];
  const opacities = [];
  for (let y = -extent; y <= extent; y += 1) {
    for (let x = -extent; x <= extent; x += 1) {
      const coverage = Math.min(radius + 0.5 - Math.hypot(x, y), 1);
      if (coverage <= 0) continue;
      offsets.push(4 * (y * imageWidth + x));
      opacities.push(coverage * opacity);
    }
  }
  return { extent, offsets, opacities };
}

/** Draw layers of {rows, radius, opacity, getColour} on a canvas that has `scale` pixels per CSS pixel. */
function drawLayers(canvas, camera, scale, layers) {
  const width = Math.max(Math.round(camera.width * scale), 1);
  const height = Math.max(Math.round(camera.height * scale), 1);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  const pixels = image.data;
  for (const { rows, radius, opacity, getColour } of layers) {
    const { extent, offsets, opacities } = createSprite(radius * scale, opacity, width);
    for (const row of rows) {
      const x = Math.floor(camera.projectX(columns.x[row]) * scale);
      const y = Math.floor(camera.projectY(columns.y[row]) * scale);
      if (x < extent || y < extent || x >= width - extent || y >= height - extent) continue;
      const colour = getColour(row);
      for (let index = 0; index < offsets.length; index += 1) {
        const offset = 4 * (y * width + x) + offsets[index];
        const alpha = opacities[index] + (pixels[offset + 3] / 255) * (1 - opacities[index]);
        const weight = opacities[index] / alpha;
        pixels[offset] += weight * (colour[0] - pixels[offset]);
        pixels[offset + 1] += weight * (colour[1] - pixels[offset + 1]);
        pixels[offset + 2] += weight * (colour[2] - pixels[offset + 2]);
        pixels[offset + 3] = 255 * alpha;
      }
    }
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
}

function drawOpenDocument(canvas, camera, scale, { openRow, linkedRows, getColour }) {
  const context = canvas.getContext("2d");
  const project = (row) => [camera.projectX(columns.x[row]), camera.projectY(columns.y[row])];
  const drawDisc = (row, radius) => {
    context.beginPath();
    context.arc(...project(row), radius, 0, 2 * Math.PI);
    context.fillStyle = `rgb(${getColour(row)})`;
    context.fill();
    context.stroke();
  };
  const rows = linkedRows.slice(0, MAX_DRAWN_LINK_COUNT);
  context.save();
  context.scale(scale, scale);
  context.strokeStyle = getComputedStyle(canvas).color;
  context.globalAlpha = Math.min(0.5, 1.5 / Math.sqrt(rows.length));
  context.beginPath();
  for (const row of rows) {
    context.moveTo(...project(openRow));
    context.lineTo(...project(row));
  }
  context.stroke();
  context.globalAlpha = 1;
  for (const row of rows) drawDisc(row, 3.5);
  context.lineWidth = 3;
  drawDisc(openRow, 8);
  context.restore();
}

/** Draw the selected documents in colour over a glow, the others in grey, and the open one with its links. */
export function drawPoints(camera, scene) {
  const { rows, getColour } = scene;
  const spacing = (camera.size * camera.zoom ** 0.7) / Math.sqrt(allRows.length);
  const radius = Math.min(Math.max(RADIUS_PER_SPACING * spacing, MIN_RADIUS), MAX_RADIUS);
  const selectedRadius = Math.max(radius, rows.length < SMALL_SELECTION_SIZE ? SMALL_SELECTION_RADIUS : 0);
  const scale = Math.min(devicePixelRatio, 2);
  const dimmedRows = rows.length < allRows.length ? allRows : [];
  drawLayers(getElement("points"), camera, scale, [
    { rows: dimmedRows, radius, opacity: DIMMED_OPACITY, getColour: () => GREY },
    { rows, radius: selectedRadius, opacity: POINT_OPACITY, getColour },
  ]);
  const glowOpacity = Math.min(spacing / 40, 0.5);
  drawLayers(getElement("glow"), camera, GLOW_SCALE, [
    { rows, radius: GLOW_RADIUS / GLOW_SCALE, opacity: glowOpacity, getColour },
  ]);
  if (scene.openRow !== undefined) drawOpenDocument(getElement("points"), camera, scale, scene);
}
