// The emblem of a game that has no picture: its initial, on a tile.

import { INK, IVORY, at, glyph, slab } from "../emblem-parts.js";

const BACKGROUNDS = ["#0f6a78", "#8f5a00", "#4d4f9e", "#a52f6b", "#55611c"];

/** @type {import("../presentation.js").Presentation["emblem"]} */
export function emblem(ruleset) {
  // Taken from the id, so that a game has the same colour everywhere.
  const sum = [...ruleset].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const background = BACKGROUNDS[sum % BACKGROUNDS.length];
  const shapes = [
    at(56, 52, -14, slab(46, 46, "#ffffff1f", "none")),
    at(104, 52, 14, slab(46, 46, "#ffffff1f", "none")),
    at(80, 50, 0, slab(54, 54, IVORY, INK), glyph(ruleset.charAt(0).toUpperCase(), 36, background)),
  ];
  return { background, shapes };
}
