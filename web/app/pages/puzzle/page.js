// A mistake as a puzzle. It is one of that seat's in the game, or one of a pupil's own in their class.

import { get, getAll, queryString } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { Recording } from "../replay/recording.js";
import { heading, preparing } from "./heading.js";
import { Puzzle } from "./puzzle.js";
import { puzzleRoute } from "./routes.js";
import { noteSolved } from "./solved.js";

/** @typedef {{mistakes: {game: string, seq: number}[], back: string, backLabel: string}} Series */

/** @param {import("../../routes.js").Page} page */
export default async function puzzlePage({ root, params: [game, step], query, signal }) {
  const [link, classId, theme] = ["link", "class", "theme"].map((name) => query.get(name));
  const here = { game, seq: Number(step) };
  redraw(root, preparing());
  const puzzle = await Puzzle.open({ path: `games/${game}/puzzles/${step}`, link, signal });
  const { mistakes, back, backLabel } = classId
    ? await acrossTheClass(classId, theme, signal)
    : await withinTheGame(here, puzzle.posed.seat, link, signal);
  const place = mistakes.findIndex((it) => it.game === game && it.seq === here.seq);
  const next = mistakes.at(place + 1);
  puzzle.show(root, {
    heading: heading(puzzle, place, mistakes.length),
    next: next && puzzleRoute(next, { link, class: classId ?? undefined, theme }),
    ways: h("a", { class: "button small", key: "back", href: back }, backLabel),
    onSolved: () => noteSolved(here),
  });
}

/** @param {string} id @param {string | null} theme @param {AbortSignal} signal @returns {Promise<Series>} */
async function acrossTheClass(id, theme, signal) {
  const mistakes = await getAll(`classes/${id}/mistakes`, { theme }, signal);
  return { mistakes, back: `#/class/${id}`, backLabel: t("Back to the class", "返回班级") };
}

/**
 * @param {{game: string, seq: number}} here @param {number} seat @param {string | null} link @param {AbortSignal} signal
 * @returns {Promise<Series>}
 */
async function withinTheGame({ game: id, seq }, seat, link, signal) {
  /** @type {import("api").Game} */
  const game = await get(`games/${id}`, { link }, signal);
  const { decisions } = await new Recording(game, link, signal).analysis();
  const mistakes = decisions.filter((it) => it.mistake && it.seat === seat).map(({ seq }) => ({ game: id, seq }));
  const back = `#/replay/${id}${queryString({ at: seq - 1, as: seat, link })}`;
  return { mistakes, back, backLabel: t("See the game", "查看这局") };
}
