// What the drawings are made of: flat colours in an ink outline, painted from first layer to last. A drawing is plain
// data on a grid 100 wide, with x = 0 in the middle. It uses no ids, so any number of copies can share a page.

import { svg } from "../../../core/dom.js";
import { INK } from "./palette.js";

/**
 * @typedef {{attributes: Record<string, string | number>, layers?: Layer[]}} Part A path, or a group of layers.
 * @typedef {Part | Layers} Layer
 * @typedef {Layer[]} Layers
 */

/** Filled and outlined. @param {string} fill @param {string} d @returns {Layer} */
export const shape = (fill, d) => ({ attributes: { d, fill } });

/** Filled, with no outline. @param {string} fill @param {string} d @returns {Layer} */
export const wash = (fill, d) => ({ attributes: { d, fill, stroke: "none" } });

/** @param {string} stroke @param {number} width @param {string} d @returns {Layer} */
export const line = (stroke, width, d) => ({ attributes: { d, stroke, "stroke-width": width } });

/** A fine line of ink. @param {string} d */
export const ink = (d) => line(INK, 1, d);

/** A line with an outline. @param {string} colour @param {number} width @param {string} d */
export const rod = (colour, width, d) => [line(INK, width + 2.4, d), line(colour, width, d)];

/** Moved to `x`, `y`, turned clockwise by `degrees`, and scaled. A negative `scale` also mirrors.
 * @type {(x: number, y: number, degrees: number, scale: number, ...layers: Layer[]) => Layer} */
export const at = (x, y, degrees, scale, ...layers) => ({
  attributes: { transform: `translate(${x} ${y})rotate(${degrees})scale(${scale} ${Math.abs(scale)})` },
  layers,
});

/** The layers and their mirror image. @param {Layer[]} layers */
export const pair = (...layers) => [layers, at(0, 0, 0, -1, layers)];

/** Copies `step` degrees apart, spread evenly about the upright. @type {(count: number, step: number, ...layers: Layer[]) => Layer} */
export const fanned = (count, step, ...layers) =>
  Array.from({ length: count }, (_, place) => at(0, 0, (place - (count - 1) / 2) * step, 1, layers));

/** The path of a circle, or of an ellipse. @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** Round dots, at a list such as "1 2,3 4". @type {(colour: string, width: number, points: string) => Layer} */
export const dots = (colour, width, points) => line(colour, width, `M${points.replaceAll(",", "h.01M")}h.01`);

/** A path with its mirror image. Half an outline, from x = 0 to x = 0, gives the whole. @param {string} d No arcs. */
export const both = (d) => d + d.replace(/[a-z][^a-z]*/gi, mirrorStep);

/** @param {string} step One command of a path, with its numbers. */
function mirrorStep(step) {
  const command = step[0];
  if (/[vz]/i.test(command)) return step;
  const numbers = (step.match(/-?\d*\.?\d+/g) ?? []).map(Number);
  const hasOnlyX = /h/i.test(command);
  return command + numbers.map((it, place) => (hasOnlyX || place % 2 === 0 ? -it : it)).join(" ");
}

/** @param {Layer} layer @returns {SVGElement[]} */
function build(layer) {
  if (Array.isArray(layer)) return layer.flatMap(build);
  return [layer.layers ? svg("g", layer.attributes, build(layer.layers)) : svg("path", layer.attributes)];
}

/** A table is redrawn at every move, and copying is quicker than building. @type {Map<string, SVGElement>} */
const built = new Map();

/**
 * An element that fills its box, and that `patch` leaves alone.
 * @param {string} name Tells the drawing from every other. @param {Layer} drawing
 * @param {Record<string, string | number>} frame The element's `viewBox` and the like.
 */
export function render(name, drawing, frame) {
  const pen = { fill: "none", stroke: INK, "stroke-linecap": "round", "stroke-linejoin": "round" };
  const original = built.get(name) ?? svg("g", pen, build(drawing));
  built.set(name, original);
  const size = { width: "100%", height: "100%" };
  const attributes = { key: `art-${name}`, permanent: true, "aria-hidden": "true", ...size, ...frame };
  return svg("svg", attributes, original.cloneNode(true));
}
