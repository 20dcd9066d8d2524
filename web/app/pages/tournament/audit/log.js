// The tournament's log in words: what was done, by whom, and why.

import { h, redraw } from "../../../core/dom.js";
import { localName, t } from "../../../core/i18n.js";
import { score } from "../standings/points.js";
import { listOf, placeOf, scroller, section, timeOf } from "./case.js";

/** @typedef {import("api").TournamentEntry} Entry @typedef {import("./case.js").Case} Case */

/** @param {Case} event @param {Entry[]} entries */
export function logSection(event, entries) {
  const list = h("ol", { class: "lines" });
  const everything = h("input", { type: "checkbox", onchange: show });
  const isRoutine = (/** @type {Entry} */ { act, reason }) => ["enter", "check_in"].includes(act.type) && !reason;
  function show() {
    const shown = entries.filter((entry) => everything.checked || !isRoutine(entry));
    redraw(
      list,
      shown.reverse().map((entry) => entryLine(entry, event)),
    );
  }
  show();
  return section(
    "log",
    t("The tournament's log", "赛事日志"),
    h("label", { class: "check" }, everything, t("Show entries and check-ins too", "同时显示报名和签到")),
    scroller(t("The log, newest first", "日志，最新的在前"), list),
  );
}

/** @param {Entry} entry @param {Case} event */
function entryLine({ seq, at, by, act, reason }, event) {
  const flag =
    (act.type === "correct" && t("Correction", "更正")) ||
    (act.type === "start_round" && act.by_hand && t("Paired by hand", "手动编排"));
  return h(
    "li",
    { class: flag && "flagged" },
    h("span", { class: "soft small" }, `#${seq} · `, timeOf(at)),
    h(
      "div",
      {},
      h("p", {}, flag && [h("strong", { class: "badge lit" }, flag), " "], sentence(act, actor(by, event), event)),
      reason && h("p", {}, event.words.reason(reason)),
    ),
  );
}

/** @param {string} player @param {Case} event */
function actor(player, { tournament }) {
  if (player === tournament.organiser) return t("The organiser", "组织者");
  return localName(tournament.entrants.find((entrant) => entrant.player === player)?.name ?? t("A player", "某位选手"));
}

/** @param {Entry["act"]} act @param {string} who @param {Case} event @returns {string} */
function sentence(act, who, { nameOf, games }) {
  const name = "entrant" in act ? nameOf(act.entrant) : "";
  const whom = name === who ? "" : ` ${name}`;
  const onBehalf = name === who ? who : `${who}为${name}办理`;
  switch (act.type) {
    case "create":
      return t(`${who} created the tournament.`, `${who}创建了比赛。`);
    case "enter":
      return t(`${who} entered${whom}.`, `${onBehalf}报名。`);
    case "check_in":
      return t(`${who} checked in${whom}.`, `${onBehalf}签到。`);
    case "withdraw":
      return t(`${who} withdrew${whom}.`, `${onBehalf}退赛。`);
    case "start_round":
      return t(`${who} started round ${act.number}.`, `${who}开始了第 ${act.number} 轮。`);
    case "no_shows": {
      const absent = listOf(act.entrants.map(nameOf));
      return t(
        `${who} forfeited those who had not come to round ${act.round}: ${absent}.`,
        `${who}判第 ${act.round} 轮未到场者弃权：${absent}。`,
      );
    }
    case "correct": {
      const game = games.get(act.game);
      const points = listOf(act.points.map((it, seat) => `${nameOf(game?.entrants[seat] ?? "")} (${score(it)})`));
      const place = game ? placeOf(game) : act.game;
      return t(
        `${who} set the points of ${place.toLowerCase()}: ${points}.`,
        `${who}将${place}的得分改为：${points}。`,
      );
    }
    case "pause":
      return t(`${who} paused the event.`, `${who}暂停了比赛。`);
    case "resume":
      return t(`${who} resumed the event.`, `${who}恢复了比赛。`);
    case "close":
      return t(`${who} ended the tournament early.`, `${who}提前结束了比赛。`);
  }
}
