// The review queue: accepting or correcting one document after another.
import { downloadCsv } from "./csv.js";
import { columns, data, rowById, splitLabel, texts } from "./data.js";
import { canUndo, decisions, downloadDecisions, saveDecisions, undoDecisions, watchDecisions } from "./decisions.js";
import { createFacts, createRelated, createText, listCandidates } from "./detail.js";
import { createButton, createElement, formatCount, getElement, isolateText, setChildren } from "./dom.js";
import { createItem } from "./list.js";
import { createPicker } from "./picker.js";
import { formatAddress, navigate } from "./router.js";

const MAX_OTHER_LABEL_COUNT = 100;
const REASONS = {
  uncertain: ["uncertain", "The model is unsure of this one."],
  suspect_label: ["suspect label", "The given label looks wrong."],
  novel: ["novel", "This resembles no labelled document. It may need a new class."],
};

const queue = data.queue.map(([id, reason, suggestion]) => ({ id, reason, suggestion, row: rowById.get(id) }));
const queueIds = new Set(queue.map(({ id }) => id));
let currentItem;
let currentPicker;

/** Go to a document of the queue. The queue has one entry in the history, so that Back leaves it. */
function goToItem(item) {
  navigate(formatAddress("review", { document: item?.id }), { replace: true });
}

function stepQueue(step) {
  const item = queue[(currentItem ? queue.indexOf(currentItem) : queue.length) + step];
  if (item) goToItem(item);
}

function announce(...message) {
  setChildren(getElement("review-status"), message);
}

function decideItem(item, label) {
  saveDecisions([[item.id, label]]);
  announce("Saved ", isolateText(label), " for ", isolateText(item.id));
  const index = queue.indexOf(item);
  goToItem([...queue.slice(index), ...queue.slice(0, index)].find(({ id }) => !decisions.has(id)));
}

function undoStep() {
  const ids = undoDecisions();
  if (!ids.length) return;
  announce(`Undid ${formatCount(ids.length, "label")}`);
  if (ids.length === 1 && queueIds.has(ids[0])) goToItem(queue.find(({ id }) => id === ids[0]));
}

function createAction(selector, onClick, text, key) {
  return createButton(selector, onClick, text, createElement("kbd", {}, key));
}

function createDecisionPane(item) {
  const decision = decisions.get(item.id);
  const suggestedNames = splitLabel(item.suggestion);
  currentPicker = createPicker({
    candidates: listCandidates(item.row, suggestedNames),
    selected: decision ? splitLabel(decision) : suggestedNames,
    onSave: (label) => decideItem(item, label),
    hasShortcuts: true,
  });
  const removeButton = createButton("button", () => saveDecisions([[item.id, ""]]), "Remove");
  return createElement(
    "div.decision",
    {},
    createElement("h3", {}, REASONS[item.reason]?.[1] ?? item.reason),
    decision && createElement("p.decided", {}, "✓ Your label: ", isolateText(decision), " ", removeButton),
    currentPicker,
    createElement(
      "div.actions",
      {},
      createAction("button.primary", currentPicker.save, "Accept", "Enter"),
      createAction("button", () => stepQueue(1), "Skip", "J"),
      createAction("button", () => stepQueue(-1), "Previous", "K"),
    ),
    createFacts(item.row),
  );
}

function renderItem() {
  const pane = getElement("review-item");
  const hadFocus = pane.contains(document.activeElement);
  if (currentItem) {
    const text = createElement("div.reading", {}, createText(currentItem.row));
    const related = createElement("div.related", {}, createRelated(currentItem.row));
    setChildren(pane, text, createDecisionPane(currentItem), related);
  } else {
    const heading = createElement("h2", {}, queue.length ? "The queue is done." : "This model has no review queue.");
    const link = createElement("a", { href: formatAddress("explore") }, "Explore");
    const advice = createElement("p", {}, "You can label any document in ", link, ". Then download your labels.");
    setChildren(pane, createElement("div.reading", {}, heading, advice));
  }
  if (hadFocus) getElement("review").focus({ preventScroll: true });
}

