// What a game's page says when the game belongs to a tournament.

import { h } from "../../core/dom.js";
import { localName, t } from "../../core/i18n.js";

/** @typedef {import("api").Game} Game */

/** @param {import("api").GameSeat[]} seats */
const names = (seats) => seats.map(({ name }) => localName(name ?? "")).join(t(", ", "、"));

/** @param {Game} game @param {string} look */
export const backToTournament = ({ tournament }, look) =>
  tournament &&
  h(
    "a",
    { class: look, key: "tournament", href: `#/tournament/${tournament}` },
    t("Back to the tournament", "返回比赛"),
  );

/** @param {Game} game */
export function awaited({ seats, clock }) {
  const who = names(seats.filter(({ ready }) => !ready));
  const stay = clock
    ? t(" Stay on this page: the clocks start as soon as they come.", "请留在本页：对方一到就开始计时。")
    : "";
  const forfeit = t(
    `Waiting for ${who}. Whoever does not come forfeits when the organiser calls the no-shows.`,
    `正在等待${who}。组织者判定缺席时，仍未到场的选手按弃权处理。`,
  );
  return forfeit + stay;
}
