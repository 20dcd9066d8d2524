// One theme for the teacher: who makes the mistake, whether it is fading, and what to do about it.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { reviewRoute } from "../queue/work.js";
import { setPuzzleButton } from "./setting.js";
import { times } from "./themes.js";
import { trend } from "./trend.js";

/**
 * @typedef {object} Context
 * @property {import("api").Class} group
 * @property {(ids: string[]) => string} namesOf
 * @property {(ruleset: string) => string} gameName
 * @property {import("api").ClassPuzzle[]} puzzles Those that are set.
 * @property {AbortSignal} signal
 * @property {() => Promise<void>} refresh
 */

/** @param {import("./themes.js").Theme} theme @param {Context} context */
export function themeCard(theme, { group, namesOf, gameName, puzzles, signal, refresh }) {
  const { name, pupils, count, example, rulesets } = theme;
  const [some, all] = [pupils.length, group.pupils.length];
  const isSet = puzzles.some(({ source }) => source?.game === example.game && source.seq === example.seq);
  const projected = `#/class/${group.id}/example/${example.game}/${example.seq}`;
  return h(
    "li",
    { class: "panel theme-card", key: theme.theme },
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row" },
        h("h3", {}, name),
        rulesets.map((id) => h("span", { class: "badge" }, gameName(id))),
      ),
      h("strong", {}, t(`${some} of ${all} pupils, ${times(count)}`, `${all} 人中有 ${some} 人，共 ${times(count)}`)),
      h("p", { class: "soft small" }, namesOf(pupils)),
    ),
    trend(theme),
    h(
      "div",
      { class: "row ways" },
      h("a", { class: "button small primary", href: projected }, t("Project an example", "投屏讲解例题")),
      isSet
        ? h("span", { class: "badge good" }, t("✓ Set as a puzzle", "✓ 已布置"))
        : setPuzzleButton(group.id, example, signal, refresh),
      h(
        "a",
        { class: "small", key: "game", href: reviewRoute(group.id, example, { at: example.seq - 1 }) },
        t("See its game", "查看原局"),
      ),
    ),
  );
}
