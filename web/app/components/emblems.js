// A small picture for each game. They are decoration: the game's name always stands beside one.

import { svg, useStyles } from "../core/dom.js";

await useStyles(import.meta.resolve("./emblems.css"));

const [IVORY, INK, RED, BLUE, GREEN, GOLD] = ["#fffaf0", "#26221c", "#b23a24", "#245a9e", "#1d6b4c", "#f0c25a"];

/** Draws round the origin, then moves and turns. @type {(x: number, y: number, turn: number, ...parts: SVGElement[]) => SVGElement} */
const at = (x, y, turn, ...parts) => svg("g", { transform: `translate(${x} ${y}) rotate(${turn})` }, parts);

/** @type {(width: number, height: number, fill: string, stroke: string) => SVGElement} */
const slab = (width, height, fill, stroke) =>
  svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 4, fill, stroke });

/** @type {(character: string, size: number, fill: string) => SVGElement} */
const glyph = (character, size, fill) => svg("text", { y: size * 0.36, "font-size": size, fill }, character);

function knightRace() {
  const track = "M-20 88H104a15 15 0 0 0 0-30H60a17 17 0 0 1 0-34h66";
  const horse = "M-15 20c0-12 9-15 11-24l-11 5-6-7 14-15 1-7 6 5c15 2 19 20 15 43zM-19 22h38v7h-38z";
  const pips = [-7, 0, 7].flatMap((x) => (x ? [-7, 7] : [0]).map((y) => ({ cx: x, cy: y, fill: x ? INK : RED })));
  return [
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
}

function hiddenJungle() {
  const leaf = () => svg("path", { d: "M0 0C-16-16-12-40 0-54 12-40 16-16 0 0", fill: "#ffffff1f" });
  const faceDown = () => [slab(31, 31, "#2b2145", GOLD), glyph("?", 21, GOLD)];
  return [
    ...[-5, 30, 65].flatMap((turn) => [at(4, 102, turn, leaf()), at(156, -2, turn + 180, leaf())]),
    at(62, 32, 0, ...faceDown()),
    at(98, 32, 0, ...faceDown()),
    at(98, 68, 0, ...faceDown()),
    at(58, 68, -10, slab(36, 36, IVORY, INK), glyph("虎", 24, RED)),
  ];
}

function jungle() {
  /** @param {string} animal @param {string} colour */
  const piece = (animal, colour) => [
    svg("circle", { r: 22, fill: IVORY, stroke: INK }),
    svg("circle", { r: 18, fill: "none", stroke: colour, "stroke-width": 1.4 }),
    glyph(animal, 22, colour),
  ];
  const ripples = "M80 16q4-4 8 0t8 0M73 50q4-4 8 0t8 0M60 86q4-4 8 0t8 0";
  return [
    svg("path", { d: "M78-30C84 30 50 60 50 130h32c0-70 34-100 28-160z", fill: "#4f9bc4" }),
    svg("path", { d: ripples, fill: "none", stroke: "#ffffffb0", "stroke-width": 1.4, "stroke-linecap": "round" }),
    at(44, 42, -8, ...piece("象", RED)),
    at(117, 59, 8, ...piece("鼠", BLUE)),
  ];
}

function sanguosha() {
  /** @param {string} name @param {string} colour */
  const card = (name, colour) => [slab(42, 60, IVORY, INK), slab(36, 54, "none", colour), glyph(name, 24, colour)];
  return [
    svg("circle", { cx: 80, cy: 50, r: 46, fill: "#ffffff1f" }),
    at(45, 56, -16, ...card("闪", BLUE)),
    at(115, 56, 16, ...card("桃", GREEN)),
    at(80, 48, 0, ...card("杀", RED)),
  ];
}

/** @type {Record<string, [ground: string, draw: () => SVGElement[]]>} */
const EMBLEMS = {
  "knight-race": [BLUE, knightRace],
  "hidden-jungle": ["#54407f", hiddenJungle],
  jungle: [GREEN, jungle],
  sanguosha: ["#96301e", sanguosha],
};

/** A ruleset with no picture of its own gets its initial. @param {string} ruleset */
export function emblem(ruleset) {
  const [ground, draw] = EMBLEMS[ruleset] ?? [INK, () => [at(80, 50, 0, glyph(ruleset[0].toUpperCase(), 56, IVORY))]];
  const frame = { viewBox: "0 0 160 100", preserveAspectRatio: "xMidYMid slice" };
  return svg("svg", { class: "emblem", ...frame, style: { background: ground }, "aria-hidden": "true" }, draw());
}
