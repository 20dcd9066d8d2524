// A list of themes. Over a term there are dozens, so all but the first few are folded away.

import { h, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";

useStyles(import.meta.url, "./folding.css");

/** @param {HTMLElement[]} items @param {number} shown */
export function folded(items, shown) {
  const rest = items.slice(shown);
  if (rest.length < 2) return [h("ul", { class: "stack" }, items)];
  const summary = h("summary", {}, t(`${rest.length} more kinds of mistake`, `还有 ${rest.length} 类失误`));
  return [
    h("ul", { class: "stack" }, items.slice(0, shown)),
    h("details", { class: "more-themes" }, summary, h("ul", { class: "stack" }, rest)),
  ];
}
