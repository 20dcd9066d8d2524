// What happened at a step, in words, and what would have been better.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { percent } from "./figures.js";
import { retell, tell } from "./sentences.js";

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

/** @param {Decision} mistake @param {import("./viewer.js").ReplayViewer} replay */
function lesson({ seat, move_text, best_text, before, after }, replay) {
  const [name, played, better] = [replay.words.seat(seat), retell(move_text, replay), retell(best_text, replay)];
  const [high, low] = [before, after].map((chance) => percent(chance, before - after));
  return h(
    "div",
    { class: "lesson" },
    h(
      "p",
      {},
      h("strong", {}, t(`Better here: ${better}`, `更好的走法：${better}`)),
      t(` · ${high}`, ` · 胜率 ${high}`),
    ),
    h("p", {}, t(`${name} chose: ${played} · ${low}`, `${name}的选择：${played} · ${low}`)),
  );
}
