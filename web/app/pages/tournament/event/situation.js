// An entrant's own position in the event, in a sentence or two.

import { t } from "../../../core/i18n.js";
import { companyOf, hasFixedTeams, teamOf } from "../teams.js";
import { roundName } from "../wording.js";
import { pointCount } from "./byes.js";
import { mustCheckIn } from "./entrants.js";
import { tableName } from "./view.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Entrant} Entrant */

/** @param {View} view @param {Entrant} mine */
export function situation(view, mine) {
  const table = view.myTable();
  if (table && !table.points && !table.forfeited.includes(mine.id)) {
    const { partners, opponents } = companyOf(view.tournament, table.entrants, mine.id);
    const others = view.names(opponents.filter((it) => !table.forfeited.includes(it)));
    const company = partners.length > 0 && t(`with ${view.names(partners)}`, `队友：${view.names(partners)}`);
    const place = [roundName(table.round), tableName(table.number), company].filter(Boolean).join(" · ");
    const leaving = mine.withdrawn ? t(". You have withdrawn from later rounds.", "。你已退出之后的轮次。") : "";
    return t(`${place} · against ${others}`, `${place} · 对阵${others}`) + leaving;
  }
  return [thisRound(view, mine), whatIsNext(view, mine)].filter(Boolean).join(t(" ", ""));
}

/** @param {View} view @param {Entrant} mine */
function thisRound(view, { id }) {
  const { rounds } = view.tournament;
  const round = rounds.length;
  const requested = rounds.at(-1)?.sitting_out.find(({ entrant }) => entrant === id);
  if (requested) {
    const points = pointCount(requested.points);
    return t(`You sit out round ${round}, for ${points}.`, `你第 ${round} 轮请假轮空，得 ${points}。`);
  }
  const table = view.myTable();
  if (table?.forfeited.includes(id) && hasFixedTeams(view.tournament)) {
    return t(
      `Your team forfeited round ${round}, as not all of it came.`,
      `你的队伍第 ${round} 轮未全员入座，已判弃权。`,
    );
  }
  if (table?.forfeited.includes(id)) {
    return t(`You forfeited round ${round}, as you had not joined your game.`, `你第 ${round} 轮未入座，已判弃权。`);
  }
  if (!table?.points) return undefined;
  const points = pointCount(table.points[table.entrants.indexOf(id)]);
  if (!table.games.length)
    return t(`You have a bye in round ${round}, for ${points}.`, `你第 ${round} 轮轮空，得 ${points}。`);
  return t(`You scored ${points} in round ${round}.`, `你第 ${round} 轮得 ${points}。`);
}

/** @param {View} view @param {Entrant} mine */
function whyOut({ tournament }, { id, team }) {
  const isMine = (/** @type {string} */ it) => it === id || teamOf(tournament, it) === team;
  const last = tournament.rounds.findLast(({ tables }) => tables.some(({ entrants }) => entrants.some(isMine)));
  if (last)
    return t(`You are out, in round ${last.number}. Thank you for playing.`, `你止步第 ${last.number} 轮，感谢参赛。`);
  return t(
    "Round 1 started without you, and in this format nobody can join later. You can still watch.",
    "第 1 轮开始时你未在场，本赛制不能中途加入。欢迎观战。",
  );
}

/** @param {View} view @param {Entrant} mine */
function whatIsNext(view, mine) {
  const winner = view.myTable()?.winner;
  const hasWon = winner && (winner === mine.id || teamOf(view.tournament, winner) === mine.team);
  if (mine.out) return whyOut(view, mine);
  if (mine.withdrawn) return t("You have withdrawn.", "你已退赛。");
  if (hasWon && !view.hasRoundsLeft && view.tables().length === 1)
    return t("You have won the final.", "你赢得了决赛。");
  if (!view.hasRoundsLeft) return t("You have no more games. Thank you for playing.", "你的对局已全部结束，感谢参赛。");
  if (mustCheckIn(view, mine)) return t("Check in, so that you are paired.", "请签到，签到后才会为你编排对阵。");
  if (hasFixedTeams(view.tournament) && mine.team === null)
    return t("You have no team yet. Ask an organiser to put you in one.", "你还没有队伍，请找组织者为你编队。");
  if (hasWon) return t("You go through. Your next game will appear here.", "你已晋级，下一场对局会显示在这里。");
  return t("When you are next paired, your game will appear here.", "为你排好对阵后，对局会显示在这里。");
}
