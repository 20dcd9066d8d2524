// One seat's mistakes. A long game can have fifty, so they are folded away by theme.

import { h } from "../../core/dom.js";
import { groupBy } from "../../core/group-by.js";
import { t } from "../../core/i18n.js";
import { puzzleRoute } from "../puzzle/routes.js";
import { explanation, themeOf } from "./mistake.js";

/** @typedef {import("api").Decision} Decision */

/** So few are all shown at once. */
const FEW = 3;

/** @param {Decision[]} mistakes Of one theme. Those with no reason come last. */
const cost = (mistakes) =>
  mistakes[0].theme === "other" ? -1 : mistakes.reduce((sum, { weight }) => sum + (weight ?? 0), 0);

/** @param {import("./viewer.js").ReplayViewer} replay @param {Decision[]} decisions One seat's. */
export function mistakeList(replay, decisions) {
  const mistakes = decisions.filter((it) => it.mistake);
  const [count, total] = [mistakes.length, decisions.length];
  if (!total) return [];
  const heading = h(
    "h3",
    {},
    t(`Clear mistakes: ${count} of ${total} choices`, `明显失误：${total} 次选择中有 ${count} 次`),
  );
  if (!count) return [heading];
  const { game, link } = replay.recording;
  const href = puzzleRoute({ game: game.id, seq: mistakes[0].seq }, { link });
  const themes = [...groupBy(mistakes, ({ theme }) => theme).values()].sort((one, other) => cost(other) - cost(one));
  return [
    heading,
    h("a", { class: "button small", href }, t("Find the better moves yourself", "自己找出更好的走法")),
    ...themes.map((alike) => themeGroup(replay, alike, count <= FEW)),
  ];
}

/** @param {import("./viewer.js").ReplayViewer} replay @param {Decision[]} mistakes @param {boolean} open */
function themeGroup(replay, mistakes, open) {
  /** @param {Decision} mistake */
  function item(mistake) {
    const label = t(`See step ${mistake.seq}`, `查看第 ${mistake.seq} 步`);
    const see = h("button", { class: "button small", onclick: () => replay.showMistake(mistake) }, label);
    return h("li", {}, explanation(mistake, replay, see));
  }
  return h(
    "details",
    { class: "theme", open },
    h("summary", {}, h("strong", {}, themeOf(mistakes[0], replay)), ` × ${mistakes.length}`),
    h("ul", {}, mistakes.map(item)),
  );
}
