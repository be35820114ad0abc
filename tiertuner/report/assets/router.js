// The state of a view is its address, such as #/explore?topic=3&document=a, so that Back and bookmarks work.

let renderView = () => {};
let renderedHash = null;

export function readAddress() {
  const [, view = "", query = ""] = location.hash.match(/^#\/(\w*)\??(.*)$/) ?? [];
  return { view, parameters: Object.fromEntries(new URLSearchParams(query)) };
}

/** Format an address. A parameter that is `undefined` or empty is omitted. */
export function formatAddress(view, parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => (value ?? "") !== ""));
  return `#/${view}${query.size ? "?" : ""}${query}`;
}

/** Format the explorer's address with some parameters changed. From another view, it has those alone. */
export function formatExploreAddress(changes) {
  const { view, parameters } = readAddress();
  return formatAddress("explore", { ...(view === "explore" && parameters), document: undefined, ...changes });
}

function renderAddress() {
  if (location.hash === renderedHash) return;
  renderedHash = location.hash;
  renderView(readAddress());
}

/** Go to an address, and render it at once, so that the next key press finds the new state. */
export function navigate(address, { replace = false } = {}) {
  const url = location.href.split("#")[0] + address;
  if (replace) location.replace(url);
  else location.assign(url);
  renderAddress();
}

export function startRouter(render) {
  renderView = render;
  addEventListener("hashchange", renderAddress);
  // In a notebook's frame, a link would otherwise resolve against the notebook's own address.
  addEventListener("click", (event) => {
    const address = event.target.closest("a")?.getAttribute("href");
    if (!address?.startsWith("#") || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    navigate(address);
  });
  renderAddress();
}
