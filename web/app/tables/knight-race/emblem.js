// The small picture that stands for Knight's Race.

import { svg } from "../../core/dom.js";
import { BLUE, GOLD, INK, IVORY, RED, at, slab } from "../emblem-parts.js";

/** @type {import("../presentation.js").Presentation["emblem"]} */
export function emblem() {
  const track = "M-20 88H104a15 15 0 0 0 0-30H60a17 17 0 0 1 0-34h66";
  const horse = "M-15 20c0-12 9-15 11-24l-11 5-6-7 14-15 1-7 6 5c15 2 19 20 15 43zM-19 22h38v7h-38z";
  const pips = [-7, 0, 7].flatMap((x) => (x ? [-7, 7] : [0]).map((y) => ({ cx: x, cy: y, fill: x ? INK : RED })));
  const shapes = [
    svg("path", { d: track, fill: "none", stroke: "#ffffff38", "stroke-width": 11, "stroke-dasharray": "10 2" }),
    svg("path", { d: "M130 30V7l17 6-17 6", fill: GOLD, stroke: GOLD, "stroke-width": 2, "stroke-linejoin": "round" }),
    at(
      60,
      52,
      0,
      svg("path", { d: horse, fill: IVORY, stroke: INK, "stroke-linejoin": "round" }),
      svg("circle", { cx: -6, cy: -13, r: 1.6, fill: INK }),
    ),
    at(108, 62, 16, slab(27, 27, IVORY, INK), ...pips.map((pip) => svg("circle", { ...pip, r: 2.5 }))),
  ];
  return { background: BLUE, shapes };
}
