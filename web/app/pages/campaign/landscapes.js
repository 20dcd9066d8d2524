// The campaign's two maps: the road up to the citadel, and the river below the red cliffs.

import { svg } from "../../core/dom.js";

/**
 * @typedef {{x: number, y: number, by: string}} Stop In percent of the map, with the curve of the road that arrives there.
 * @typedef {{stops: Stop[], scenery: () => SVGElement[]}} Landscape
 */

/** @type {Stop[]} */
const LOWER_STOPS = [
  { x: 16, y: 82, by: "" },
  { x: 47, y: 79, by: "28 86 36 78" },
  { x: 78, y: 79, by: "58 80 68 84" },
  { x: 81, y: 51, by: "97 74 99 54" },
  { x: 50, y: 52, by: "70 48 62 56" },
  { x: 19, y: 49, by: "40 48 30 54" },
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
const CLIFFS = "M0 0h46l-5 5-9 1-3 5-11 1-5 5-13 2zM100 0v24l-6-3-2-7-8-2-4-7-8-2-2-3z";
const GREAT_RIVER = "M-1 38C20 33 34 43 52 39S84 32 101 38M-1 70C18 66 30 73 50 69S82 64 101 69";
const BOATS = [
  [12, 37],
  [36, 40],
  [64, 37],
  [34, 71],
  [62, 67],
];

/** @param {number[]} place */
const pine = ([x, y]) => svg("path", { class: "pine", d: `M${x} ${y - 5}l1.6 2.8h-.8l1.4 2.6h-4.4l1.4-2.6h-.8z` });

/** @param {number[]} place */
const boat = ([x, y]) => svg("path", { class: "citadel", d: `M${x - 3} ${y}h6l-1.2 1.4h-3.6zm2.6-.5v-4l2.8 4z` });

/** @type {Landscape} */
export const CITADEL_ROAD = {
  stops: [...LOWER_STOPS, { x: 29, y: 22, by: "2 43 4 22" }, { x: 70, y: 22, by: "44 22 54 28" }],
  scenery: () => [
    svg("circle", { class: "sun", cx: 88, cy: 10, r: 5 }),
    svg("path", { class: "peaks", d: PEAKS }),
    svg("path", { class: "hills", d: HILLS }),
    svg("path", { class: "river", d: RIVER }),
    svg("path", { class: "citadel", d: CITADEL }),
    ...PINES.map(pine),
  ],
};

/** @type {Landscape} */
export const RED_CLIFFS = {
  stops: [
    ...LOWER_STOPS,
    { x: 18, y: 20, by: "1 44 1 24" },
    { x: 49, y: 18, by: "30 17 38 22" },
    { x: 80, y: 20, by: "60 15 70 23" },
  ],
  scenery: () => [
    svg("path", { class: "hills", d: "M0 0h100v100H0z" }),
    svg("path", { class: "cliffs", d: CLIFFS }),
    svg("path", { class: "river wide", d: GREAT_RIVER }),
    ...BOATS.map(boat),
    ...PINES.filter(([, y]) => y > 90).map(pine),
  ],
};
