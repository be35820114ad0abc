// The topic tree, with the keyboard interaction of WAI-ARIA's tree pattern.
import { topicColours } from "./colours.js";
import { downloadCsv } from "./csv.js";
import { formatTopicPath, rootTopics, topics } from "./data.js";
import { createElement, createSwatch, formatCount, getElement, isolateText, setChildren } from "./dom.js";
import { formatExploreAddress } from "./router.js";

const expandedTopics = new Set();
let treeState = {};
let visibleTopics = [];

function listVisibleTopics(siblings) {
  const { topicCounts, topic: selected } = treeState;
  return siblings
    .filter((topic) => topicCounts[topic.index] || selected?.lineage.includes(topic))
    .sort((first, second) => topicCounts[second.index] - topicCounts[first.index])
    .flatMap((topic) => [topic, ...(expandedTopics.has(topic) ? listVisibleTopics(topic.children) : [])]);
}

function toggleTopic(topic) {
  if (!expandedTopics.delete(topic)) expandedTopics.add(topic);
  drawTree(topic);
}

function createTreeItem(topic) {
  const isSelected = topic === treeState.topic;
  const caret = createElement("span.caret", { ariaHidden: "true" });
  const item = createElement(
    "a",
    {
      href: formatExploreAddress({ topic: isSelected ? undefined : topic.id }),
      role: "treeitem",
      tabIndex: -1,
      ariaLevel: topic.lineage.length,
      ariaSelected: String(isSelected),
      ariaExpanded: topic.children.length ? String(expandedTopics.has(topic)) : null,
    },
    caret,
    createSwatch(topicColours[topic.index]),
    isolateText(topic.name),
    createElement("span.count", {}, formatCount(treeState.topicCounts[topic.index])),
  );
  item.style.setProperty("--level", topic.lineage.length - 1);
  caret.onclick = (event) => {
    if (!topic.children.length) return;
    event.preventDefault();
    toggleTopic(topic);
  };
  return item;
}

/** Draw the tree, with `currentTopic` as its one tab stop. */
function drawTree(currentTopic) {
  const tree = getElement("tree");
  const hadFocus = tree.contains(document.activeElement);
  visibleTopics = listVisibleTopics(rootTopics);
  setChildren(tree, visibleTopics.map(createTreeItem));
  const item = tree.children[Math.max(visibleTopics.indexOf(currentTopic), 0)];
  if (!item) return;
  item.tabIndex = 0;
  if (hadFocus) item.focus();
  else if (item.offsetTop < tree.scrollTop || item.offsetTop > tree.scrollTop + tree.clientHeight) {
    tree.scrollTop = item.offsetTop - tree.clientHeight / 3;
  }
}

function handleTreeKey(event) {
  const index = [...getElement("tree").children].indexOf(event.target);
  const topic = visibleTopics[index];
  if (!topic || event.altKey || event.metaKey) return;
  const isExpanded = expandedTopics.has(topic);
  const moveTo = (other) => drawTree(other ?? topic);
  const action = {
    ArrowDown: () => moveTo(visibleTopics[index + 1]),
    ArrowUp: () => moveTo(visibleTopics[index - 1]),
    Home: () => moveTo(visibleTopics[0]),
    End: () => moveTo(visibleTopics.at(-1)),
    ArrowRight: () => topic.children.length && (isExpanded ? moveTo(visibleTopics[index + 1]) : toggleTopic(topic)),
    ArrowLeft: () => (isExpanded ? toggleTopic(topic) : moveTo(topics[topic.parent])),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** Show each topic's number of matching documents, and expand the path to the selected `topic`. */
export function renderTree({ topicCounts, topic }) {
  if (!topics.length) return;
  if (topic !== treeState.topic) {
    for (const ancestor of topic?.lineage ?? []) if (ancestor.children.length) expandedTopics.add(ancestor);
  }
  const currentTopic = topic ?? treeState.topic;
  treeState = { topicCounts, topic };
  drawTree(currentTopic);
}

function downloadTopics() {
  const rows = topics.map((topic) => [
    topic.id,
    topics[topic.parent]?.id,
    topic.name,
    formatTopicPath(topic),
    topic.size,
    treeState.topicCounts[topic.index],
    topic.keywords.join(", "),
  ]);
  downloadCsv("topics.csv", [["topic_id", "parent_id", "name", "path", "size", "matches", "keywords"], ...rows]);
}

export function initializeTree() {
  if (!topics.length) return;
  getElement("tree").onkeydown = handleTreeKey;
  getElement("download-topics").onclick = downloadTopics;
  const wideScreen = matchMedia("(width >= 1100px)");
  wideScreen.onchange = () => {
    getElement("topics").open = wideScreen.matches;
  };
  wideScreen.onchange();
}
