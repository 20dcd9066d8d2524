// The campaign's map: a road that winds up from the plain to the citadel, with a stop for each level.

import { h, svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @typedef {import("api").CampaignLevel} Level */

/** Each stop, in percent of the map, and the curve of the road that arrives there. */
const STOPS = [
  { x: 16, y: 82, by: "" },
  { x: 47, y: 79, by: "28 86 36 78" },
  { x: 78, y: 79, by: "58 80 68 84" },
  { x: 81, y: 51, by: "97 74 99 54" },
  { x: 50, y: 52, by: "70 48 62 56" },
  { x: 19, y: 49, by: "40 48 30 54" },
  { x: 29, y: 22, by: "2 43 4 22" },
  { x: 70, y: 22, by: "44 22 54 28" },
];
const PEAKS = "M0 26 7 11l6 8 7-14 9 13 8-9 8 8 7-6 14 15 19-17 6 8 5-5 4 6v22H0z";
const HILLS = "M0 33q14-9 30-3 12 3 21-6 4-4.5 9-4.5h20q5 0 9 4.5t11 6v70H0z";
const RIVER = "M101 36C80 42 68 34 65 48S72 66 52 69 30 74 31 84s-2 12-4 17";
const CITADEL = "M58 20v-7h2v1.5h2V13h3V9.5h-3q4-1 5-3h-2q4-1 5-4 1 3 5 4h-2q1 2 5 3h-3V13h3v1.5h2V13h2v7z";
const PINES = [
  [5, 70],
  [10, 68],
  [40, 39],
  [45, 41],
  [51, 38],
  [62, 96],
  [67, 94],
  [92, 94],
  [96, 91],
  [91, 31],
];
const PADLOCK = "M4 7V5a4 4 0 0 1 8 0v2h1v8H3V7zm2 0h4V5a2 2 0 0 0-4 0z";

/** The road as far as a level. @param {number} level */
const road = (level) =>
  STOPS.slice(0, level)
    .map(({ x, y, by }) => (by ? `C${by} ${x} ${y}` : `M${x} ${y}`))
    .join("");

/** @param {number} reached */
function landscape(reached) {
  return svg(
    "svg",
    { class: "landscape", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("circle", { class: "sun", cx: 88, cy: 10, r: 5 }),
    svg("path", { class: "peaks", d: PEAKS }),
    svg("path", { class: "hills", d: HILLS }),
    svg("path", { class: "river", d: RIVER }),
    svg("path", { class: "citadel", d: CITADEL }),
    PINES.map(([x, y]) => svg("path", { class: "pine", d: `M${x} ${y - 5}l1.6 2.8h-.8l1.4 2.6h-4.4l1.4-2.6h-.8z` })),
    svg("path", { class: "road", d: road(STOPS.length) }),
    svg("path", { class: "road travelled", d: road(reached) }),
  );
}

/** @param {Level} level */
export const standing = ({ won, open }) =>
  won ? t("Won", "已通关") : open ? t("Open", "可挑战") : t("Locked", "未解锁");

/** @param {Level} level @param {boolean} chosen @param {() => void} onclick */
function stop(level, chosen, onclick) {
  const { x, y } = STOPS[level.level - 1];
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

/** With no levels it is only a picture. @param {Level[]} levels @param {Level} [chosen] @param {(level: Level) => void} [choose] */
export function campaignMap(levels, chosen, choose) {
  const stops = levels.map((level) => stop(level, level === chosen, () => choose?.(level)));
  return h(
    "div",
    { class: "map" },
    landscape(levels.filter((level) => level.open).length),
    stops.length > 0 && h("ol", { "aria-label": t("Levels", "关卡") }, stops),
  );
}
