// What a lobby says when its game belongs to a tournament.

import { h } from "../../../core/dom.js";
import { localName, t } from "../../../core/i18n.js";

/** @typedef {import("api").Game} Game */

/** @param {import("api").GameSeat[]} seats */
export const namesOf = (seats) => seats.map(({ name }) => localName(name ?? "")).join(t(", ", "、"));

/** @param {Game} game @param {string} look */
export const backToTournament = ({ tournament }, look) =>
  tournament &&
  h(
    "a",
    { class: look, key: "tournament", href: `#/tournament/${tournament}` },
    t("Back to the tournament", "返回比赛"),
  );

/** @param {Game} game @param {boolean} isOnlyLooking */
export function awaited({ seats, clock, signed }, isOnlyLooking) {
  if (isOnlyLooking) {
    return t(
      "This is your game, and you have not joined it. It starts when everybody has taken their seat.",
      "这是你的对局，你还没有入座。所有人入座后对局即开始。",
    );
  }
  const who = namesOf(seats.filter(({ ready }) => !ready));
  const waiting = t(`Waiting for ${who}. Whoever does not come forfeits.`, `正在等待${who}。不到场的选手按弃权处理。`);
  const stay = t(" Stay on this page: the clocks start as soon as they come.", "请留在本页：对方一到就开始计时。");
  const stayToDeal = t(
    " Stay on this page: a signed game cannot start without it, and you would forfeit.",
    "请留在本页：签名对局须你在场才能开始，离开可能被判弃权。",
  );
  if (!seats.some(({ mine }) => mine)) return waiting;
  if (signed) return waiting + stayToDeal;
  return clock ? waiting + stay : waiting;
}
