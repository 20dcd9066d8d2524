// One table, small enough that a whole class's fit on a screen.

import { h } from "../../../core/dom.js";
import { wordEnding } from "../../../core/endings.js";
import { localName, t } from "../../../core/i18n.js";

/** @typedef {import("api").ClassTable} ClassTable @typedef {import("./monitor.js").Monitor} Monitor */

/** @param {number} seconds */
function duration(seconds) {
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days) return t(`${days} d`, `${days} 天`);
  return hours ? t(`${hours} h`, `${hours} 小时`) : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {ClassTable} table */
function stateOf({ status, outcome, paused, seats }) {
  if (outcome) return status === "finished" ? "finished" : "closed";
  if (paused) return "frozen";
  if (status === "waiting") return "waiting";
  return seats.some(({ stuck }) => stuck) ? "stuck" : "playing";
}

/** @param {ClassTable} table */
function caption(table) {
  const ending = wordEnding(table, [])?.badge;
  return {
    playing: "",
    stuck: t("Stuck", "卡住了"),
    frozen: t("Frozen", "已暂停"),
    waiting: t("Not started", "未开始"),
    closed: ending,
    finished: ending,
  }[stateOf(table)];
}

/** @param {Monitor} monitor @param {ClassTable[]} tables */
export const tiles = (monitor, tables) => tables.map((table, place) => tile(monitor, table, place + 1));

/** @param {Monitor} monitor @param {ClassTable} table @param {number} number */
function tile({ classId, nameOf }, table, number) {
  const label = t(`Project table ${number}`, `投屏第 ${number} 桌`);
  const href = `#/class/${classId}/projector/${table.game}`;
  const lines = table.seats.map((seat) => seatLine(classId, table, { ...seat, name: nameOf(seat.pupil) ?? seat.name }));
  return h(
    "li",
    { class: "tile", key: table.game, "data-state": stateOf(table) },
    h("div", {}, lines),
    h(
      "div",
      { class: "foot" },
      h("span", { class: "number" }, number),
      h("span", { class: "caption" }, caption(table)),
      table.status !== "waiting" && h("a", { href, "aria-label": label }, t("Project", "投屏")),
    ),
  );
}

/** @param {string} classId @param {ClassTable} table @param {import("api").ClassSeat} sitter */
function seatLine(classId, { game, status, outcome }, { seat, pupil, name, level: bot, waiting_seconds, stuck }) {
  const shown = bot ? localName(name) : name;
  const awaited = waiting_seconds !== null && !outcome;
  const review = { href: `#/class/${classId}/review/${game}/${pupil}`, key: pupil };
  return h(
    "div",
    { class: ["sitter", awaited && "awaited", stuck && "stuck", bot && "soft"].filter(Boolean).join(" ") },
    h("span", { class: "name", title: shown }, shown),
    awaited &&
      h(
        "span",
        { class: "wait" },
        h("span", { class: "unseen" }, t("awaited for ", "已等待 ")),
        duration(waiting_seconds),
      ),
    outcome?.winners.includes(seat) && h("strong", { class: "good" }, t("Won", "胜")),
    status === "finished" &&
      pupil &&
      h("a", { ...review, "aria-label": t(`Review ${name}`, `批改${name}`) }, t("Review", "批改")),
  );
}
