// The Standard basic cards and tricks.

import { at, both, dots, fanned, ink, line, oval, pair, rod, shape, wash } from "../draw.js";
import { BLUE, BRONZE, GOLD, GREEN, INK, NAVY, PINK, PURPLE, RED, SKIN, STEEL, WHITE, WOOD } from "../palette.js";
import { arrow, blossom, bolt, cloud, cup, ear, sabre, star, sword, waves } from "../things.js";
import { DELAYED, TRICK, disc } from "./backdrops.js";

const peach = [
  shape(GREEN, both("M0 28Q22 14 40 30Q20 46 0 28z")),
  shape("#ffc2b0", "M4-38C14-24 34-18 34 5C34 28 12 33 0 28C-12 33-34 28-34 5C-34-20-6-22 4-38z"),
  wash("#f2607f", "M4-37C14-23 31-18 33 1Q14 14-6 2Q-20 0-27-14C-18-25-4-25 4-37"),
  line("#b02f53", 1.6, "M3-33Q-14 0 0 27"),
];

const fist = [shape(PURPLE, "M-6-9H-16V11H-6z"), shape(SKIN, "M-8-7H6Q11 1 6 9H-8z"), ink("M0-2H8M0 3H8")];

const blankCard = (colour = RED) => [
  shape(WHITE, "M-15-21H15V21H-15z"),
  wash(colour, "M-11-17H11V17H-11z"),
  at(0, 0, 0, 1.2, star),
];

