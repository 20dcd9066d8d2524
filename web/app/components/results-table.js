// A table of results, and the buttons that save one as a file.

import { download, h, useStyles } from "../core/dom.js";
import { action } from "./dialogs.js";

useStyles(import.meta.url, "./results-table.css");

/** @param {string} label @param {import("../core/dom.js").Child[]} headings @param {HTMLElement[]} rows */
export function resultsTable(label, headings, rows) {
  const table = h("table", {}, h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, rows));
  return h("div", { class: "results-table", tabindex: 0, role: "group", "aria-label": label }, table);
}

/** @param {import("../core/dom.js").Child} label @param {string} [look] `who` is the column of names. */
export const column = (label, look) => h("th", { scope: "col", class: look }, label);

/** @param {string} label @param {string} name The file's. @param {() => Promise<Blob>} read */
export const exporter = (label, name, read) =>
  h("button", { class: "button small", key: name, onclick: action(async () => download(name, await read())) }, label);
