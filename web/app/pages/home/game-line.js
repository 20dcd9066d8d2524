// One game in a list.

import { allowance } from "../../components/clock.js";
import { emblem } from "../../components/emblems.js";
import { signedLabel } from "../../components/signed-box.js";
import { h, useStyles } from "../../core/dom.js";
import { wordEnding } from "../../core/endings.js";
import { language, localName, t } from "../../core/i18n.js";
import { asksMe } from "../../news/items.js";

useStyles(import.meta.url, "./game-line.css");

/** @typedef {import("api").GameSummary} Listed */

/** A seat that is only kept for me has no name yet. @param {Listed} game */
const invitesMe = ({ status, my_seats, names }) =>
  status === "waiting" && my_seats.some((seat) => names[seat] === null);

/** @param {Listed} game */
const awaitsMe = (game) => Boolean(game.tournament) && game.status === "waiting" && asksMe(game);

/** @param {Listed} game */
export const needsMe = (game) => (game.my_turn && !game.paused) || invitesMe(game) || awaitsMe(game);

/** @param {Listed} game */
function standing(game) {
  const { my_seats, open_seats } = game;
  // An organiser may have set another result, which the game's page gives.
  if (game.tournament && game.outcome) return t("See the result", "查看结果");
  if (awaitsMe(game)) return t("Go to your game", "进入对局");
  const ending = wordEnding(game, my_seats);
  if (ending) return ending.badge;
  if (game.paused) return t("Paused", "已暂停");
  if (game.my_turn) return t("Your turn", "轮到你");
  if (invitesMe(game)) return t("You're invited", "邀请你加入");
  if (game.status === "waiting") {
    return open_seats.length && !my_seats.length ? t("Seat free", "有空位") : t("Not started", "等待开始");
  }
  return t("In play", "进行中");
}

/** The time for today, and the date for any other. @param {string} timestamp */
function when(timestamp) {
  const time = new Date(timestamp);
  const today = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(language(), today ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** @param {Listed} game */
function whoPlays({ names, teams }) {
  /** @type {(names: string[]) => string} */
  const listed = (names) => names.join(t(", ", "、"));
  if (!teams.length) return listed(names.flatMap((name) => (name === null ? [] : [localName(name)])));
  const nameAt = (/** @type {number} */ seat) => localName(names[seat] ?? t("(free)", "（空位）"));
  return teams.map((seats) => listed(seats.map(nameAt))).join(t(" vs ", " 对 "));
}

/** @param {Listed} game @param {string} title @param {string[]} [options] Those that are worth telling, in words. */
export function gameLine(game, title, options = []) {
  const isOpen = game.open_seats.length > 0;
  const page = game.outcome && !game.tournament ? "replay" : "game";
  const notes = [
    when(game.updated_at),
    game.tournament && t("Tournament", "比赛"),
    isOpen && t(`${game.names.length} players`, `${game.names.length} 人`),
    game.clock && t("Timed", "计时") + (isOpen ? t(": ", "：") + allowance(game.clock) : ""),
    game.rated && t("Rated", "积分局"),
    game.signed && signedLabel(),
    game.practice && t("Practice", "练习局"),
  ];
  return h(
    "li",
    { key: `line ${game.id}` },
    h(
      "a",
      { class: "game-line", key: game.id, href: `#/${page}/${game.id}` },
      emblem(game.ruleset),
      h(
        "div",
        {},
        h(
          "div",
          { class: "row spread" },
          h("strong", {}, title),
          h("span", { class: needsMe(game) ? "badge lit" : "badge" }, standing(game)),
        ),
        h("p", { class: game.teams.length ? "small teams" : "small names" }, whoPlays(game)),
        h("p", { class: "soft small" }, notes.filter(Boolean).join(" · ")),
        options.map((line) => h("p", { class: "small option" }, line)),
      ),
    ),
  );
}
