// What a pupil can learn from: the puzzles that their teacher has set, and their own kinds of mistake.

import { emblem } from "../../../components/emblems.js";
import { getAll } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { classPuzzleRoute, puzzleRoute } from "../../puzzle/routes.js";
import { unsolved } from "../../puzzle/solved.js";
import { folded } from "../themes/folding.js";
import { standingName, standingOf } from "../themes/standings.js";
import { pendingNote, themesOf, times } from "../themes/themes.js";
import { section } from "./games.js";

/** @typedef {Awaited<ReturnType<typeof themesOf>> & {mistakes: import("api").PupilMistake[]}} Habits */

const THEMES_SHOWN = 3;

/** @param {string} classId @param {AbortSignal} signal @returns {Promise<Habits>} */
export async function habitsIn(classId, signal) {
  // In this order, so that once nothing is pending, no mistake is missing.
  const themes = await themesOf(classId, {}, signal);
  return { ...themes, mistakes: await getAll(`classes/${classId}/mistakes`, {}, signal) };
}

/** @param {string} classId @param {import("api").ClassPuzzle[]} puzzles */
export function puzzlesSet(classId, puzzles) {
  const lines = puzzles.map((puzzle) => {
    const standing = standingOf(puzzle.results[0]);
    const isDone = ["solved", "shown"].includes(standing);
    const label = isDone ? t("Again", "再做") : t("Solve", "做题");
    return line(puzzle.id, puzzle.ruleset, puzzle.name, standingName(standing), {
      label,
      href: classPuzzleRoute(classId, puzzle),
      class: isDone ? "button" : "button primary",
    });
  });
  return lines.length > 0 && section(t("Puzzles from your teacher", "老师布置的题目"), h("ul", {}, lines));
}

/** @param {string} classId @param {Habits} habits */
export function ownThemes(classId, { themes, pending, mistakes }) {
  /** The first that is still to be put right, or else the first. @param {string} [theme] */
  function start(theme) {
    const all = mistakes.filter((it) => !theme || it.theme === theme);
    const left = unsolved(all);
    const href = all.length ? puzzleRoute(left[0] ?? all[0], { class: classId, theme }) : undefined;
    return { href, solved: all.length - left.length };
  }
  const lines = themes.map(({ theme, name, count, rulesets }) => {
    const { href, solved } = start(theme);
    const note = [times(count), solved > 0 && t(`${solved} put right`, `已订正 ${solved} 题`)]
      .filter(Boolean)
      .join(" · ");
    return line(theme, rulesets[0], name, note, { label: t("Practise", "订正"), href, class: "button" });
  });
  if (!lines.length) return false;
  const { href } = start();
  const how = t(
    "Each mistake from your games is a puzzle: find the better move.",
    "你的每次失误都是一道题：找出更好的走法。",
  );
  return section(t("What to work on", "需要加强的地方"), [
    h(
      "div",
      { class: "row spread" },
      h("p", { class: "soft" }, how, pending > 0 && ` ${pendingNote(pending)}`),
      href && lines.length > 1 && h("a", { class: "button small", href }, t("Practise them all", "全部订正")),
    ),
    ...folded(lines, THEMES_SHOWN),
  ]);
}

/**
 * @param {string} key @param {string} ruleset @param {string} title @param {string} note
 * @param {{label: string, href?: string, class: string}} link
 */
function line(key, ruleset, title, note, { label, ...link }) {
  return h(
    "li",
    { class: "practice-line panel", key },
    emblem(ruleset),
    h("div", {}, h("strong", {}, title), h("p", { class: "soft small" }, note)),
    link.href && h("a", { ...link, "aria-label": t(`${label}: ${title}`, `${label}：${title}`) }, label),
  );
}
