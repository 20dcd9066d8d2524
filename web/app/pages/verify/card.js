// The card that holds a verdict on a file, here and in the pages that work offline.

import { h } from "../../core/dom.js";

/** @typedef {import("./checks.js").Line} Line */

const SIGNS = { passed: "✓", failed: "✗", skipped: "–", noted: "!" };

/** @param {Line["result"]} result */
export const sign = (result) => h("span", { class: "sign", "aria-hidden": "true" }, SIGNS[result]);

/** @param {{name: string}} file @param {Line["result"]} tone @param {string} title @param {import("../../core/dom.js").Child[]} content */
export function card({ name }, tone, title, ...content) {
  const heading = h("div", {}, h("h2", {}, title), h("p", { class: "soft small" }, name));
  return h(
    "section",
    { class: "panel stack verdict", "data-result": tone },
    h("header", {}, sign(tone), heading),
    ...content,
  );
}

/** @param {Line[]} lines */
export function checklist(lines) {
  const item = (/** @type {Line} */ { check, result, text }) =>
    h("li", { "data-check": check, "data-result": result }, sign(result), text);
  return h("ul", {}, lines.map(item));
}
