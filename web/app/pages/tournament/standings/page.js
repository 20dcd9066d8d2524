// Who stands where, and why. It keeps up as results come in.

import { action } from "../../../components/dialogs.js";
import { get, getAll, getFile } from "../../../core/api.js";
import { download, h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { poll } from "../../../core/poll.js";
import { tournamentFrame } from "../frame.js";
import { standingsTable } from "./table.js";
import { describe, tieBreaksOf } from "./tie-breaks.js";

useStyles(import.meta.url, "./page.css");

const POLL_MS = 5000;

/** @param {import("../../../routes.js").Page} page */
export default async function standingsPage(page) {
  const { signal } = page;
  const { tournament: first, path, body } = await tournamentFrame(page, "standings");
  const title = h("h2");
  const results = h("div");
  const files = {
    "standings.csv": () => getFile(`${path}/standings`, { format: "csv" }),
    "standings.json": async () => new Blob([JSON.stringify({ items: await getAll(`${path}/standings`), next: null })]),
  };
  /** @param {string} label @param {keyof typeof files} name */
  function exporter(label, name) {
    return h(
      "button",
      { class: "button small", onclick: action(async () => download(name, await files[name]())) },
      label,
    );
  }
  const exports = h(
    "div",
    { class: "row" },
    exporter(t("Export CSV", "导出 CSV"), "standings.csv"),
    exporter(t("Export JSON", "导出 JSON"), "standings.json"),
  );
  const main = h("section", { class: "panel stack" }, h("div", { class: "row spread" }, title, exports), results);

  /** @param {import("../../../core/poll.js").Run} run */
  async function load({ signal }) {
    const items = await getAll(`${path}/standings`, {}, signal);
    // Read second, so that it has every entrant whom the standings name.
    const tournament = await get(path, {}, signal);
    const nobody = h("p", { class: "soft" }, t("Nobody has entered yet.", "还没有人报名。"));
    patch(title, stage(tournament));
    patch(results, items.length ? standingsTable(tournament, items) : nobody);
  }

  const refresh = poll(load, { signal, intervalMs: POLL_MS });
  await refresh();
  redraw(body, h("div", { class: "event-standings" }, main, key(first.plan.format)));
}

/** @param {import("api").Tournament} tournament */
function stage({ status, rounds: { length: round }, total_rounds }) {
  return {
    entering: t("Before the first round", "尚未开赛"),
    playing: t(`During round ${round} of ${total_rounds}`, `第 ${round} 轮进行中（共 ${total_rounds} 轮）`),
    between_rounds: t(`After round ${round} of ${total_rounds}`, `第 ${round} 轮之后（共 ${total_rounds} 轮）`),
    finished: t("Final standings", "最终名次"),
  }[status];
}

/** What decides rank, in order. @param {import("api").TournamentFormat} format */
function key(format) {
  const { applied, unused } = tieBreaksOf(format);
  const reached = {
    name: t("Round reached", "晋级轮次"),
    meaning: t("The further, the higher. The final's winner is first.", "走得越远名次越高，决赛胜者为冠军。"),
  };
  const points = { name: t("Points", "积分"), meaning: t("From finished games and byes.", "来自已结束的对局和轮空。") };
  /** @param {{name: string, short?: string, meaning: string}} criterion */
  const item = ({ name, short = name, meaning }) =>
    h("li", {}, h("strong", {}, name, short !== name && ` (${short})`), h("p", { class: "soft small" }, meaning));
  const order = [...(format === "knockout" ? [reached] : []), points, ...applied.map(describe)];
  const note = t(
    "Each counts only between those level on all before it, and those level on all share a rank. Choose a tie-break in the table to see its arithmetic.",
    "前一项相同才比较后一项，全部相同则名次并列。点击表中的小分可查看计算过程。",
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("What decides rank", "排名依据")),
    h("ol", {}, order.map(item)),
    h("p", { class: "small" }, note),
    unused.length > 0 && [
      h("h3", {}, t("Shown, but not used in this format", "仅供参考，本赛制不采用")),
      h("ul", {}, unused.map(describe).map(item)),
    ],
  );
}
