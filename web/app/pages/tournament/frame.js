// What a tournament's pages have in common: its name, and the tabs.

import { others, safetyButton } from "../../components/safety.js";
import { get } from "../../core/api.js";
import { h, redraw, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/title.js";

useStyles(import.meta.url, "../../components/tabbed-page.css");

/** @typedef {"event" | "board" | "standings" | "crosstable" | "audit"} Tab */

/**
 * Draws the frame, and gives the tournament, its path in the API, the element to fill, and a way to show a new name.
 * @param {import("../../routes.js").Page} page @param {Tab} current
 */
export async function tournamentFrame({ root, params: [id], signal }, current) {
  /** @type {import("api").Tournament} */
  const tournament = await get(`tournaments/${id}`, {}, signal);
  /** @type {[Tab, string][]} */
  const tabs = [
    ["event", t("Event", "赛程")],
    ["board", t("Board", "看板")],
    ["standings", t("Standings", "名次")],
    ["crosstable", tournament.plan.format === "knockout" ? t("Bracket", "晋级图") : t("Crosstable", "成绩表")],
    ["audit", t("Audit", "核查")],
  ];
  const links = tabs.map(([tab, label]) =>
    h("a", { href: `#/tournament/${id}/${tab}`, "aria-current": tab === current && "page" }, label),
  );
  const body = h("div", { class: "stack" });
  const title = h("h1");
  /** @param {{name: string}} renamed */
  function retitle({ name }) {
    if (title.textContent === name) return;
    title.textContent = name;
    setTitle(name);
  }
  const heading = h(
    "div",
    { class: "tabbed-page" },
    title,
    h("nav", { "aria-label": t("This tournament", "本赛事") }, links),
  );
  retitle(tournament);
  const unlisted = t(
    "An administrator has unlisted this tournament. Only its organisers and entrants can open it.",
    "管理员已下架这场比赛，只有主办人和选手能打开。",
  );
  redraw(
    root,
    heading,
    tournament.unlisted && h("p", { class: "notice" }, unlisted),
    body,
    current === "event" &&
      h(
        "p",
        {},
        safetyButton(() => concernsIn(id)),
      ),
  );
  return { tournament, path: `tournaments/${id}`, body, retitle };
}

/** @param {string} id @returns {Promise<import("../../components/safety.js").Concern[]>} */
async function concernsIn(id) {
  /** @type {import("api").Tournament} */
  const { people, entrants } = await get(`tournaments/${id}`);
  const everybody = [...people, ...entrants].map(({ player, name }) => ({ id: player, name }));
  return [{ kind: "tournament", id, label: t("This tournament", "这场比赛") }, ...others(everybody)];
}
