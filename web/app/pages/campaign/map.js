// The campaign's map: a road with a stop for each level of a chapter.

import { h, svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { CITADEL_ROAD, RED_CLIFFS } from "./landscapes.js";

/** @typedef {import("api").CampaignLevel} Level @typedef {import("./landscapes.js").Stop} Stop */

const PADLOCK = "M4 7V5a4 4 0 0 1 8 0v2h1v8H3V7zm2 0h4V5a2 2 0 0 0-4 0z";

/** @param {Stop[]} stops */
const road = (stops) => stops.map(({ x, y, by }) => (by ? `C${by} ${x} ${y}` : `M${x} ${y}`)).join("");

/** @param {import("./landscapes.js").Landscape} land @param {number} reached How many of its stops are. */
function landscape({ stops, scenery }, reached) {
  return svg(
    "svg",
    { class: "landscape", viewBox: "0 0 100 100", "aria-hidden": "true" },
    scenery(),
    svg("path", { class: "road", d: road(stops) }),
    svg("path", { class: "road travelled", d: road(stops.slice(0, reached)) }),
  );
}

/** @param {Level} level */
export const standing = ({ won, open }) =>
  won ? t("Won", "已通关") : open ? t("Open", "可挑战") : t("Locked", "未解锁");

/** @param {Level} level @param {Stop} place @param {boolean} chosen @param {() => void} onclick */
function stop(level, { x, y }, chosen, onclick) {
  const padlock = svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: PADLOCK, "fill-rule": "evenodd" }));
  return h(
    "li",
    { class: level.won ? "won" : level.open ? "open" : "locked", style: { left: `${x}%`, top: `${y}%` } },
    h(
      "button",
      { key: `level-${level.level}`, "aria-pressed": String(chosen), onclick },
      h(
        "span",
        { class: "disc" },
        level.level,
        (level.won || !level.open) && h("span", { class: "mark", "aria-hidden": "true" }, level.won ? "✓" : padlock),
      ),
      h("span", { class: "title" }, level.title),
      h("span", { class: "unseen" }, standing(level)),
    ),
  );
}

/** Of one chapter. With no levels it is only a picture. @param {Level[]} levels @param {Level} [chosen] @param {(level: Level) => void} [choose] */
export function campaignMap(levels, chosen, choose) {
  const land = levels.some(({ packs }) => packs.length) ? RED_CLIFFS : CITADEL_ROAD;
  const stops = levels.map((level, nth) => stop(level, land.stops[nth], level === chosen, () => choose?.(level)));
  return h(
    "div",
    { class: "map" },
    landscape(land, levels.filter((level) => level.open).length),
    stops.length > 0 && h("ol", { "aria-label": t("Levels", "关卡") }, stops),
  );
}
