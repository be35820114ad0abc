// Finding words in text, regardless of case and of Latin accents.
import { allRows, columns, texts } from "./data.js";
import { createElement } from "./dom.js";

const ACCENTS = "[\\u0300-\\u036f]*";
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const PARTIAL_WORD_PENALTY = 5;
const MAX_HIGHLIGHT_COUNT = 500;

// Each letter's equivalents, such as "eéèêë".
const equivalents = new Map([["'", "'’"]]);
for (let codePoint = 0xc0; codePoint < 0x1f00; codePoint += 1) {
  const character = String.fromCodePoint(codePoint);
  const [base] = character.normalize("NFD");
  if (/[a-z]/.test(base)) equivalents.set(base, (equivalents.get(base) ?? base) + character);
}

function convertCharacter(character) {
  const base = character === "’" ? "'" : character.normalize("NFD")[0].toLowerCase();
  if (equivalents.has(base)) return `[${equivalents.get(base)}]${ACCENTS}`;
  return character === " " ? "\\s+" : character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
}

/** Convert a query to one regular expression for each word or "quoted phrase". */
export function parseQuery(query = "") {
  const terms = [...query.normalize().matchAll(/"([^"]*[^"\s][^"]*)"|(\S+)/g)].map((match) => match[1] ?? match[2]);
  return terms.map((term) => new RegExp([...term.replace(/\s+/g, " ")].map(convertCharacter).join(""), "iu"));
}

export function matchesAll(patterns, text) {
  return patterns.every((pattern) => pattern.test(text));
}

/** Return the cost of a pattern's first match, which is low for a whole word near the start. */
function computeMatchCost(pattern, text) {
  const match = pattern.exec(text);
  if (!match) return Infinity;
  const adjacent = [text[match.index - 1], text[match.index + match[0].length]];
  const partialCount = adjacent.filter((character) => character && WORD_CHARACTER.test(character)).length;
  return Math.log1p(match.index) + PARTIAL_WORD_PENALTY * partialCount;
}

let lastSearch = {};

/** Return each document's cost for a query: lower is more relevant, and Infinity is no match. */
export function searchDocuments(query) {
  if (lastSearch.query === query) return lastSearch.costs;
  const patterns = parseQuery(query);
  const costs = Float64Array.from(allRows, (row) => {
    const id = columns.id[row];
    if (id === query.trim()) return -1;
    let cost = 0;
    for (const pattern of patterns) {
      cost += Math.min(computeMatchCost(pattern, texts?.[row] ?? ""), computeMatchCost(pattern, id) + 1);
      if (cost === Infinity) break;
    }
    return cost;
  });
  lastSearch = { query, costs };
  return costs;
}

/** Split a text into strings and `mark` elements. */
export function highlightMatches(text, patterns) {
  if (!patterns.length) return [text];
  const pattern = new RegExp(`(${patterns.map(({ source }) => source).join("|")})`, "iu");
  const parts = text.split(pattern);
  const remainder = parts.splice(2 * MAX_HIGHLIGHT_COUNT).join("");
  return [...parts.map((part, index) => (index % 2 ? createElement("mark", {}, part) : part)), remainder];
}
