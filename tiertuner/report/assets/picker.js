// Choosing a label: one of the likeliest classes, any class by typing part of its name, or a new class.
import { getClassColour } from "./colours.js";
import { data, joinClasses, splitLabel } from "./data.js";
import { decisions } from "./decisions.js";
import { createButton, createElement, createSwatch, formatPercent, isolateText, setChildren } from "./dom.js";
import { matchesAll, parseQuery } from "./search.js";

const MAX_OPTION_COUNT = 9;

/** List the classes that match what was typed, the closest first, and then a new class of that name. */
function findOptions(typedText) {
  const names = [...new Set([...data.classes, ...[...decisions.values()].flatMap(splitLabel)])];
  const patterns = parseQuery(typedText);
  const matches = names.filter((name) => matchesAll(patterns, name));
  const isEqual = (name) => name.toLowerCase() === typedText.toLowerCase();
  const criteria = [
    (name) => name === typedText,
    isEqual,
    (name) => name.toLowerCase().startsWith(typedText.toLowerCase()),
    (name) => name.toLowerCase().includes(typedText.toLowerCase()),
    () => true,
  ];
  const getRank = (name) => criteria.findIndex((criterion) => criterion(name));
  matches.sort((first, second) => getRank(first) - getRank(second) || first.length - second.length);
  const options = matches.slice(0, MAX_OPTION_COUNT - 1).map((name) => ({ name }));
  return names.some(isEqual) ? options : [...options, { name: typedText, note: "new class" }];
}

/**
 * Create a label picker.
 *
 * `candidates` are the first options, each a {name, probability, note}. `selected` lists the classes that start
 * selected. With one label per document, choosing an option calls `onSave(label)`; with several it toggles the class,
 * and `save` calls it. Returns the element, with the methods `choose(index)`, `save()` and `focusInput()`.
 */
export function createPicker({ candidates, selected, onSave, hasShortcuts = false }) {
  const isMultiLabel = data.labelSeparator !== null;
  const selection = new Set(selected);
  const list = createElement("div.options");
  const input = createElement("input", {
    type: "text",
    dir: "auto",
    autocomplete: "off",
    placeholder: `${candidates.length ? "Another" : "A"} class, or a new one${hasShortcuts ? " (C)" : ""}`,
    ariaLabel: "Class name",
  });
  let options = [];
  let activeIndex = 0;

  function save() {
    if (selection.size) onSave(joinClasses([...selection]));
    else input.focus();
  }

  function choose(index) {
    const name = options[index]?.name;
    if (name === undefined) return;
    if (!isMultiLabel) return onSave(name);
    const isTyped = input.value !== "";
    const hadFocus = list.contains(document.activeElement);
    for (const part of splitLabel(name)) {
      if (isTyped || !selection.delete(part)) selection.add(part.trim());
    }
    input.value = "";
    renderOptions();
    if (hadFocus) (isTyped ? input : list.children[index])?.focus();
  }

  function createOption({ name, probability, note }, index, isTyped) {
    const button = createButton(
      isTyped && index === activeIndex ? "button.option.active" : "button.option",
      () => choose(index),
      hasShortcuts && !isTyped && index < MAX_OPTION_COUNT && createElement("kbd", {}, String(index + 1)),
      createSwatch(getClassColour(name)),
      isolateText(name),
      note ? createElement("span.tag", {}, note) : null,
      probability !== undefined && createElement("span.probability", {}, formatPercent(probability)),
    );
    button.ariaPressed = String(selection.has(name));
    button.style.setProperty("--share", probability ?? 0);
    return button;
  }

  function renderOptions() {
    const typedText = input.value.trim();
    const addedNames = [...selection].filter((name) => !candidates.some((candidate) => candidate.name === name));
    options = typedText ? findOptions(typedText) : [...candidates, ...addedNames.map((name) => ({ name }))];
    setChildren(
      list,
      options.map((option, index) => createOption(option, index, typedText !== "")),
    );
  }

  input.oninput = () => {
    activeIndex = 0;
    renderOptions();
  };
  input.onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") {
      if (input.value.trim()) choose(activeIndex);
      else if (isMultiLabel) save();
    } else if (event.key === "Escape") {
      input.value = "";
      input.blur();
      renderOptions();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      activeIndex = (activeIndex + (event.key === "ArrowDown" ? 1 : options.length - 1)) % options.length;
      renderOptions();
    } else return;
    event.preventDefault();
  };
  renderOptions();
  const saveButton = isMultiLabel && !hasShortcuts && createButton("button.primary", save, "Save these labels");
  const element = createElement("div.picker", {}, input, list, saveButton);
  return Object.assign(element, { choose, save, focusInput: () => input.focus() });
}
