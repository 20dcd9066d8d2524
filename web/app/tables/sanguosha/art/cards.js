// The cards' pictures, and their back.

import { at, fanned, line, oval, render, shape, wash } from "./draw.js";
import { GOLD } from "./palette.js";
import { sword } from "./things.js";

const BACK = [
  wash("#7d2318", "M-50-68H50V68H-50z"),
  line(GOLD, 2, "M-43-61H43V61H-43z"),
  shape("#4d130e", oval(0, 0, 30)),
  at(0, 0, 0, 0.6, fanned(3, 40, sword())),
];

/** @param {string} key */
export const cardPicture = (key) =>
  render(`card-${key}`, at(0, 0, 40, 1, sword()), { viewBox: "-50 -50 100 100", "stroke-width": 1.5 });

/** It is 100 wide by 136 high, and is stretched to its box. */
export const cardBack = () => render("back", BACK, { viewBox: "-50 -68 100 136", preserveAspectRatio: "none" });
