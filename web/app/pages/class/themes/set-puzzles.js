// The puzzles that have been set, and how each pupil has done.

import { action, ask } from "../../../components/dialogs.js";
import { remove } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { groupBy } from "../../../core/group-by.js";
import { t } from "../../../core/i18n.js";
import { classPuzzleRoute } from "../../puzzle/routes.js";
import { when } from "../queue/work.js";
import { STANDINGS, standingName, standingOf } from "./standings.js";

/** @typedef {import("./theme-card.js").Context} Context */

/** @param {Context} context */
export function setPuzzles(context) {
  const cards = context.puzzles.map((puzzle) => card(puzzle, context));
  return cards.length > 0 && [h("h2", {}, t("Puzzles set", "已布置的题目")), h("ul", { class: "stack set" }, cards)];
}

/** @param {import("api").ClassPuzzle} puzzle @param {Context} context */
function card(puzzle, { group, namesOf, gameName, refresh }) {
  const everybody = group.pupils.map(({ id }) => id);
  const pupils = groupBy(everybody, (id) => standingOf(puzzle.results.find(({ pupil }) => pupil === id)));
  const [solved, all] = [pupils.get("solved")?.length ?? 0, everybody.length];
  const lines = STANDINGS.map((standing) => {
    const ids = pupils.get(standing);
    return ids && h("p", { class: "small" }, h("b", {}, standingName(standing), t(": ", "：")), namesOf(ids));
  });
  const effect = t(
    "It leaves every pupil's page, and their results go with it.",
    "学生将看不到这道题，答题记录也会删除。",
  );
  const withdraw = action(async () => {
    const title = t(`Remove “${puzzle.name}”?`, `撤下“${puzzle.name}”？`);
    const work = () => remove(`classes/${group.id}/puzzles/${puzzle.id}`);
    if (await ask(title, h("p", {}, effect), t("Remove", "撤下"), work)) await refresh();
  });
  return h(
    "li",
    { class: "panel stack", key: puzzle.id },
    h(
      "div",
      { class: "row" },
      h("h3", {}, puzzle.name),
      h("span", { class: "soft small" }, `${gameName(puzzle.ruleset)} · ${when(puzzle.created_at)}`),
    ),
    h("strong", {}, t(`Solved by ${solved} of ${all}`, `${all} 人中有 ${solved} 人答对`)),
    lines,
    h(
      "div",
      { class: "row" },
      h("a", { class: "button small", href: classPuzzleRoute(group.id, puzzle) }, t("Try it", "试做")),
      h("button", { class: "button small", onclick: withdraw }, t("Remove…", "撤下…")),
    ),
  );
}
