// Heads and their features. On the grid of a bust the crown is at y = 24, the eyes at 48 and the chin at 70.

import { both, dots, ink, line, oval, shape, wash } from "../draw.js";
import { BLACK, INK, RED, SHADE, SHINE, SKIN, WHITE } from "../palette.js";

export const skins = { pale: "#fde6d2", fair: SKIN, tan: "#dfa271", dark: "#a86a44", red: "#cf4b35" };

/** @param {string} jaw From the right temple to the chin. */
const head =
  (jaw) =>
  (skin = skins.fair) => [
    shape(skin, both("M0 60H8V75L0 84") + both("M16 46q6-3 5 4t-6 7z")),
    wash(SHADE, "M-8 66H8V74Q0 77-8 70"),
    shape(skin, both(`M0 24C11 24 17 31 17 42${jaw}`)),
    wash("#7a2a101f", `M9 26Q17 31 17 42${jaw}Q17 58 9 26`),
    line("#8a4428", 1, "M1 51l1.5 4.5-3 .8"),
  ];

export const heads = {
  slim: head("Q17 60 6 67Q3 69 0 69"),
  plain: head("V50Q17 62 8 68Q4 70 0 70"),
  square: head("L19 57Q18 66 9 70H0"),
  fat: head("C24 52 24 72 0 72"),
};

/** @type {(outline: string, brow: string, y: number) => (hair?: string, iris?: string, glance?: number) => import("../draw.js").Layer} */
const open =
  (outline, brow, y) =>
  (hair = INK, iris = INK, glance = 0) => [
    shape(WHITE, both(outline)),
    dots(iris, 3.8, `${glance - 8} ${y},${glance + 8} ${y}`),
    wash(hair, both(brow)),
  ];

export const eyes = {
  stern: open("M4 49L7 46.3 14 45.5Q12 51 4 49z", "M2 43L13 38 17 40 3 45.5z", 47.8),
  calm: open("M4 49Q8 44 13.5 48Q9 51.5 4 49z", "M3 42Q10 38.5 16 42.5Q9 41.5 3 44z", 48),
  keen: open("M4 49.5Q6 44 14 46Q12 52.5 4 49.5z", "M3 43L15 38.5 16 40 3.5 44.5z", 48.2),
  sly: open("M3.5 48.5L14 46Q11 51 3.5 48.5z", "M3 44L12 39 16 42 12 41 3 45.5z", 48.4),
  wild: open("M3.5 48Q7 43 13.5 44.5C15 53 5 54 3.5 48z", "M1 44L8 37 9 39 15 35 17 40 3 47z", 48.4),
  shut: (hair = INK) => [line(INK, 1.7, both("M4 49Q9 50 14 46")), wash(hair, both("M2 43Q8 37 17 38Q10 43 3 45.5z"))],
  merry: (hair = INK) => [line(INK, 1.6, both("M4.5 49Q8.5 44.5 13 49")), line(hair, 2, both("M4 41Q9 38 14 41.5"))],
  aged: () => [
    line(INK, 1.6, both("M4 49Q8 47 12 49.5")),
    ink(both("M0 36Q4 36 7 37")),
    shape(WHITE, both("M2 42Q16 35 21 53Q14 44 3 45.5z")),
  ],
  lady: (iris = INK) => [
    wash("#f0708050", oval(-10, 56, 4, 2.6) + oval(10, 56, 4, 2.6)),
    wash(WHITE, both("M4 50Q7 44 14 47Q12 53 4 50z")),
    dots(iris, 4.6, "-8.5 48.8,8.5 48.8"),
    dots(WHITE, 1.3, "-9.3 48,7.7 48"),
    line(INK, 1.5, both("M4 49Q7 44.5 13 47L15 46")),
    ink(both("M4 42Q9 39.5 14 41.5")),
  ],
};

export const mouths = {
  firm: line(INK, 1.2, "M-4 62Q0 60.5 4 62"),
  smile: line(INK, 1.2, "M-4.5 60.5Q0 64 4.5 60.5"),
  smirk: line(INK, 1.2, "M-4 62Q2 63 5.5 59.5"),
  grin: shape(WHITE, "M-7 60H7Q5 66 0 66T-7 60z"),
  shout: [shape("#8a1f22", "M-6 60H6Q8 68 0 68T-6 60z"), wash(WHITE, "M-5 60.6H5V63H-5z")],
  lips: wash(RED, both("M0 60.5Q2 59 4.2 61Q2 64 0 64")),
};

const moustache = (colour = BLACK) => shape(colour, both("M0 57.5Q8 56 11 66Q6 60 0 60"));

/** @param {string} half @returns {(colour?: string) => import("../draw.js").Layer} */
const beard =
  (half) =>
  (colour = BLACK) => [shape(colour, both(half)), moustache(colour)];

export const beards = {
  moustache,
  curled: (colour = BLACK) => shape(colour, both("M0 57.5Q5 56 8 58T15 54Q13 64 0 60") + both("M0 65H2.5L0 73")),
  goatee: beard("M0 65H4Q5 74 0 83"),
  short: beard("M0 65Q9 66 12 60L17 51Q19 70 0 78"),
  full: beard("M0 65Q9 66 12 59L18 50Q24 70 13 77L10 76Q7 84 0 86"),
  long: beard("M0 65Q9 66 12 60L17 52Q18 70 12 80Q10 94 0 101"),
  forked: beard("M0 65H5Q12 76 7 90Q2 84 0 76"),
  bristling: beard("M0 68Q8 69 11 59L18 50 27 52 22 57 29 63 21 65 25 74 16 73 16 82 8 78 4 86 0 81"),
};

export const hair = {
  swept: (colour = BLACK) => shape(colour, both("M0 20C14 20 21 29 19 45L16 51Q16 37 11 33Q5 32 0 34")),
  parted: (colour = BLACK) => [
    shape(colour, both("M0 19C16 19 23 31 20 48L16 62Q18 40 8 36Q2 33 0 28")),
    line(SHINE, 1, "M-6 24q-7 3-9 9"),
  ],
  fringe: (colour = BLACK) =>
    shape(colour, "M-17 56C-28 30-14 19 0 19S28 30 17 56L15 38 9 32Q6 40-3 42L0 34Q-6 40-15 40z"),
  knot: (colour = BLACK) => shape(colour, oval(0, 15, 7.5)),
  /** These two go behind the head. */
  loose: (colour = BLACK) => shape(colour, both("M0 22Q22 20 22 48Q22 66 29 82H0")),
  mane: (colour = BLACK) =>
    shape(colour, both("M0 14L10 10 13 17 25 15 23 25 33 29 26 36 35 46 27 49 33 62 25 61 28 76H0")),
};
