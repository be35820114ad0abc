// CSV downloads whose cells a spreadsheet doesn't evaluate.
import { createElement } from "./dom.js";

// The pattern of tiertuner.data.formulas, whose reader removes the apostrophe. Python's \s includes U+001C to U+001F.
// biome-ignore lint/suspicious/noControlCharactersInRegex: see above
const FORMULA_PATTERN = /^'*(?![+-]\p{Nd}*(?:\.\p{Nd}*)?$)[\p{White_Space}\x1c-\x1f]*[=+\-@]/u;
const BYTE_ORDER_MARK = "\ufeff"; // without it, Excel doesn't read UTF-8
const OBJECT_URL_LIFETIME_MS = 60_000;

function formatCell(value) {
  if (typeof value !== "string") return String(value ?? "");
  const text = FORMULA_PATTERN.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

function formatCsv(rows) {
  return rows.map((row) => `${row.map(formatCell).join(",")}\r\n`);
}

/** Download rows of cells, of which the first is the header. */
export function downloadCsv(fileName, rows) {
  const href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, ...formatCsv(rows)], { type: "text/csv" }));
  createElement("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}
