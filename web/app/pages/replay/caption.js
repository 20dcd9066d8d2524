// What happened at a step, in words, and what would have been better.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { percent } from "./figures.js";

/** @typedef {import("api").Decision} Decision */

/** @param {import("api").Event} event @param {import("../../core/words.js").Words} words */
export function tell({ happenings, reason }, words) {
  const sentences = happenings.map((it) => words.happening(it));
  if (reason) sentences.push(words.say("page.reason", { text: reason }));
  return sentences.join(words.say("sentence.separator")) || t("Nothing to see from here.", "此视角看不到变化。");
}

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
  return [ahead && lesson(ahead, words), h("p", {}, tell(event, words)), made && seeBetter(made)];
}

/** @param {Decision} mistake @param {import("../../core/words.js").Words} words */
function lesson({ seat, move, best, before, after }, words) {
  const [name, played, better] = [words.seat(seat), words.move(move), words.move(best)];
  const [high, low] = [before, after].map((chance) => percent(chance, before - after));
  return h(
    "div",
    { class: "lesson" },
    h(
      "p",
      {},
      h("strong", {}, t(`Better here: ${better}`, `更好的走法：${better}`)),
      t(` (${high} to win)`, `（胜率 ${high}）`),
    ),
    h("p", {}, t(`${name} chose: ${played} (${low})`, `${name}的选择：${played}（${low}）`)),
  );
}
