// What a bust wears and stands against.

import { at, both, dots, ink, line, oval, rod, shape, wash } from "../draw.js";
import { BLACK, GOLD, IRON, RED, SHADE, SHINE, WHITE } from "../palette.js";

/** A kingdom's colour, with a sun behind the head. @type {(colour: string, glow: string) => (sun?: string) => import("../draw.js").Layer} */
const sky =
  (colour, glow) =>
  (sun = glow) => [
    wash(colour, "M-150-100H150V101H-150z"),
    wash("#ffffff1c", oval(0, 46, 47)),
    wash(sun, oval(0, 46, 38)),
  ];

export const wei = sky("#2a5ba3", "#8fb8e6");
export const shu = sky("#ad3526", "#f0a071");
export const wu = sky("#1f7350", "#96d0a0");
export const qun = sky("#655c5a", "#c9bda6");

const TORSO = both("M0 73H10Q18 77 30 80Q41 84 43 102H0");

export const bodies = {
  robe: (colour = WHITE, collar = GOLD) => [
    shape(colour, TORSO),
    line(SHADE, 1.6, both("M29 88L27 101")),
    shape(collar, "M-9 71L3 85-2 91-16 75z"),
    shape(collar, "M9 71L16 75-5 102H-14z"),
  ],
  armour: (metal = IRON, scarf = RED) => [
    shape(metal, TORSO),
    line(SHADE, 1.5, both("M0 92q3 4 6 0q3 4 6 0q3 4 6 0M0 97q3 4 6 0q3 4 6 0q3 4 6 0")),
    shape(metal, both("M25 88Q40 84 48 101H27z") + both("M20 77Q38 71 45 91Q33 86 23 92z")),
    line(GOLD, 1.8, both("M24 89Q33 84 42 88")),
    shape(scarf, both("M0 77Q8 76 11 70L20 76Q14 87 0 89")),
  ],
  /** @param {string} skin */
  bare: (skin) => [
    shape(skin, both("M0 68H10Q18 75 32 77Q46 81 47 102H0")),
    ink(both("M5 83L20 81M0 90V96Q12 103 26 95M31 88L30 101")),
  ],
  fur: (colour = WHITE) =>
    shape(colour, both("M0 86L10 69 19 71 22 69 27 74 34 75 32 80 36 85 28 86 26 92 19 90 14 96 9 93 0 99")),
};

const band = (colour = RED) => shape(colour, both("M0 30Q11 30 19 33V39Q10 36 0 36.5"));

export const hats = {
  band,
  /** Loose ends, behind the head. */
  ties: (colour = RED) => shape(colour, "M-16 34Q-28 24-42 30L-35 34Q-27 32-22 37Q-33 40-38 54L-29 51Q-26 42-16 40z"),
  helmet: (metal = IRON, trim = GOLD) => [
    shape(metal, both("M18 34Q22 52 30 63Q22 69 16 62V36z")),
    line(trim, 1.8, both("M18 61Q22 65 27 62")),
    shape(metal, both("M0 15C14 15 21 24 21 37H0")),
    line(SHINE, 2, "M-7 20Q-14 23-16 29"),
    shape(trim, both("M0 29Q6 33 22 31V37Q8 36 0 41") + both("M0 11H3V17L5 22 0 27")),
  ],
  plume: (colour = RED) => shape(colour, "M-2 13C-8-2 16-3 23 7Q27 13 33 13Q22 20 15 11Q8 5 2 13z"),
  tuft: (colour = RED) => shape(colour, both("M0 1Q4 6 8 4Q14 9 14 19L7 14 0 16")),
  wings: (colour = GOLD) => shape(colour, both("M18 40Q17 26 35 14Q35 22 30 25L34 26Q32 32 27 33L29 35Q25 41 18 40z")),
  scarf: (colour = RED) => [
    shape(colour, both("M0 8Q11 7 9 19H0")),
    shape(colour, both("M0 17C15 17 22 27 20 41Q10 34 0 35")),
    line(SHADE, 1.5, both("M4 19Q13 24 16 34")),
  ],
  /** The small cap over a topknot. */
  coronet: (colour = GOLD, jewel = RED) => [
    rod(GOLD, 1.4, "M-15 17H15"),
    shape(colour, both("M0 5L5 9 9 8 7 23H0")),
    dots(jewel, 4.5, "0 16"),
  ],
  official: (colour = BLACK, trim = GOLD) => [
    shape(colour, both("M0 20H12L19 12 20 38Q10 33 0 34")),
    shape(colour, both("M0 4H11L8 28H0")),
    line(trim, 1.3, both("M0 6V26M5 6L4 26M0 31Q10 30 18 34")),
  ],
  /** An emperor's, with its curtain of beads. */
  mortarboard: (colour = BLACK) => [
    shape(colour, both("M0 14H12L18 35Q9 32 0 33")),
    shape(colour, both("M0 7H22L29 15H0")),
    line(GOLD, 1.6, "M-28 15H28M-16 32Q0 28 16 32"),
    [-26, -19, -11, -4, 4, 11, 19, 26].map((x) =>
      at(x, 0, 0, 1, dots(WHITE, 2.6, "0 19,0 23,0 27"), dots(RED, 3, "0 31")),
    ),
  ],
  hood: (colour = WHITE) => shape(colour, both("M0 16Q25 16 26 44Q30 66 22 76L3 84Q19 66 17 46Q14 33 0 30")),
};
