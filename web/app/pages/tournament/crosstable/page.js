// Everybody's result in every round: a crosstable, or for a knockout a bracket. And the files that others can use.

import { exporter } from "../../../components/results-table.js";
import { getFile } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { followTournament } from "../follow.js";
import { tournamentFrame } from "../frame.js";
import { followListing } from "../listing.js";
import { versionOf } from "../results.js";
import { byTeam, hasTeams } from "../teams.js";
import { endedUnplayed, nothingWasPlayed } from "../wording.js";
import { bracket } from "./bracket.js";
import { crosstable } from "./table.js";

useStyles(import.meta.url, "./page.css");

/** @typedef {import("api").Tournament} Tournament */

/** @param {import("../../../routes.js").Page} page */
export default async function crosstablePage(page) {
  const { signal } = page;
  const { tournament: first, path, body } = await tournamentFrame(page, "crosstable");
  body.classList.add("event-crosstable");

  /** @param {Tournament} tournament @param {() => import("../../../core/dom.js").Child} results */
  function show(tournament, results) {
    const notYet = t("Results will appear here once the first round has started.", "第一轮开始后，这里会显示成绩。");
    const nothing = h("p", { class: "panel" }, endedUnplayed(tournament) ? nothingWasPlayed() : notYet);
    if (!tournament.rounds.length) return patch(body, nothing);
    const title = h("h2", { class: "on-paper" }, tournament.name);
    patch(body, h("section", { class: "panel stack" }, title, results()), files(tournament, path));
  }

  if (first.plan.format === "knockout") {
    let drawn = "";
    followTournament(first, { signal }, (tournament) => {
      if (drawn !== versionOf(tournament)) show(tournament, () => bracket(byTeam(tournament)));
      drawn = versionOf(tournament);
    });
    return;
  }
  redraw(body, h("p", { class: "soft" }, t("Reading the results…", "正在读取成绩……")));
  /** @param {Tournament} tournament @param {import("./table.js").Line[]} lines @param {HTMLElement | false} more */
  const showLines = (tournament, lines, more) => show(tournament, () => crosstable(tournament, lines, more));
  followListing(first, `${path}/crosstable`, signal, showLines);
}

/** @param {Tournament} tournament @param {string} path */
function files(tournament, path) {
  const { id, plan } = tournament;
  /** @param {string} label @param {string} list @param {string} format */
  const file = (label, list, format) =>
    exporter(label, `${list}.${format}`, () => getFile(`${path}/${list}`, { format }));
  /** @param {string} about @param {(HTMLElement | false)[]} buttons */
  const line = (about, ...buttons) =>
    h("div", { class: "row spread" }, h("p", {}, about), h("div", { class: "row" }, buttons));
  return h(
    "section",
    { class: "panel stack files" },
    h("h2", {}, t("Download and print", "下载与打印")),
    line(
      t("One line for each entrant, with every round.", "每名选手一行，列出各轮成绩。"),
      file(t("Crosstable (Excel)", "成绩表（Excel）"), "crosstable", "xlsx"),
      file(t("Crosstable (CSV)", "成绩表（CSV）"), "crosstable", "csv"),
    ),
    line(
      t("One line for each game, with its players and result.", "每局一行，列出选手和结果。"),
      file(t("Games (Excel)", "对局表（Excel）"), "games", "xlsx"),
      file(t("Games (CSV)", "对局表（CSV）"), "games", "csv"),
    ),
    plan.format !== "tables" &&
      !hasTeams(tournament) &&
      line(
        t(
          "FIDE's tournament report, which rating and pairing programs read.",
          "国际棋联的赛事报告格式，可导入等级分和编排软件。",
        ),
        file(t("Report (TRF)", "赛事报告（TRF）"), "crosstable", "trf"),
      ),
    line(
      t("Who sits where in a round, for the wall.", "某一轮的座位安排，可供张贴。"),
      h("a", { class: "button small", href: `#/tournament/${id}/pairings` }, t("Pairings to print", "打印对阵表")),
    ),
  );
}
