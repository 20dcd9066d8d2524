// How a game has ended for whoever is looking. Every page that says so asks here.

import { t } from "./i18n.js";
import { teamName } from "./words.js";

/**
 * @typedef {object} Ended
 * @property {import("api").GameStatus} status
 * @property {import("api").Outcome | null} outcome
 * @property {unknown} [view] Null if play never began.
 * @property {number[]} [out_of_play]
 * @property {number[][]} [teams]
 * @property {number[] | null} [award] The points, by seat, that a tournament has given in place of the result.
 *
 * @typedef {"won" | "lost" | "draw" | "awarded" | "no_result" | "over" | "out"} Verdict
 */

/** @param {number[]} award @param {number[]} mine @returns {Verdict} */
function verdictOfAward(award, mine) {
  if (mine.length !== 1) return "over";
  const own = award[mine[0]];
  const other = award[1 - mine[0]];
  if (award.length !== 2 || own + other === 0) return "awarded";
  return own === other ? "draw" : own > other ? "won" : "lost";
}

/** @param {Ended} game @param {number[]} mine @returns {Verdict | undefined} */
function verdictOf({ status, outcome, out_of_play = [], award }, mine) {
  if (award) return verdictOfAward(award, mine);
  if (!outcome) return mine.length && mine.every((seat) => out_of_play.includes(seat)) ? "out" : undefined;
  if (status === "aborted") return "no_result";
  if (outcome.draw) return "draw";
  if (mine.length !== 1) return "over";
  return outcome.winners.includes(mine[0]) ? "won" : "lost";
}

/**
 * A `headline` for the game's page, and a `badge` for a list. Undefined while the viewer is still in play.
 * @param {Ended} game @param {number[]} mine The viewer's seats.
 */
export function wordEnding(game, mine) {
  const verdict = verdictOf(game, mine);
  if (!verdict) return undefined;
  const points = game.award?.[mine[0]];
  const score = t(points === 1 ? "1 point" : `${points} points`, `${points} 分`);
  const [headline, badge] = {
    won: [t("You won!", "你赢了！"), t("★ Won", "★ 获胜")],
    lost: [t("You lost", "你输了"), t("Lost", "落败")],
    draw: [t("A draw", "和局"), t("Draw", "和局")],
    awarded: [t(`You were given ${score}`, `你得到 ${score}`), score],
    no_result: [t("No result", "不计胜负"), t("No result", "不计胜负")],
    over: [t("Game over", "对局结束"), t("Over", "已结束")],
    out: [t("You are out", "你已出局"), t("Out", "已出局")],
  }[verdict];
  return { verdict, headline, badge };
}

/** The sentence under the headline, which is the same for everybody. @param {Ended} game @param {import("./words.js").Words} words */
export function explainEnding({ outcome, view, teams = [] }, words) {
  if (!outcome && teams.length)
    return t(
      "The others play on. A team's win is shared by its dead too.",
      "其他人继续对局。队伍获胜，已阵亡的队员也算赢。",
    );
  if (!outcome) return t("The others play on.", "其他人继续对局。");
  const winners = outcome.winners.map((seat) => words.seat(seat)).join(t(", ", "、"));
  const isForfeit = view === null && winners;
  if (isForfeit) return t(`Won by forfeit: ${winners}.`, `对手缺席，${winners}不战而胜。`);
  const ended = words.happening({ type: "ended", ...outcome });
  const team = teams.findIndex((seats) => seats.join() === outcome.winners.join());
  if (team < 0) return ended;
  const name = teamName(words, team);
  return t(`${ended} Winning team: ${name}.`, `${ended}获胜方：${name}。`);
}
