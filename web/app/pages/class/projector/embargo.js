// The warning before the room is shown a deal that some are still playing.

import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";

/** Resolves if the teacher goes on. @param {HTMLElement} root @param {string} classId */
export function warnOfEmbargo(root, classId) {
  const why = t(
    "Every pupil in this exercise has the same cards and dice. Whatever this table has turned up, the room will see, and those still playing will know what is coming.",
    "这道题里，每名学生的牌和骰子都相同。这一桌已经翻开的内容，全班都会看到，还在下的学生就会提前知道。",
  );
  return new Promise((onclick) => {
    const choices = h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: `#/class/${classId}/lesson` }, t("Back to the lesson", "返回课堂")),
      h("button", { class: "button", onclick }, t("Project it anyway", "仍要投屏")),
    );
    const title = h("h1", {}, t("Others are still playing this deal", "还有学生在下这道题"));
    redraw(root, h("section", { class: "panel stack narrow" }, title, h("p", {}, why), choices));
  });
}
