// The small picture that stands for Hidden Jungle.

import { svg } from "../../core/dom.js";
import { GOLD, INK, IVORY, RED, at, glyph, slab } from "../emblem-parts.js";

/** @type {import("../presentation.js").Presentation["emblem"]} */
export function emblem() {
  const leaf = () => svg("path", { d: "M0 0C-16-16-12-40 0-54 12-40 16-16 0 0", fill: "#ffffff1f" });
  const faceDown = () => [slab(31, 31, "#2b2145", GOLD), glyph("?", 21, GOLD)];
  const shapes = [
    ...[-5, 30, 65].flatMap((turn) => [at(4, 102, turn, leaf()), at(156, -2, turn + 180, leaf())]),
    at(62, 32, 0, ...faceDown()),
    at(98, 32, 0, ...faceDown()),
    at(98, 68, 0, ...faceDown()),
    at(58, 68, -10, slab(36, 36, IVORY, INK), glyph("虎", 24, RED)),
  ];
  return { background: "#54407f", shapes };
}
