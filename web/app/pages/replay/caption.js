// What happened at a step, in words, and what would have been better.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { bothMoves, reason, showExplanation, themeOf } from "./mistake.js";
import { tell } from "./sentences.js";

/** @typedef {import("api").Decision} Decision */

/**
 * @param {import("./viewer.js").ReplayViewer} replay @param {import("api").Event} event
 * @param {{made?: Decision, ahead?: Decision}} mistakes The one that this step was, and the one about to be made.
 */
export function caption(replay, event, { made, ahead } = {}) {
  const { words } = replay;
  const seeBetter = (/** @type {Decision} */ mistake) =>
    h(
      "button",
      { class: "button small", key: "better", onclick: () => replay.showMistake(mistake) },
      h("span", { class: "mistake-mark", "aria-hidden": "true" }),
      t("A mistake: see the better move", "这步是失误：看看更好的走法"),
    );
  return [ahead && lesson(ahead, replay), h("p", {}, tell(event, words)), made && seeBetter(made)];
}

/** The caption has a few lines only, so the whole of it is a tap away. @param {Decision} mistake @param {import("./viewer.js").ReplayViewer} replay */
function lesson(mistake, replay) {
  const [better, played] = bothMoves(mistake, replay);
  const onclick = () => showExplanation(mistake, replay);
  return h(
    "div",
    { class: "lesson" },
    h(
      "div",
      { class: "title" },
      h("strong", { class: "bad" }, themeOf(mistake, replay)),
      h("button", { class: "button small", key: "explain", onclick }, t("In full", "详解")),
    ),
    better,
    reason(mistake, replay),
    played,
  );
}
