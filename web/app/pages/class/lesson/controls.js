// Small parts of the assignment form.

import { h, redraw } from "../../../core/dom.js";

/** @typedef {[value: string | number, label: string][]} Choices */

/**
 * Gives `select` these choices. It keeps its value if that is among them, and else takes `fallback`.
 * @param {HTMLSelectElement} select @param {Choices} choices @param {string | number} fallback
 */
export function offer(select, choices, fallback) {
  const kept = choices.some(([value]) => String(value) === select.value) ? select.value : String(fallback);
  redraw(
    select,
    choices.map(([value, label]) => h("option", { value, selected: String(value) === kept }, label)),
  );
  return select;
}

/** A part of a form that is neither seen nor validated unless it applies. @param {HTMLFieldSetElement} part @param {boolean} applies */
export function apply(part, applies) {
  part.hidden = part.disabled = !applies;
}

/** @param {import("../../../core/dom.js").Child[]} content */
export const part = (...content) => h("fieldset", {}, ...content);

/** @type {(first: number, last: number) => number[]} */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, place) => first + place);
