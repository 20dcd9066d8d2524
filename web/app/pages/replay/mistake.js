// One mistake, explained.

import { ask } from "../../components/dialogs.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { puzzleRoute } from "../puzzle/routes.js";
import { percent } from "./figures.js";
import { lineOfPlay } from "./line.js";
import { retell } from "./sentences.js";

/**
 * @typedef {import("api").Decision} Decision
 * @typedef {import("./viewer.js").ReplayViewer} ReplayViewer
 */

/** @param {Decision} mistake @param {ReplayViewer} replay */
export const themeOf = ({ theme }, { words }) => words.say(`theme.${theme ?? "other"}`);

/** @param {Decision} mistake @param {ReplayViewer} replay */
export const reason = ({ why }, replay) => why && h("p", {}, retell(why, replay));

/** The better move, and the one that was made. @param {Decision} mistake @param {ReplayViewer} replay */
export function bothMoves({ seat, move_text, best_text, before, after, judged_by }, replay) {
  const [name, played, better] = [replay.words.seat(seat), retell(move_text, replay), retell(best_text, replay)];
  /** The chances say nothing of a move that was judged by what it gave away. @param {number} chance */
  const worth = (chance) => {
    const figure = percent(chance, before - after);
    return judged_by !== "material" && h("span", { class: "worth" }, t(` · ${figure} to win`, ` · 胜率 ${figure}`));
  };
  return [
    h("p", {}, h("strong", {}, t(`Better here: ${better}`, `更好的走法：${better}`)), worth(before)),
    h("p", {}, t(`${name} chose: ${played}`, `${name}的选择：${played}`), worth(after)),
  ];
}

/**
 * All that is known of it, and what can be done with it.
 * @param {Decision} mistake @param {ReplayViewer} replay @param {HTMLElement} [firstButton]
 */
export function explanation(mistake, replay, firstButton) {
  const { game, link } = replay.recording;
  const href = puzzleRoute({ game: game.id, seq: mistake.seq }, { link });
  const [better, played] = bothMoves(mistake, replay);
  return [
    played,
    reason(mistake, replay),
    better,
    lineOfPlay(mistake.line, (text) => retell(text, replay)),
    h(
      "div",
      { class: "row" },
      firstButton,
      h("a", { class: "button small", href }, t("Try it as a puzzle", "当作题目来做")),
      replay.mistakeAction?.(mistake),
    ),
  ];
}

/** @param {Decision} mistake @param {ReplayViewer} replay */
export function showExplanation(mistake, replay) {
  const [{ seq }, theme] = [mistake, themeOf(mistake, replay)];
  return ask(t(`Step ${seq}: ${theme}`, `第 ${seq} 步：${theme}`), explanation(mistake, replay));
}
