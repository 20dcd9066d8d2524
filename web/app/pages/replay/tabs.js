// Panels that take turns in one place.

import { h } from "../../core/dom.js";

/** @typedef {{label: string, element: HTMLElement, opened?: () => void}} Tab */

/** @param {Tab[]} all */
export function tabs(all) {
  const buttons = all.map((tab) => h("button", { onclick: () => choose(tab) }, tab.label));
  /** @param {Tab} chosen */
  function choose(chosen) {
    all.forEach((tab, place) => {
      tab.element.hidden = tab !== chosen;
      buttons[place].ariaPressed = String(tab === chosen);
    });
    chosen.opened?.();
  }
  choose(all[0]);
  return h(
    "div",
    { class: "tabs panel" },
    h("div", { class: "tab-bar" }, buttons),
    all.map((tab) => tab.element),
  );
}
