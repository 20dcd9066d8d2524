// The small picture that stands for Sanguosha.

import { svg } from "../../core/dom.js";
import { BLUE, GREEN, INK, IVORY, RED, at, glyph, slab } from "../emblem-parts.js";

/** @type {import("../presentation.js").Presentation["emblem"]} */
export function emblem() {
  /** @param {string} name @param {string} colour */
  const card = (name, colour) => [slab(42, 60, IVORY, INK), slab(36, 54, "none", colour), glyph(name, 24, colour)];
  const shapes = [
    svg("circle", { cx: 80, cy: 50, r: 46, fill: "#ffffff1f" }),
    at(45, 56, -16, ...card("闪", BLUE)),
    at(115, 56, 16, ...card("桃", GREEN)),
    at(80, 48, 0, ...card("杀", RED)),
  ];
  return { background: "#96301e", shapes };
}
