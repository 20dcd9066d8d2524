// The cards' pictures, and their back.

import { TRICK } from "./cards/backdrops.js";
import { EQUIPMENT } from "./cards/equipment.js";
import { MANEUVERING } from "./cards/maneuvering.js";
import { STANDARD } from "./cards/standard.js";
import { at, both, fanned, line, oval, pair, render, rod, shape, wash } from "./draw.js";
import { GOLD } from "./palette.js";

/** @type {Record<string, import("./draw.js").Layer>} */
const CARDS = { ...STANDARD, ...EQUIPMENT, ...MANEUVERING };

const fret = pair(
  line(GOLD, 1.6, "M0-61H43V0M22-55H37V-40H28V-49H32"),
  line("#f0be4870", 1.4, "M0-42Q8-40 12-46T4-52Q0-50 3-47"),
);

/** A cauldron on three legs, the old figure for the three kingdoms. */
const BACK = [
  wash("#7d2318", "M-50-68H50V68H-50z"),
  fanned(2, 180, at(0, 0, 90, 1, fret)),
  shape("#4d130e", oval(0, 0, 33)),
  line(GOLD, 1.6, oval(0, 0, 33)),
  rod(GOLD, 4, both("M0 8V24M11 6L16 21")),
  rod(GOLD, 2, both("M9-12V-21H16V-12")),
  shape(GOLD, both("M0-13H22L19-8Q22 12 0 13")),
  line("#7d2318", 1.5, both("M0-8H18M3 4V-3H13V3H8V1")),
];

/** @param {string} key */
export const cardPicture = (key) =>
  render(`card-${key}`, CARDS[key] ?? TRICK, { viewBox: "-50 -50 100 100", "stroke-width": 1.5 });

/** It is 100 wide by 136 high, and is stretched to its box. */
export const cardBack = () => render("back", BACK, { viewBox: "-50 -68 100 136", preserveAspectRatio: "none" });
