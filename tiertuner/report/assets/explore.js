// The explorer: one selection of documents, shown in the tree, on the map and in a list.
import { COLOURINGS, GREY, getClassColour, getClassFamily, getScoreColour, topicColours } from "./colours.js";
import { allRows, columns, countClasses, data, findLinks, getTopic, rowById, splitLabel, topics } from "./data.js";
import { decisions, saveDecisions, undoDecisions, watchDecisions } from "./decisions.js";
import { createFacts, createRelated, createText, createTopicPath, listCandidates } from "./detail.js";
import {
  createButton,
  createElement,
  createSwatch,
  formatCount,
  formatPercent,
  getElement,
  isolateText,
  setChildren,
  setOptions,
} from "./dom.js";
import { findDefaultOrder, ORDERS, SUBSETS, selectDocuments } from "./filters.js";
import { createItem, downloadDocuments } from "./list.js";
import { fitCamera, initializeMap, revealDocument, showScene } from "./map.js";
import { createPicker } from "./picker.js";
import { formatAddress, formatExploreAddress, navigate, readAddress } from "./router.js";
import { matchesAll, parseQuery } from "./search.js";
import { initializeTree, renderTree } from "./tree.js";

const PAGE_SIZE = 40;
const SEARCH_DELAY_MS = 150;
const MAX_CHIP_COUNT = 4;
const MAX_LEGEND_COUNT = 16;

let selection = null;
let openRow;
let searchTimer = 0;

function createChip(changes, colour, name, suffix = "") {
  const properties = { href: formatExploreAddress(changes), title: name };
  return createElement("a.chip", properties, colour && createSwatch(colour), isolateText(name), suffix);
}

function countTopics(rows) {
  const counts = new Uint32Array(topics.length);
  for (const row of topics.length ? rows : []) {
    for (const topic of getTopic(row).lineage) counts[topic.index] += 1;
  }
  return counts;
}

/** Show the active filters: in their controls, or as chips that remove them. */
function renderFilters(parameters) {
  const { filters, topic } = selection;
  const controls = { q: "search", label: "label-filter", only: "only-filter", sort: "sort" };
  for (const [name, id] of Object.entries(controls)) {
    if (name !== "q" || !searchTimer) getElement(id).value = parameters[name] ?? "";
  }
  getElement("sort").options[0].text = findDefaultOrder(parameters)[1];
  const chips = [...filters, ...(topic ? [["topic", `Topic: ${topic.name}`]] : [])]
    .filter(([name]) => !controls[name] || getElement(controls[name]).selectedIndex < 0)
    .map(([name, description]) => createChip({ [name]: undefined }, null, description, " ✕"));
  const href = formatAddress("explore", { colour: parameters.colour });
  const isFiltered = filters.length > 0 || topic !== undefined;
  setChildren(getElement("filters"), chips, isFiltered && createElement("a", { href }, "Clear"));
}

/** Describe the selected topic, the topics whose names match the query, and the selection's predicted labels. */
function renderSelection() {
  const { topic, patterns, rows } = selection;
  const isMatch = ({ name, keywords }) => patterns.length && matchesAll(patterns, `${name} ${keywords.join(" ")}`);
  const topicChips = topics
    .filter(isMatch)
    .sort(
      (first, second) =>
        matchesAll(patterns, second.name) - matchesAll(patterns, first.name) || second.size - first.size,
    )
    .slice(0, MAX_CHIP_COUNT)
    .map(({ id, index, name }) => createChip({ topic: id, q: undefined }, topicColours[index], name));
  const classChips = (rows.length < allRows.length ? countClasses(rows) : [])
    .slice(0, MAX_CHIP_COUNT)
    .filter(([, count]) => count >= 0.03 * rows.length)
    .map(([name, count]) =>
      createChip({ label: name }, getClassColour(name), name, formatPercent(count / rows.length)),
    );
  const createRow = (title, chips) =>
    chips.length > 0 && createElement("div.chips", {}, createElement("span.note", {}, title), chips);
  const parent = topics[topic?.parent];
  const keywords = topic?.keywords.join(", ");
  setChildren(
    getElement("selection"),
    parent &&
      createElement(
        "p.note",
        {},
        createTopicPath(parent, (id) => formatExploreAddress({ topic: id })),
      ),
    topic && [
      createElement("h2", { dir: "auto" }, topic.name),
      topic.summary ? createElement("p.note", { dir: "auto" }, topic.summary) : null,
      keywords && !topic.summary.includes(keywords) ? createElement("p.note", { dir: "auto" }, keywords) : null,
    ],
    createRow("Topics", topicChips),
    createRow("Predicted", classChips),
  );
}

