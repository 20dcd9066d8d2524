// Phrases that several of a tournament's pages use.

import { t } from "../../core/i18n.js";

/** @param {{round: number, table: number}} game */
export const placeOf = ({ round, table }) => t(`Round ${round}, table ${table}`, `第 ${round} 轮第 ${table} 桌`);

/** @param {string[]} names */
export const listOf = (names) => names.join(t(", ", "、"));

/** The time for today, with the date for any other day. @param {string} at */
export function clockTime(at) {
  const time = new Date(at);
  const isToday = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(t("en-GB", "zh-CN"), { timeStyle: "short", dateStyle: isToday ? undefined : "medium" });
}

/** @param {import("api").Tournament} tournament */
export function pauseNotice({ paused, pause_reason, status }) {
  if (!paused || status === "finished") return undefined;
  const pause = t("The tournament is paused", "比赛已暂停");
  return pause_reason ? `${pause}${t(": ", "：")}${pause_reason}` : pause;
}

/**
 * Which of its table's games this is, unless it is the only one.
 * @param {import("api").TournamentGame} game @param {import("api").TournamentGame[]} games All of that table's, in order.
 */
export function nthGame({ id, kind }, games) {
  const alike = games.filter((it) => it.kind === kind);
  const nth = alike.findIndex((it) => it.id === id) + 1;
  if (kind === "play_off") return t(`Play-off game ${nth}`, `加赛第 ${nth} 局`);
  if (kind === "play_on") return t("Those who came play on", "到场选手另开一局");
  if (alike.length < 2) return undefined;
  return t(`Game ${nth} of ${alike.length}`, `第 ${nth} 局，共 ${alike.length} 局`);
}

/** @param {import("api").Tournament} tournament */
export const endedUnplayed = ({ status, rounds }) => status === "finished" && !rounds.length;

export const nothingWasPlayed = () =>
  t("The tournament was ended before its first round, so nobody is ranked.", "比赛在第一轮之前就已结束，没有名次。");

/** @param {number} round */
export const roundName = (round) => t(`Round ${round}`, `第 ${round} 轮`);
