// Finding one's way in long rules: a box that searches them, and a menu of their sections.

import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** What is shown or hidden as one: a section of prose, or a card, a piece or a term of the reference. */
const ENTRIES = ".prose > section, :scope > section > dl > div, :scope > section > ul > li";
const NAMES = "h2, h3, dt, strong";

/** Without case, accents or spaces, so that "baonue" finds Baonüe. @param {string | null} text */
const folded = (text) =>
  (text ?? "")
    .normalize("NFD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();

/** @param {HTMLElement} rules Its sections, each with a heading, stay as they are from now on. */
export function finder(rules) {
  const sections = [...rules.querySelectorAll("section")];
  const entries = [.../** @type {NodeListOf<HTMLElement>} */ (rules.querySelectorAll(ENTRIES))].map((element) => ({
    element,
    names: [...element.querySelectorAll(NAMES)].map((name) => folded(name.textContent)),
    text: folded(element.textContent),
  }));
  const label = t("Search the rules", "搜索规则");
  const box = h("input", { type: "search", "aria-label": label, placeholder: label, oninput: () => search(false) });
  const contents = t("Contents", "目录");
  const menu = h(
    "select",
    { "aria-label": contents, onchange: jump },
    h("option", {}, contents),
    sections.map((section) => h("option", {}, section.querySelector("h2")?.textContent)),
  );
  const found = h("div", { class: "row found", role: "status" });

  /** What has that name comes first, and what only mentions it is a tap away. @param {boolean} withMentions */
  function search(withMentions) {
    const sought = folded(box.value);
    const mentioning = entries.filter(({ text }) => text.includes(sought));
    const named = mentioning.filter(({ names }) => names.some((name) => name.includes(sought)));
    const shown = new Set(sought && named.length && !withMentions ? named : mentioning);
    for (const entry of entries) entry.element.hidden = !shown.has(entry);
    for (const part of /** @type {HTMLCollectionOf<HTMLElement>} */ (rules.children)) {
      part.hidden = sought !== "" && ![...shown].some(({ element }) => part.contains(element));
    }
    const more = mentioning.length - shown.size;
    const widen = t(`Show ${more} more that mention it`, `显示另外 ${more} 条提到它的`);
    redraw(
      found,
      sought !== "" &&
        h(
          "span",
          { class: "soft" },
          shown.size ? t(`Found: ${shown.size}`, `找到 ${shown.size} 条`) : t("Nothing matches.", "没有找到。"),
        ),
      more > 0 && h("button", { class: "button small", onclick: () => search(true) }, widen),
    );
    if (!sought) return;
    menu.selectedIndex = 0;
    // A phone's keyboard leaves room only at the top.
    found.scrollIntoView();
  }

  function jump() {
    const section = sections[menu.selectedIndex - 1];
    box.value = "";
    search(false);
    section?.scrollIntoView();
  }

  return [h("div", { class: "finder", role: "search" }, box, menu), found];
}
