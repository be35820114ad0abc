// The labels that the user has entered. Each has its own localStorage entry, so two tabs never overwrite each other's.
import { downloadCsv } from "./csv.js";
import { data } from "./data.js";
import { getElement } from "./dom.js";

const STORAGE_PREFIX = `tiertuner:${data.storageKey}:`;

/** The label of each document id. Change it only with `saveDecisions`. */
export const decisions = new Map();
const decisionListeners = [];
const undoStack = [];
let hasUnstoredChanges = false;

function applyChanges(changes) {
  for (const [id, label] of changes) {
    if (label) decisions.set(id, label);
    else decisions.delete(id);
  }
  for (const listener of decisionListeners) listener();
}

function storeChanges(changes) {
  try {
    for (const [id, label] of changes) {
      if (label) localStorage.setItem(STORAGE_PREFIX + id, label);
      else localStorage.removeItem(STORAGE_PREFIX + id);
    }
  } catch {
    hasUnstoredChanges = true; // storage is disabled or full
    getElement("storage-warning").hidden = false;
  }
  applyChanges(changes);
}

/** Apply [id, label] pairs as one step that can be undone. An empty label removes the decision. */
export function saveDecisions(changes) {
  undoStack.push(changes.map(([id]) => [id, decisions.get(id)]));
  storeChanges(changes);
}

/** Undo the last step, and return the ids that it had changed. */
export function undoDecisions() {
  const changes = undoStack.pop() ?? [];
  storeChanges(changes);
  return changes.map(([id]) => id);
}

export function canUndo() {
  return undoStack.length > 0;
}

export function watchDecisions(listener) {
  decisionListeners.push(listener);
}

/** Download the file that `tiertuner update` takes. */
export function downloadDecisions() {
  downloadCsv("labels.csv", [["id", "label"], ...decisions]);
  hasUnstoredChanges = false;
}

export function loadDecisions() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
    applyChanges(keys.sort().map((key) => [key.slice(STORAGE_PREFIX.length), localStorage.getItem(key)]));
  } catch {
    // Storage is disabled. The warning appears with the first decision.
  }
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(STORAGE_PREFIX)) applyChanges([[key.slice(STORAGE_PREFIX.length), newValue]]);
  });
  addEventListener("beforeunload", (event) => {
    if (hasUnstoredChanges) event.preventDefault();
  });
}
