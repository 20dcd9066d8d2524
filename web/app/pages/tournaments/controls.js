// Pieces of the form that sets a tournament up.

import { h } from "../../core/dom.js";

/** @typedef {Partial<import("api").TournamentPlan>} Given The plan being edited, or nothing for a new one. */

/** @param {HTMLInputElement} input @param {string} label @param {string} hint */
export const explained = (input, label, hint) =>
  h(
    "label",
    { class: "check" },
    input,
    h("span", {}, h("strong", {}, label), h("span", { class: "soft small" }, hint)),
  );

/** @param {HTMLElement} label From `explained`. @param {{name: string, line: string}} wording */
export function reword(label, { name, line }) {
  label.querySelector("strong")?.replaceChildren(name);
  label.querySelector(".soft")?.replaceChildren(line);
}

/** What is hidden is disabled too, so that it cannot hold up the form. @param {HTMLElement} label @param {boolean} applies */
export function offer(label, applies) {
  label.hidden = !applies;
  label.querySelector("input, select")?.toggleAttribute("disabled", !applies);
}

/** @param {Record<string, string>} labels By value. @param {string | undefined} chosen */
export const menu = (labels, chosen) =>
  h(
    "select",
    {},
    Object.entries(labels).map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** @param {string} title @param {boolean} open @param {import("../../core/dom.js").Child[]} content */
export const folded = (title, open, ...content) =>
  h("details", { open }, h("summary", {}, title), h("div", { class: "stack" }, ...content));
