// The animals' faces, on a square from -32 to 32. Each is a list of shapes from back to front, of which
// `pair` draws the right one and its mirror image.

import { svg } from "../../core/dom.js";

/** @typedef {import("api").HiddenJungleAnimal | import("api").JungleAnimal} Animal */

const [INK, CREAM, PINK] = ["#2b2118", "#fff8ea", "#eda3a0"];

/** @type {(fill: string, cx: number, cy: number, rx: number, ry?: number) => SVGElement} */
const oval = (fill, cx, cy, rx, ry = rx) => svg("ellipse", { fill, cx, cy, rx, ry });
/** @type {(fill: string, d: string) => SVGElement} */
const patch = (fill, d) => svg("path", { fill, d });
/** @type {(d: string, width?: number, stroke?: string) => SVGElement} */
const line = (d, width = 1.5, stroke = INK) => svg("path", { d, stroke, fill: "none", "stroke-width": width });
/** @type {(...shapes: SVGElement[]) => SVGElement} */
const pair = (...shapes) => {
  const mirrored = shapes.map((shape) => shape.cloneNode(true));
  return svg("g", {}, shapes, svg("g", { transform: "scale(-1 1)" }, mirrored));
};
/** @type {(x: number, y: number) => SVGElement} */
const eyes = (x, y) => pair(oval(INK, x, y, 2.7, 3.1), oval("#fff", x + 0.7, y - 1.1, 0.9));
/** @type {(y: number, colour?: string) => SVGElement} */
const snout = (y, colour = INK) => pair(line(`M0 ${y + 3}v3q3.5 4 7 .5`), patch(colour, `M-.2 ${y - 1}h4.7l-4.7 5.5z`));

function rodent() {
  return [
    pair(oval("#8f8781", 18, -14, 13), oval(PINK, 18, -14, 8.5)),
    patch("#aaa29b", "M0-16C15-16 21-4 19 5 17 14 7 25 0 25S-17 14-19 5C-21-4-15-16 0-16z"),
    patch("#fff", "M-3 23h6v7h-6z"),
    line("M-3 25v5h6v-5M0 25v5", 0.9),
    pair(line("M8 16l18-3M8 19l17 4", 1.1)),
    oval("#d8696b", 0, 19, 4, 3.3),
    eyes(8, 4),
  ];
}

/** @type {Record<Animal, () => SVGElement[]>} */
const FACES = {
  elephant: () => [
    pair(patch("#7d8fa3", "M8-16C22-30 35-18 32-2 30 12 22 19 11 10z"), oval("#d9aeb0", 22, -5, 6, 10)),
    oval("#9cadbf", 0, -5, 17, 19),
    pair(svg("path", { d: "M7 9q1 11 10 14-4-6-3-16z", fill: "#fff", stroke: "#7d8fa3" })),
    line("M0 4v16q0 9 8 7", 10, "#9cadbf"),
    line("M-3 9h6M-3 14h6M-3 19h6", 1.2, "#66788c"),
    eyes(8, -6),
  ],
  lion: () => [
    ...Array.from({ length: 12 }, (_, tuft) =>
      oval("#9a4f1c", 22 * Math.sin((tuft * Math.PI) / 6), 22 * Math.cos((tuft * Math.PI) / 6), 9),
    ),
    pair(oval("#efb850", 14, -15, 6), oval("#9a4f1c", 14, -15, 2.8)),
    oval("#efb850", 0, 1, 19, 20),
    oval(CREAM, 0, 11, 10.5, 8.5),
    snout(5),
    eyes(8, -3),
  ],
  tiger: () => [
    pair(oval("#ec8420", 19, -18, 8.5), oval(INK, 19, -18, 4.2)),
    oval("#ec8420", 0, 2, 27, 24),
    pair(oval(CREAM, 6, 15, 11, 9), patch(INK, "M26-5l-10 4 11 2zM27 5l-10 2 8 5z")),
    line("M-6-17h12M-5-12.5h10M-7-8h14M0-17v9", 2.2),
    snout(9),
    eyes(10.5, 0),
  ],
  panther: () => [
    pair(oval(INK, 17, -18, 7.5), oval("#e3c46a", 17, -17, 4.5)),
    patch("#dcb748", "M0-21C17-21 25-10 24 3 23 16 11 26 0 26S-23 16-24 3C-25-10-17-21 0-21z"),
    oval(CREAM, 0, 16, 10, 8.5),
    pair(
      ...[
        [4, -15],
        [12, -12],
        [19, -4],
        [19, 5],
        [15, 12],
        [3, -8],
      ].map(([x, y]) => oval("#5a3a16", x, y, 2)),
    ),
    snout(10),
    eyes(9.5, 0),
  ],
  wolf: () => [
    pair(patch("#59636f", "M-.2-16H7L22-31l2 23 6 16-8 2 2 5L-.2 29z"), patch("#c9cdd2", "M12-15l8-9 1 13z")),
    pair(
      patch("#eef0f1", "M-.2 4L5 3l18 5-9 10L-.2 29z"),
      oval("#f5c451", 10, -2, 4.2, 3),
      oval(INK, 10, -2, 1.9, 2.6),
    ),
    pair(line("M5-4l10-3", 2)),
    patch("#59636f", "M-6 0h12L3 17h-6z"),
    oval(INK, 0, 17, 4.8, 3.6),
  ],
  dog: () => [
    oval("#d9a468", 0, 0, 21, 23),
    patch(CREAM, "M-2-22h4L6 4H-6z"),
    pair(patch("#6e4322", "M10-22C24-25 33-8 30 8 28 16 20 14 19 5 18-6 16-14 10-22z")),
    oval(CREAM, 0, 12, 12.5, 10.5),
    patch("#e0676b", "M-4 16h8v6a4 4 0 0 1-8 0z"),
    snout(8),
    oval(INK, 0, 7, 5, 3.6),
    eyes(9.5, -4),
  ],
  cat: () => [
    pair(patch("#3f3a42", "M4-15L23-27l2 25z"), patch(PINK, "M12-14l8-6 1 11z")),
    oval("#3f3a42", 0, 4, 26, 21),
    patch("#fff", "M0-3L14 19Q0 30-14 19z"),
    pair(oval("#b5dc6a", 11, 0, 5, 4.6), oval(INK, 11, 0, 1.6, 4), line("M13 11l18-2M13 15l17 4", 1.1, "#a39ca6")),
    snout(10, "#d8696b"),
  ],
  mouse: rodent,
  rat: rodent,
};

/** @param {Animal} animal */
export function face(animal) {
  return svg("g", { class: "face", "stroke-linecap": "round", "stroke-linejoin": "round" }, FACES[animal]());
}
