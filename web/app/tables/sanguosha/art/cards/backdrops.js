// The disc behind a card's picture. It lets the ink show in either theme.

import { oval, wash } from "../draw.js";

/** @param {string} colour */
export const disc = (colour) => wash(colour, oval(0, 0, 48));

export const TRICK = disc("#f3dca4");
export const DELAYED = disc("#cdb8ee");
export const ARMOUR = disc("#b5dcc3");