function createResult(row) {
  return createItem(row, formatExploreAddress({ document: columns.id[row] }), { patterns: selection.patterns });
}

function showMoreResults() {
  const list = getElement("list");
  list.append(...selection.rows.slice(list.children.length, list.children.length + PAGE_SIZE).map(createResult));
  getElement("more").hidden = list.children.length >= selection.rows.length;
}

/** Create the listed items again, after their labels or the address that they extend have changed. */
function refreshResults() {
  const list = getElement("list");
  setChildren(list, selection.rows.slice(0, list.children.length).map(createResult));
}

/** Offer to label every selected document that has no label yet. */
function renderBulkForm() {
  const form = getElement("bulk-form");
  const rows = selection.rows.filter((row) => !decisions.has(columns.id[row]) && !(columns.givenLabel?.[row] >= 0));
  const documentCount = formatCount(rows.length, "document");
  const onSave = (label) => {
    saveDecisions(rows.map((row) => [columns.id[row], label]));
    const undoButton = createButton("button", () => undoDecisions().length && renderBulkForm(), "Undo");
    setChildren(form, createElement("p", {}, `Labelled ${documentCount} as `, isolateText(label), ". ", undoButton));
    undoButton.focus();
  };
  const note = createElement(
    "p.note",
    {},
    `This labels the ${documentCount} here without a given label or one of yours.`,
  );
  setChildren(form, note, rows.length > 0 && createPicker({ candidates: [], selected: [], onSave }));
}

function renderResults() {
  const { rows } = selection;
  getElement("result-count").textContent = formatCount(rows.length, "document");
  getElement("results").scrollTop = 0;
  Object.assign(getElement("bulk"), { open: false, hidden: !rows.length || rows.length === allRows.length });
  setChildren(getElement("list"));
  showMoreResults();
}

function renderLegend(colouring) {
  const legend = getElement("legend");
  if (colouring === "label") {
    const families = new Set(countClasses(selection.rows).map(([name]) => getClassFamily(name)));
    const chips = [...families]
      .slice(0, MAX_LEGEND_COUNT)
      .map((name) => createChip({ label: name }, getClassColour(name), name));
    const otherCount = families.size - chips.length;
    setChildren(legend, chips, otherCount > 0 && createElement("span.note", {}, `and ${otherCount} more`));
  } else if (colouring === "confidence" || colouring === "novelty") {
    const stops = [0, 0.25, 0.5, 0.6, 0.75, 1].map((score) => `rgb(${getScoreColour(score)}) ${100 * score}%`);
    const ramp = createElement("span.ramp");
    ramp.style.background = `linear-gradient(to ${colouring === "novelty" ? "left" : "right"}, ${stops})`;
    setChildren(legend, createElement("span.chip", {}, "0%", ramp, `100% ${colouring}`));
  } else setChildren(legend);
}

/** Return the address of the document that is `step` items from the open one in the list, if there is one. */
function formatAdjacentAddress(step) {
  const row = selection.rows[selection.rows.indexOf(openRow) + step];
  return row === undefined ? undefined : formatExploreAddress({ document: columns.id[row] });
}

function createLabelSection(row) {
  const id = columns.id[row];
  const decision = decisions.get(id);
  const onSave = (label) => {
    saveDecisions([[id, label]]);
    getElement("detail").querySelector(".labelling").focus();
  };
  const status = decision ? ["Your label: ", isolateText(decision)] : ["Choose a label"];
  const removeButton = decision && createButton("button", () => onSave(""), "Remove");
  return createElement(
    "section.labelling",
    { tabIndex: -1 },
    createElement("div.heading", {}, createElement("h3", {}, status), removeButton),
    createPicker({ candidates: listCandidates(row), selected: splitLabel(decision ?? ""), onSave }),
  );
}

