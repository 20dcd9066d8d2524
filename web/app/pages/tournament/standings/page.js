// Who stands where, and why. It keeps up as results come in.

import { intervalMeaning, intervalName } from "../../../components/interval.js";
import { exporter } from "../../../components/results-table.js";
import { getAll, getFile } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { tournamentFrame } from "../frame.js";
import { followListing } from "../listing.js";
import { hasFixedTeams } from "../teams.js";
import { endedUnplayed, nothingWasPlayed, pauseNotice } from "../wording.js";
import { score } from "./points.js";
import { isLeague, standingsTable, teamTable } from "./table.js";
import { describe, tieBreaksOf, unplayedRules } from "./tie-breaks.js";
import { unevenByes } from "./uneven-byes.js";

useStyles(import.meta.url, "./page.css");

/** @typedef {import("api").Tournament} Tournament */

/** @param {import("../../../routes.js").Page} page */
export default async function standingsPage(page) {
  const { tournament: first, path, body } = await tournamentFrame(page, "standings");
  const list = `${path}/standings`;
  const asJson = async () => new Blob([JSON.stringify({ items: await getAll(list), next: null })]);
  const exports = () =>
    h(
      "div",
      { class: "row" },
      exporter(t("Export Excel", "导出 Excel"), "standings.xlsx", () => getFile(list, { format: "xlsx" })),
      exporter(t("Export CSV", "导出 CSV"), "standings.csv", () => getFile(list, { format: "csv" })),
      exporter(t("Export JSON", "导出 JSON"), "standings.json", asJson),
    );

  /** @param {Tournament} tournament @param {import("api").Standing[]} items @param {HTMLElement | false} more */
  function show(tournament, items, more) {
    if (endedUnplayed(tournament)) return patch(body, h("p", { class: "panel" }, nothingWasPlayed()));
    const pause = pauseNotice(tournament);
    const nobody = h("p", { class: "soft" }, t("Nobody has entered yet.", "还没有人报名。"));
    const main = h(
      "section",
      { class: "panel stack" },
      h("div", { class: "row spread" }, h("h2", {}, stage(tournament)), exports()),
      pause && h("p", { class: "notice", key: "pause" }, pause),
      unevenByes(tournament),
      items.length ? (hasFixedTeams(tournament) ? teamTable : standingsTable)(tournament, items) : nobody,
      more,
    );
    patch(body, h("div", { class: "event-standings" }, main, key(tournament, items)));
  }

  redraw(body, h("p", { class: "soft" }, t("Reading the results…", "正在读取成绩……")));
  followListing(first, list, page.signal, show);
}

/** @param {Tournament} tournament */
function stage({ status, rounds: { length: round }, total_rounds }) {
  return {
    entering: t("Before the first round", "尚未开赛"),
    playing: t(`During round ${round} of ${total_rounds}`, `第 ${round} 轮进行中（共 ${total_rounds} 轮）`),
    between_rounds: t(`After round ${round} of ${total_rounds}`, `第 ${round} 轮之后（共 ${total_rounds} 轮）`),
    finished: t("Final standings", "最终名次"),
  }[status];
}

/** What decides rank, in order. @param {Tournament} tournament @param {import("api").Standing[]} standings */
function key(tournament, standings) {
  const { plan, scoring } = tournament;
  const { applied, unused } = tieBreaksOf(tournament);
  const reached = {
    name: t("Round reached", "晋级轮次"),
    meaning: t("The further, the higher. The final's winner is first.", "走得越远名次越高，决赛胜者为冠军。"),
  };
  const points = {
    name: t("Points", "积分"),
    meaning: t(
      `From finished games, forfeits and byes. A bye gives ${score(scoring.bye)}.`,
      `来自已结束的对局、对手弃权和轮空。轮空得 ${score(scoring.bye)} 分。`,
    ),
  };
  /** @param {{name: string, short?: string, meaning: string}} criterion */
  const item = ({ name, short = name, meaning }) =>
    h(
      "li",
      {},
      h("strong", {}, name, !name.includes(short) && ` (${short})`),
      h("p", { class: "soft small" }, meaning),
    );
  const order = [...(plan.format === "knockout" ? [reached] : []), points, ...applied.map((it) => describe(it, plan))];
  const note = t(
    "Each counts only between those level on all before it, and those level on all share a rank.",
    "前一项相同才比较后一项，全部相同则名次并列。",
  );
  const hint = t(" Choose a tie-break in the table to see its arithmetic.", "点击表中的小分可查看计算过程。");
  const shownOnly = unused.map((it) => describe(it, plan));
  const shares = isLeague(tournament, standings) ? [{ name: intervalName(), meaning: intervalMeaning() }] : [];
  const others = [...shares, ...shownOnly];
  const rules = unplayedRules(tournament);
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("What decides rank", "排名依据")),
    h("ol", {}, order.map(item)),
    h("p", { class: "small" }, note, applied.length + unused.length > 0 && hint),
    rules.length > 0 && [
      h("h3", {}, t("Rounds that were not played", "没有实际对局的轮次")),
      ...rules.map((rule) => h("p", { class: "soft small" }, rule)),
    ],
    others.length > 0 && [
      h("h3", {}, t("Shown, but not used for rank", "仅供参考，不影响名次")),
      h("ul", {}, others.map(item)),
    ],
  );
}
