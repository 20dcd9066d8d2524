// What the games' emblems are drawn with, on a canvas of 160 by 100.

import { svg } from "../core/dom.js";

export const IVORY = "#fffaf0";
export const INK = "#26221c";
export const RED = "#b23a24";
export const BLUE = "#245a9e";
export const GREEN = "#1d6b4c";
export const GOLD = "#f0c25a";

/** Draws round the origin, then moves and turns. @type {(x: number, y: number, turn: number, ...parts: SVGElement[]) => SVGElement} */
export const at = (x, y, turn, ...parts) => svg("g", { transform: `translate(${x} ${y}) rotate(${turn})` }, parts);

/** @type {(width: number, height: number, fill: string, stroke: string) => SVGElement} */
export const slab = (width, height, fill, stroke) =>
  svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 4, fill, stroke });

/** @type {(character: string, size: number, fill: string) => SVGElement} */
export const glyph = (character, size, fill) => svg("text", { y: size * 0.36, "font-size": size, fill }, character);