function renderQueue() {
  const items = queue.map((item) => {
    const note = REASONS[item.reason]?.[0] ?? item.reason;
    const element = createItem(item.row, formatAddress("review", { document: item.id }), { note });
    element.firstChild.ariaCurrent = String(item === currentItem);
    return element;
  });
  const hadFocus = getElement("queue").contains(document.activeElement);
  setChildren(getElement("queue"), items);
  if (hadFocus) getElement("review").focus({ preventScroll: true });
  const pane = getElement("review-lists");
  const top = items[queue.indexOf(currentItem)]?.offsetTop ?? 0;
  if (top < pane.scrollTop || top > pane.scrollTop + 0.8 * pane.clientHeight)
    pane.scrollTop = top - pane.clientHeight / 3;

  const otherIds = [...decisions.keys()].filter((id) => !queueIds.has(id));
  const rows = otherIds
    .filter((id) => rowById.has(id))
    .slice(0, MAX_OTHER_LABEL_COUNT)
    .map((id) => rowById.get(id));
  getElement("other-labels").hidden = !otherIds.length;
  setChildren(
    getElement("other-list"),
    rows.map((row) => createItem(row, formatAddress("explore", { only: "mine", document: columns.id[row] }))),
  );
  const remainder = otherIds.length - rows.length;
  getElement("other-remainder").textContent = remainder ? `The download has ${formatCount(remainder)} more.` : "";
}

function renderProgress() {
  const doneCount = queue.filter(({ id }) => decisions.has(id)).length;
  const progress = queue.length ? `${doneCount} of ${queue.length} reviewed` : "";
  const otherCount = decisions.size - doneCount;
  const others = otherCount ? formatCount(otherCount, "other label") : "";
  getElement("review-count").textContent = [progress, others].filter(Boolean).join(", ");
  Object.assign(getElement("review-progress"), { max: queue.length || 1, value: doneCount, hidden: !queue.length });
  Object.assign(getElement("review-badge"), {
    textContent: `✓ ${formatCount(decisions.size)}`,
    hidden: !decisions.size,
  });
  getElement("undo").disabled = !canUndo();
  getElement("download-labels").disabled = !decisions.size;
  getElement("remove-labels").hidden = !decisions.size;
}

export function renderReview(parameters) {
  currentItem = queue.find(({ id }) => id === parameters.document) ?? queue.find(({ id }) => !decisions.has(id));
  if (currentItem && currentItem.id !== parameters.document) return goToItem(currentItem);
  renderItem();
  renderQueue();
  getElement("review-item").scrollTop = 0;
  scrollTo(0, 0);
}

export function handleReviewKey(event) {
  const key = event.key.toLowerCase();
  if (key === "enter" && event.target.closest("a, button")) return;
  const moves = { j: () => stepQueue(1), k: () => stepQueue(-1), u: undoStep };
  const edits = currentItem && {
    enter: currentPicker.save,
    c: currentPicker.focusInput,
    ...(/^[1-9]$/.test(key) && { [key]: () => currentPicker.choose(key - 1) }),
  };
  const action = moves[key] ?? edits?.[key];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || key === "j" || key === "k") action(); // a held key must not label unread documents
}

function downloadQueue() {
  const rows = queue.map(({ id, reason, suggestion, row }) => [
    id,
    reason,
    suggestion,
    decisions.get(id),
    texts?.[row],
  ]);
  downloadCsv("review.csv", [["id", "reason", "suggested_label", "label", "text"], ...rows]);
}

export function initializeReview() {
  getElement("undo").onclick = undoStep;
  getElement("download-labels").onclick = downloadDecisions;
  getElement("download-queue")?.addEventListener("click", downloadQueue);
  getElement("remove-labels").onclick = () => {
    if (!confirm(`Remove your ${formatCount(decisions.size, "label")} from this browser?`)) return;
    saveDecisions([...decisions.keys()].map((id) => [id, ""]));
    goToItem(queue[0]);
  };
  watchDecisions(() => {
    renderProgress();
    if (getElement("review").hidden) return;
    renderItem();
    renderQueue();
  });
  renderProgress();
}
