// Creating elements and formatting numbers. A string always becomes a text node, never markup.

export function getElement(id) {
  return document.getElementById(id);
}

/** Replace an element's children. Arrays are flattened, and `false`, `null` and `undefined` are skipped. */
export function setChildren(element, ...children) {
  element.replaceChildren(...children.flat(2).filter((child) => child !== false && child != null));
  return element;
}

/** Create an element. `selector` is a tag name followed by class names, such as "p.note". */
export function createElement(selector, properties = {}, ...children) {
  const [tagName, ...classNames] = selector.split(".");
  const element = Object.assign(document.createElement(tagName), properties);
  if (classNames.length) element.className = classNames.join(" ");
  return setChildren(element, ...children);
}

export function createButton(selector, onclick, ...children) {
  return createElement(selector, { type: "button", onclick }, ...children);
}

/** Isolate a user's text, so that its direction doesn't reorder what is beside it. */
export function isolateText(...children) {
  return createElement("bdi", {}, ...children);
}

export function createSwatch(colour) {
  const swatch = createElement("span.swatch");
  swatch.style.background = `rgb(${colour})`;
  return swatch;
}

/** Fill a select element from [value, text] pairs, and hide it if it offers no choice. */
export function setOptions(select, options) {
  setChildren(
    select,
    options.map(([value, text]) => new Option(text, value)),
  );
  select.hidden = options.length < 2;
}

export function formatCount(count, noun) {
  const number = count.toLocaleString("en");
  return noun ? `${number} ${noun}${count === 1 ? "" : "s"}` : number;
}

export function formatPercent(fraction) {
  return `${Math.round(100 * fraction)}%`;
}

/** Return whether a key event is a shortcut, as opposed to typing or a command of the browser. */
export function isShortcut(event) {
  const isTyping = event.target.matches("input, select");
  return !(isTyping || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
}
