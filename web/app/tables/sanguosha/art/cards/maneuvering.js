// The cards of the Maneuvering pack.

import { at, both, dots, fanned, ink, line, oval, rod, shape, wash } from "../draw.js";
import { BLACK, BLUE, BRONZE, GOLD, GREEN, INK, IRON, RED, STEEL, WHITE, WOOD } from "../palette.js";
import { blossom, bolt, chain, cup, featherFan, flame, horseHead, jar, sabre, star, waves } from "../things.js";
import { ARMOUR, DELAYED, TRICK, disc } from "./backdrops.js";

export const MANEUVERING = {
  fire_slash: [disc("#ffe9a0"), at(2, 0, 14, 1.55, flame), at(0, 0, 42, 1.12, sabre())],
  thunder_slash: [disc("#9a86dc"), at(-20, -14, 0, 0.95, bolt), at(24, 18, 0, 0.85, bolt), at(0, 0, 42, 1.12, sabre())],
  wine: [disc("#f5d9b8"), at(-5, 0, 0, 1.2, jar), at(28, 30, 0, 1, cup)],
  iron_chain: [TRICK, at(-29, -25, 41, 1.6, chain(3)), at(-22, 31, 0, 1, star), at(26, -26, 0, 1, star)],
  // A fire ship.
  fire_attack: [
    TRICK,
    at(14, -8, 10, 1.1, flame),
    shape(WHITE, "M-28-30L-8-36V8H-32Q-24-10-28-30z"),
    ink("M-27-18L-8-22M-28-5L-8-7"),
    rod(WOOD, 2, "M-8-40V14"),
    shape(WOOD, "M-44 6Q0 20 44 4L30 30H-30z"),
    at(0, 34, 0, 0.8, waves()),
  ],
  // An empty bowl, cracked.
  supply_shortage: [
    DELAYED,
    rod(WOOD, 2.6, "M-4-10L30-40M4-8L38-32"),
    shape(WHITE, both("M0-6H38Q36 20 14 27L16 35H0")),
    shape("#b9b2a6", oval(0, -6, 38, 10)),
    line(BLUE, 3, "M-30 13Q0 26 30 13"),
    shape(INK, "M-14 3L-4 4-8 11-2 17-7 27-6 17-12 12z"),
    dots(WHITE, 3.4, "12-4"),
  ],
  guding_blade: [
    disc("#a9c9c9"),
    at(
      0,
      0,
      -42,
      -1.15,
      sabre(BRONZE, RED),
      rod(GOLD, 1.4, oval(-7, -22, 3.5) + oval(-5, -10, 3.5) + oval(-5, 2, 3.5)),
    ),
  ],
  vermilion_fan: [disc("#dfe6ee"), at(-7, 20, 18, 1.65, featherFan(RED, GOLD))],
  vine_armour: [
    ARMOUR,
    shape("#b08a48", both("M0-24Q10-24 12-35L36-28 42-8 25-6 27 38H0")),
    line(WOOD, 2, both("M-24-22L25 26M-24-6L20 37M-24 10L4 37M-24 26L-12 37M4-23L24-3M18-31L39-11")),
    rod(GREEN, 3, "M-27 22Q-8 28 2 10T30-14"),
    shape("#6fc05a", "M2 10Q-14 6-12-8Q2-4 2 10zM14-6Q28-2 28 12Q14 8 14-6z"),
  ],
  silver_lion: [
    ARMOUR,
    fanned(12, 30, shape(IRON, "M-11-26Q-10-40 3-46Q2-36 12-26z")),
    shape(STEEL, oval(-20, -22, 7) + oval(20, -22, 7)),
    shape("#eef3f6", both("M0-28Q28-28 27 0Q24 26 0 32")),
    line(INK, 2.4, both("M5-8L18-13")),
    dots(BLUE, 6, "-12-5,12-5"),
    shape(RED, both("M0 15H10Q8 27 0 27")),
    shape(WHITE, both("M0 4Q16 2 14 15L9 22 7 17 0 14")),
    wash(INK, both("M0 2H6L0 10")),
  ],
  hualiu: [
    disc("#d5e8a8"),
    horseHead("#b5542a", BLACK, GOLD),
    at(14, 28, 0, 1.1, blossom()),
    at(-26, 33, 0, 0.7, blossom()),
  ],
};
