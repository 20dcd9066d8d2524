// The games of an archive, to choose from.

import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sign } from "../pages/verify/card.js";
import { headline, playersOf } from "./verdict.js";

/** @typedef {import("../checker/archive.js").ArchivedGame} ArchivedGame */

const MOST_LISTED = 100;
const WORST_FIRST = ["failed", "noted", "passed"];

/** @param {ArchivedGame} game */
export const placeOf = ({ round, table }) => t(`Round ${round}, table ${table}`, `第 ${round} 轮第 ${table} 台`);

/** @param {ArchivedGame[]} games @param {import("../checker/judge.js").Judgement[]} judgements @param {(game: ArchivedGame) => unknown} open */
export function gameList(games, judgements, open) {
  const rows = games.map((game, place) => {
    const [tone, title] = headline("replay", judgements[place]);
    const words = [placeOf(game), ...(game.report.game?.names ?? [])].join(" ").toLowerCase();
    return { game, tone, title, words };
  });
  rows.sort((one, other) => WORST_FIRST.indexOf(one.tone) - WORST_FIRST.indexOf(other.tone));
  /** @param {(typeof rows)[number]} row */
  const item = ({ game, tone, title }) =>
    h(
      "li",
      { "data-result": tone },
      h(
        "button",
        { onclick: () => open(game) },
        sign(tone),
        h("span", {}, `${placeOf(game)} · `, playersOf(game.report.game), h("span", { class: "unseen" }, ` ${title}`)),
      ),
    );
  const list = h("ul");
  const note = h("p", { class: "soft small", role: "status" });
  const label = t("Find a name, or a round", "按名字或轮次查找");
  const search = h("input", { type: "search", "aria-label": label, placeholder: label, oninput: show });
  function show() {
    const found = rows.filter(({ words }) => words.includes(search.value.trim().toLowerCase()));
    const shown = found.slice(0, MOST_LISTED);
    redraw(list, shown.map(item));
    note.textContent = t(
      `Showing ${shown.length} of ${rows.length}.`,
      `共 ${rows.length} 局，显示 ${shown.length} 局。`,
    );
  }
  show();
  return h("section", { class: "panel stack games" }, h("h2", {}, t("The games", "全部对局")), search, note, list);
}