export const STANDARD = {
  slash: [
    disc("#d9503f"),
    wash("#ffe3d0", "M-44-18C-20-52 40-44 46 14C30-24-10-34-44-18"),
    at(0, 0, 42, 1.12, sabre()),
  ],
  // A swallow, and the arrow that missed it.
  dodge: [
    disc("#b3dcf2"),
    line(WHITE, 3.5, "M-40 8Q-44-26-14-38M-30 4Q-32-12-24-22"),
    at(0, 30, -82, 1.05, arrow()),
    shape(
      "#1f62a8",
      "M40-20L31-24Q24-28 17-21Q6-42-18-42Q-2-32 0-14L-12-5-38-4-18 2-30 18-6 4 8 0Q16 10 12 22Q30 8 24-8Q31-12 32-17z",
    ),
    wash(WHITE, "M31-17Q24-4 6-2Q18-9 22-17z"),
    dots(WHITE, 2.6, "27-21"),
  ],
  peach: [disc("#ffe3e3"), peach],
  // Pulling down the bridge.
  dismantle: [
    TRICK,
    at(0, 26, 0, 1.1, waves()),
    pair(
      shape("#b9b2a6", "M46 16Q40-12 10-18L14-9 8-3Q26 0 28 18z"),
      line(RED, 3, "M45-2Q34-24 13-28M40-10V0M29-22v10M16-27v9"),
    ),
    at(-1, 6, 25, 1, shape("#b9b2a6", "M-6-5H6V5H-6z")),
    line(INK, 2, "M0-24V-38M-5-12l2-5M5-14l-2-6"),
  ],
  // Leading away a goat.
  snatch: [
    TRICK,
    rod(WOOD, 3.5, "M-2 18L-6 36M6 18L8 36M22 18L20 36M29 16L34 34"),
    shape(WHITE, "M-8-4Q-6-16 6-12Q14-20 22-12Q36-14 36-2Q46 6 36 14Q34 26 22 22Q12 28 4 22Q-10 24-10 12z"),
    rod(RED, 2.2, "M-4-8Q-4 4-14 4Q-16 20-30 20"),
    shape(SKIN, "M-8-22Q-22-26-31-8Q-30 0-20-1Q-4-4-8-22z"),
    rod(BRONZE, 4, "M-15-22C-12-40 10-32 2-20Q-3-16-5-21"),
    dots(INK, 3.4, "-20-14"),
    at(-30, 20, -15, 1, fist),
  ],
  duel: [
    TRICK,
    wash(RED, both("M0-42L7-20 24-28 17-9 38-2 16 5 22 22 5 14 0 32")),
    at(0, 2, 42, 1.08, sword(STEEL, NAVY)),
    at(0, 2, -42, 1.08, sword()),
  ],
  borrowed_sword: [
    TRICK,
    rod(RED, 4, "M-36 12A38 38 0 0 1 4-37M36-12A38 38 0 0 1-4 37"),
    shape(RED, "M2-46L18-35 1-28zM-2 46L-18 35-1 28z"),
    at(2, -2, 45, 0.95, sword()),
    at(-19, 19, 45, 1, fist),
  ],
  draw_two: [
    TRICK,
    at(-14, -8, -16, 1.15, blankCard(BLUE)),
    at(14, -6, 14, 1.15, blankCard()),
    at(0, 27, 0, 1.3, cloud()),
    at(0, -40, 0, 1, star),
  ],
  negate: [
    TRICK,
    shape("#8fd8e8", oval(0, 0, 36)),
    line(WHITE, 2.5, oval(0, 0, 30)),
    rod(SKIN, 6.5, "M-10 4L-13-15M-3 2L-4-21M4 2L5-20M11 5L14-13M-9 16L-21 5"),
    shape(SKIN, "M-14 0V12Q-12 25 1 25T15 10V1"),
    at(36, -31, 0, 1.3, star),
    at(-36, 30, 0, 1.1, star),
  ],
  // A war elephant.
  barbarian_invasion: [
    TRICK,
    pair(shape("#8f8a9a", "M14-22Q46-42 45-8Q42 20 16 12z"), wash(PINK, "M22-16Q40-28 39-8Q36 10 22 6z")),
    shape("#a8a3b3", both("M0-32Q22-32 21-6Q20 8 9 14L7 36Q7 45 0 45")),
    shape(WHITE, both("M10 12Q12 34 32 34Q20 26 18 6z")),
    shape(RED, both("M0-33Q12-33 18-24L0-8")),
    dots(GOLD, 5, "0-22"),
    line(INK, 2.6, both("M7-4L15-8")),
    ink("M-5 20H5M-5 27H5M-4 34H4"),
  ],
  arrow_barrage: [
    TRICK,
    at(
      0,
      0,
      215,
      1,
      [-30, -15, 0, 15, 30].map((x) => at(x, x % 2 ? 8 : -4, 0, x ? 0.92 : 1.15, arrow())),
    ),
  ],
  // Three cups under the blossom.
  peach_garden: [
    disc("#ffe3e3"),
    rod(WOOD, 4, "M-44-4Q-16-8 0-22T30-32M-8-15Q12-6 32-10"),
    at(-26, -14, 0, 1.15, blossom()),
    at(0, -29, 20, 1.25, blossom()),
    at(27, -14, 40, 1.15, blossom()),
    pair(at(27, 19, -10, 0.95, cup)),
    at(0, 29, 0, 1.1, cup),
  ],
  harvest: [
    disc("#d5e8a8"),
    at(0, 26, 0, 1, fanned(3, 32, at(0, -34, 0, 1.25, ear))),
    shape(BRONZE, both("M0 18H28L20 42H0")),
    line(WOOD, 1.4, "M-25 26H25M-22 34H22"),
    shape(RED, both("M0 20L10 30 0 40")),
  ],
  // A lute.
  indulgence: [
    DELAYED,
    at(
      -4,
      2,
      32,
      1,
      rod(WOOD, 2.5, "M-9-40H9M-9-33H9"),
      shape("#e8b060", both("M0-46H4V-22C8-6 23 6 22 24Q20 42 0 42")),
      line(WOOD, 2, "M-5-16H5M-7-9H7M-10-2H10M-9 28H9"),
      ink("M-2-42V28M2-42V28"),
    ),
    line(PURPLE, 2.6, "M-30-8V-28L-15-32V-14M36 22V2l7 4"),
    dots(PURPLE, 8, "-33-8,-18-14,33 22"),
  ],
  lightning: [DELAYED, at(0, 14, 6, 1.1, bolt), at(-2, -20, 0, 1.6, cloud("#55507a"))],
};