function renderDetail(id) {
  const detail = getElement("detail");
  const previousRow = openRow;
  const hadFocus = detail.contains(document.activeElement);
  openRow = rowById.get(id);
  detail.hidden = id === undefined;
  getElement("results").inert = !detail.hidden;
  if (detail.hidden) {
    if (hadFocus) (getElement("list").querySelector(`[data-row="${previousRow}"]`) ?? getElement("explore")).focus();
    return;
  }
  const createLink = (href, text, key) =>
    href && createElement("a.button", { href }, text, createElement("kbd", {}, key));
  const navigation = createElement(
    "nav.heading",
    { ariaLabel: "Documents" },
    createLink(formatExploreAddress({}), "‹ List", "Esc"),
    createLink(formatAdjacentAddress(-1), "Previous", "K"),
    createLink(formatAdjacentAddress(1), "Next", "J"),
  );
  if (openRow === undefined) {
    setChildren(
      detail,
      navigation,
      createElement("p", {}, "This report has no document with the id ", isolateText(id)),
    );
    return;
  }
  const text = createText(openRow, selection.patterns);
  setChildren(detail, navigation, text, createFacts(openRow), createLabelSection(openRow), createRelated(openRow));
  if (openRow !== previousRow) detail.scrollTop = 0;
  if (openRow !== previousRow || hadFocus) detail.focus({ preventScroll: true });
  text[1].scrollTop = (text[1].querySelector("mark")?.offsetTop ?? 0) - text[1].clientHeight / 2;
  revealDocument(openRow);
}

export function renderExplore(parameters, { isEntering }) {
  const { document: id, colour, ...filterParameters } = parameters;
  const key = JSON.stringify(Object.entries(filterParameters).sort());
  const previous = selection;
  if (key !== previous?.key || (isEntering && parameters.only === "mine")) {
    selection = { ...selectDocuments(parameters), key, parameters, patterns: parseQuery(parameters.q) };
    selection.topicCounts = countTopics(selection.rowsInAnyTopic);
    renderResults();
    const { group, topic } = parameters;
    if (!previous || isEntering || topic !== previous.parameters.topic || group !== previous.parameters.group) {
      fitCamera(group && selection.rows.length ? selection.rows : (selection.topic?.rows ?? allRows));
    }
  } else if (isEntering || colour !== selection.colour) refreshResults();
  selection.colour = colour;
  const [colouring, , , getColour = () => GREY] = COLOURINGS.find(([name]) => name === colour) ?? COLOURINGS[0] ?? [];
  getElement("colour").value = colouring;
  renderFilters(parameters);
  renderSelection();
  renderTree(selection);
  renderLegend(colouring);
  renderDetail(id);
  showScene({ ...selection, getColour, openRow, linkedRows: [...findLinks(openRow).keys()] });
}

function submitSearch() {
  clearTimeout(searchTimer);
  const { view, parameters } = readAddress();
  const { value } = getElement("search");
  // One entry in the history for a search, and not one for each letter.
  const replace = Boolean(parameters.q) && parameters.document === undefined;
  if (view === "explore") navigate(formatExploreAddress({ q: value.trim() && value }), { replace });
  searchTimer = 0;
}

export function handleExploreKey(event) {
  const key = event.key.toLowerCase();
  const step = { j: 1, k: -1 }[key];
  const address = step && formatAdjacentAddress(step);
  if (address) navigate(address, { replace: openRow !== undefined });
  else if (key === "escape") navigate(formatExploreAddress({}));
}

export function initializeExplore() {
  const classNames = new Set(data.classes.flatMap((name) => [getClassFamily(name), name]));
  setOptions(getElement("label-filter"), [["", "Any label"], ...[...classNames].map((name) => [name, name])]);
  setOptions(getElement("only-filter"), [["", "All documents"], ...SUBSETS]);
  setOptions(getElement("sort"), [["", ""], ...ORDERS]);
  setOptions(getElement("colour"), COLOURINGS);
  for (const name of ["label", "only", "sort", "colour"]) {
    const select = getElement(`${name}-filter`) ?? getElement(name);
    const getOpenId = () => (name === "colour" ? columns.id[openRow] : undefined);
    select.onchange = () => navigate(formatExploreAddress({ [name]: select.value, document: getOpenId() }));
  }
  getElement("search").oninput = () => {
    clearTimeout(searchTimer);
    searchTimer = setTimeout(submitSearch, SEARCH_DELAY_MS);
  };
  getElement("search").onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    submitSearch();
    getElement("list").querySelector("a")?.focus();
  };
  getElement("more").onclick = showMoreResults;
  new IntersectionObserver(([entry]) => entry.isIntersecting && showMoreResults()).observe(getElement("more"));
  getElement("bulk").ontoggle = () => getElement("bulk").open && renderBulkForm();
  getElement("download-list").onclick = () => downloadDocuments("documents.csv", selection.rows);
  watchDecisions(() => {
    if (!selection || getElement("explore").hidden) return;
    refreshResults();
    getElement("detail").querySelector(".labelling")?.replaceWith(createLabelSection(openRow));
  });
  initializeTree();
  initializeMap();
}
