// Downloading, sorting and shading the tables that the templates render.
import { downloadCsv } from "./csv.js";
import { createButton, getElement, setChildren } from "./dom.js";

function readCell(cell) {
  const { value, text } = cell.dataset;
  if (value === undefined) return text ?? cell.textContent;
  return value === "" ? null : Number(value);
}

function sortTable(table, header) {
  const sign = header.ariaSort === "ascending" ? -1 : 1;
  for (const cell of header.parentElement.cells) cell.ariaSort = null;
  header.ariaSort = sign > 0 ? "ascending" : "descending";
  const rows = [...table.tBodies[0].rows].sort((...pair) => {
    const [first, second] = pair.map((row) => readCell(row.cells[header.cellIndex]));
    if (first === null || second === null) return (first === null) - (second === null);
    return sign * (typeof first === "string" ? first.localeCompare(second) : first - second);
  });
  table.tBodies[0].append(...rows);
}

export function initializeTables() {
  for (const button of document.querySelectorAll("[data-download]")) {
    const table = getElement(button.dataset.download);
    button.onclick = () => {
      const rows = [...table.rows].map((row) => [...row.cells].map(readCell));
      downloadCsv(`${table.id}.csv`, rows);
    };
  }
  for (const header of document.querySelectorAll(".sortable thead th")) {
    const onClick = () => sortTable(header.closest("table"), header);
    setChildren(header, createButton("button", onClick, header.textContent));
  }
  for (const cell of document.querySelectorAll("[data-share]")) {
    cell.style.setProperty("--share", Math.sqrt(cell.dataset.share));
  }
}
