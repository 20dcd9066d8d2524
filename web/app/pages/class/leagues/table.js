// A class's part of one tournament's standings.

import { interval, intervalName } from "../../../components/interval.js";
import { column, resultsTable } from "../../../components/results-table.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { score } from "../../tournament/standings/points.js";

/** @typedef {import("api").League} League */

/** @param {League} league @param {(pupil: string) => string | undefined} nameOf */
export function leagueTable({ id, results, games_over }, nameOf) {
  const hasScores = results.some((it) => it.score);

  /** @param {League["results"][number]} result */
  function row(result) {
    const { pupil, name, entrant, entrant_name, withdrawn, games_forfeited } = result;
    const games = h("a", { href: `#/tournament/${id}/audit?player=${entrant}` }, entrant_name);
    const remarks = [
      withdrawn && t("withdrawn", "已退赛"),
      games_forfeited > 0 && t(`games forfeited: ${games_forfeited}`, `弃权 ${games_forfeited} 局`),
    ];
    const details = h("div", { class: "soft details" }, games, ...remarks.map((it) => it && ` · ${it}`));
    return h(
      "tr",
      { key: entrant },
      h("td", { class: "rank" }, games_over ? result.rank : "–"),
      h("th", { scope: "row", class: "who" }, nameOf(pupil) ?? name, details),
      h("td", { class: "points" }, score(result.points)),
      hasScores && [h("td", {}, result.score?.games ?? 0), h("td", {}, interval(result.score))],
    );
  }

  const headings = [
    column(t("Rank", "名次")),
    column(t("Pupil", "学生"), "who"),
    column(t("Points", "积分")),
    hasScores && [column(t("Games", "局数")), column(intervalName())],
  ];
  return resultsTable(t("Results", "成绩"), headings, results.map(row));
}
