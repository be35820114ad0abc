// Start-up, the colour scheme, and switching between views.
import { loadDecisions } from "./decisions.js";
import { getElement, isShortcut } from "./dom.js";
import { handleExploreKey, initializeExplore, renderExplore } from "./explore.js";
import { requestDraw } from "./map.js";
import { handleReviewKey, initializeReview, renderReview } from "./review.js";
import { formatAddress, formatExploreAddress, navigate, startRouter } from "./router.js";
import { initializeTables } from "./tables.js";

const THEME_KEY = "tiertuner:theme";
const views = [...document.querySelectorAll(".view")];
const viewLinks = new Map([...document.querySelectorAll("header nav a")].map((link) => [link.hash.slice(2), link]));
const scrollOffsets = new Map();
let currentView;

function showView({ view: name, parameters }) {
  const view = views.find(({ id }) => id === name) ?? views[0];
  const isEntering = view !== currentView;
  if (isEntering) {
    scrollOffsets.set(currentView, scrollY);
    currentView = view;
    for (const other of views) other.hidden = other !== view;
    for (const [id, link] of viewLinks) link.ariaCurrent = id === view.id ? "page" : null;
    if (document.hasFocus()) view.focus({ preventScroll: true });
    scrollTo(0, view.matches(".page") ? (scrollOffsets.get(view) ?? 0) : 0);
  }
  if (view.id === "explore") {
    viewLinks.get("explore").href = formatAddress("explore", parameters); // its tab returns to this selection
    renderExplore(parameters, { isEntering });
  }
  if (view.id === "review") renderReview(parameters);
}

function handleKey(event) {
  if (!isShortcut(event)) return;
  if (event.key === "/") {
    event.preventDefault();
    navigate(formatExploreAddress({}));
    getElement("search").focus();
    getElement("search").select();
  } else if (currentView.id === "explore") handleExploreKey(event);
  else if (currentView.id === "review") handleReviewKey(event);
}

/** Follow the system's colour scheme, until the user chooses one. */
function initializeTheme() {
  const { style } = document.documentElement;
  const systemScheme = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (style.colorScheme ? style.colorScheme === "dark" : systemScheme.matches);
  const refresh = () => {
    getElement("theme").ariaPressed = String(isDark());
    requestDraw();
  };
  const useStorage = (action) => {
    try {
      return action(localStorage);
    } catch {
      return null; // without storage, the choice lasts until the page is closed
    }
  };
  style.colorScheme = useStorage((storage) => storage.getItem(THEME_KEY)) ?? "";
  systemScheme.onchange = refresh;
  getElement("theme").onclick = () => {
    style.colorScheme = isDark() ? "light" : "dark";
    useStorage((storage) => storage.setItem(THEME_KEY, style.colorScheme));
    refresh();
  };
  refresh();
}

history.scrollRestoration = "manual";
initializeTheme();
loadDecisions();
initializeTables();
initializeExplore();
initializeReview();
addEventListener("keydown", handleKey);
startRouter(showView);
document.body.dataset.state = "ready";
