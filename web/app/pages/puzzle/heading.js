// The top of a puzzle that is one of several.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/title.js";

/** @param {import("./puzzle.js").Puzzle} puzzle @param {number} place From 0, or -1 if it is not among them. @param {number} count */
export function heading({ words }, place, count) {
  const title =
    place < 0 ? t("Puzzle", "题目") : t(`Puzzle ${place + 1} of ${count}`, `第 ${place + 1} 题，共 ${count} 题`);
  setTitle(title);
  return h("div", { class: "row spread" }, h("h1", {}, title), h("span", { class: "badge" }, words.say("name")));
}

export const preparing = () => h("p", { class: "soft", role: "status" }, t("Preparing the puzzle…", "正在准备题目……"));
