// The crosstable: a line for each entrant, and in it a cell for each round.

import { column, resultsTable } from "../../../components/results-table.js";
import { h } from "../../../core/dom.js";
import { localName, t } from "../../../core/i18n.js";
import { namesIn } from "../board/names.js";
import { myEntrant } from "../listing.js";
import { score } from "../standings/points.js";
import { unevenByes } from "../standings/uneven-byes.js";
import { hasFixedTeams, teamOf } from "../teams.js";
import { listOf, roundName } from "../wording.js";

/** @typedef {import("api").Crosstable["items"][number]} Line @typedef {Line["rounds"][number]} Cell */

/** @param {import("api").Tournament} tournament @param {Line[]} lines @param {HTMLElement | false} more */
export function crosstable(tournament, lines, more) {
  const nameOf = namesIn(tournament);
  const mine = myEntrant(tournament)?.id;
  const rounds = lines[0]?.rounds.map((_, place) => place + 1) ?? [];

  /** @param {string} entrant @param {Cell} cell @param {number} round */
  function roundCell(entrant, { kind, opponents, partners, points, table }, round) {
    const names = listOf(opponents.map((it) => nameOf(it.entrant)));
    const team = opponents.length ? teamOf(tournament, opponents[0].entrant) : undefined;
    const own = listOf(partners.map((it) => nameOf(it.entrant)));
    const place = own ? t(`with ${own}`, `搭档：${own}`) : t(`Table ${table}`, `第 ${table} 桌`);
    const against = team ?? (opponents.length === 1 ? names : place);
    const note = {
      played: against,
      playing: against,
      forfeit_won: t("by forfeit", "不战而胜"),
      forfeit_lost: t("forfeited", "弃权"),
      bye: t("bye", "轮空"),
      requested_bye: t("sat out", "请假"),
      absent: t("not paired", "未编排"),
    }[kind];
    const figure = kind === "playing" ? "…" : kind === "absent" || points === null ? "–" : score(points);
    const content = [h("strong", {}, figure), " ", h("span", { class: "soft against" }, note)];
    const href = `#/tournament/${tournament.id}/audit?player=${entrant}&round=${round}`;
    return h("td", { class: kind }, opponents.length ? h("a", { href, title: names }, content) : content);
  }

  /** @param {Line} line */
  const row = ({ entrant, name, team, rank, points, rounds }) =>
    h(
      "tr",
      { key: entrant, class: entrant === mine && "mine" },
      h("td", { class: "rank" }, rank),
      h("th", { scope: "row", class: "who" }, localName(name), team && h("div", { class: "soft small" }, team)),
      h("td", { class: "points" }, score(points)),
      rounds.map((cell, place) => roundCell(entrant, cell, place + 1)),
    );

  const headings = [
    column(t("Rank", "名次")),
    column(t("Name", "姓名"), "who"),
    column(t("Points", "积分")),
    rounds.map((round) => column(roundName(round))),
  ];
  const key = t(
    "Each cell has the points scored in that round, and against whom. “…” is still being played. Choose a cell to find its games.",
    "每格是该轮的得分和对手，“…”表示仍在进行。点击格子可查看对应的对局。",
  );
  return [
    h("p", { class: "soft small on-screen" }, key),
    hasFixedTeams(tournament) &&
      h("p", { class: "soft small" }, t("The rank and the total are the team's.", "名次和总积分均为所在队伍的。")),
    unevenByes(tournament),
    resultsTable(t("Crosstable", "成绩表"), headings, lines.map(row)),
    more,
  ];
}
