// The small picture that stands for Jungle.

import { svg } from "../../core/dom.js";
import { BLUE, GREEN, INK, IVORY, RED, at, glyph } from "../emblem-parts.js";

/** @type {import("../presentation.js").Presentation["emblem"]} */
export function emblem() {
  /** @param {string} animal @param {string} colour */
  const piece = (animal, colour) => [
    svg("circle", { r: 22, fill: IVORY, stroke: INK }),
    svg("circle", { r: 18, fill: "none", stroke: colour, "stroke-width": 1.4 }),
    glyph(animal, 22, colour),
  ];
  const ripples = "M80 16q4-4 8 0t8 0M73 50q4-4 8 0t8 0M60 86q4-4 8 0t8 0";
  const shapes = [
    svg("path", { d: "M78-30C84 30 50 60 50 130h32c0-70 34-100 28-160z", fill: "#4f9bc4" }),
    svg("path", { d: ripples, fill: "none", stroke: "#ffffffb0", "stroke-width": 1.4, "stroke-linecap": "round" }),
    at(44, 42, -8, ...piece("象", RED)),
    at(117, 59, 8, ...piece("鼠", BLUE)),
  ];
  return { background: GREEN, shapes };
}
