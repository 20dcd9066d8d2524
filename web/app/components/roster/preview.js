// What the server made of a list of people, for its sender to check.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @param {import("api").RosterImport} found @param {(cell: string, ticked: boolean) => unknown} tick */
export function namesAndNotes({ candidates, notes }, tick) {
  const names = candidates.map(({ cell, name, number, rating, club, included }) => {
    const box = h("input", { type: "checkbox", key: cell, checked: included, onchange: () => tick(cell, box.checked) });
    const more = [rating, club].filter(Boolean).join(" · ");
    const text = h(
      "span",
      {},
      number && [h("span", { class: "soft" }, number), " "],
      h("bdi", {}, name),
      more ? [" ", h("bdi", { class: "soft" }, more)] : undefined,
    );
    return h("li", {}, h("label", {}, box, text));
  });
  const remarks = notes.map((note) => h("li", {}, note));
  return [
    names.length > 0 && h("ul", { class: "found", "aria-label": t("Names found", "读到的名单") }, names),
    notes.length > 0 && h("ul", { class: "notes notice small", "aria-label": t("Notes", "提示") }, remarks),
  ];
}
