// What a puzzle says after a try.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { lineOfPlay } from "../replay/line.js";

/**
 * @typedef {import("./puzzle.js").Puzzle} Puzzle
 * @typedef {import("api").PuzzleAttempt} Result
 */

/** @param {Puzzle} puzzle @param {Result} result */
const tried = ({ say }, { move_text }) =>
  move_text && h("p", {}, t(`You tried: ${say(move_text)}`, `你的走法：${say(move_text)}`));

/** @param {Puzzle} puzzle @param {Result} miss */
export function notYet(puzzle, miss) {
  return [
    h("h2", { class: "bad" }, t("Not that one. Try once more.", "不是这一步，再试一次。")),
    tried(puzzle, miss),
    h("p", { class: "notice" }, h("strong", {}, t("Hint: ", "提示：")), puzzle.say(puzzle.posed.hint)),
  ];
}

/** @param {Puzzle} puzzle @param {Result} ending @param {Result} [miss] The last try, if that is what ended it. */
export function answer(puzzle, ending, miss) {
  const [{ say, posed }, { solved, solution, move_text }] = [puzzle, ending];
  if (!solution) return [];
  const [best, played] = [say(solution.best_text), say(solution.played_text)];
  const alike = solved && move_text && say(move_text) !== best ? say(move_text) : undefined;
  const isRepeat = miss?.move_text && say(miss.move_text) === played;
  const title = miss ? t("Not that one either", "还是不对") : t("The answer", "答案");
  return [
    h("h2", { class: solved && "good", tabindex: -1 }, solved ? t("✓ Right", "✓ 答对了") : title),
    miss && tried(puzzle, miss),
    // What is wrong with the game's own move is told below.
    miss?.why && !isRepeat && h("p", {}, say(miss.why)),
    alike && h("p", {}, t(`Your move is as good as the best: ${alike}`, `你的走法和最佳走法一样好：${alike}`)),
    h("p", { class: "notice" }, h("strong", {}, t(`Best: ${best}`, `最佳走法：${best}`))),
    h(
      "div",
      { class: "played" },
      h("p", {}, h("strong", {}, t(`In the game: ${played}`, `实战走法：${played}`))),
      h("p", {}, posed.theme !== "other" && h("span", { class: "bad" }, posed.name, t(". ", "。")), say(solution.why)),
    ),
    lineOfPlay(solution.line, say),
  ];
}
