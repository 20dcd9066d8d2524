// The Standard generals of Wei.

import { at, both, dots, fanned, line, oval, pair, rod, shape, wash } from "../draw.js";
import { BLACK, BLUE, GOLD, INK, IRON, NAVY, ORANGE, PURPLE, RED, STEEL, WHITE, WOOD } from "../palette.js";
import { arrow, axe, blossom, cloud, crescent, cup, sack, sword, waves } from "../things.js";
import { bodies, hats, wei } from "./clothes.js";
import { beards, eyes, hair, heads, mouths, skins } from "./faces.js";

export const WEI = {
  // The moon and the crows of his best-known poem.
  cao_cao: [
    wei("#1b2850"),
    at(-33, 20, 0, 1, crescent),
    line(WHITE, 1.4, "M-46 44q4-3 6 1q2-4 6-3M-37 53q3-2 5 1q2-3 5-2"),
    at(35, 54, 6, 0.95, sword()),
    shape(RED, both("M0 70L29 58 27 76 48 100H0")),
    bodies.robe(BLACK),
    heads.plain(),
    eyes.sly(),
    mouths.smirk,
    beards.short(),
    hair.swept(),
    hats.official("#8f1f24"),
  ],
  // He could look behind him like a wolf.
  sima_yi: [
    wei("#b6a3dc"),
    at(
      -30,
      34,
      -8,
      1,
      shape(IRON, both("M0-11L6-12 14-24 16-4 19 3 6 15 0 21")),
      wash(GOLD, both("M3 2L11-3 9 3z")),
      dots(INK, 5, "0 17"),
    ),
    at(
      8,
      0,
      0,
      1,
      hair.loose(),
      bodies.robe(PURPLE, BLACK),
      heads.slim(skins.pale),
      eyes.sly(INK, INK, -2),
      mouths.smirk,
      beards.goatee(),
      shape(BLACK, both("M0 3L15 8 13 22 19 40Q9 32 0 37")),
      line(GOLD, 1.4, both("M0 31L8 20 0 9")),
    ),
  ],
  xiahou_dun: [
    wei("#cfe0f2"),
    at(36, 44, 8, 1.1, arrow(WHITE)),
    bodies.armour(NAVY, PURPLE),
    heads.square(),
    eyes.stern(),
    mouths.firm,
    beards.short(),
    hair.swept(),
    shape(BLACK, "M-19 36L-26 24-16 23-19 12-7 16-2 6 5 15 17 10 16 22 26 24 19 36 0 30z"),
    line(INK, 2.4, "M-15 34L19 55"),
    shape(INK, oval(8.5, 49, 7, 6.5)),
    dots(GOLD, 2.5, "8.5 49"),
  ],
  // The dawn charge at Hefei.
  zhang_liao: [
    wei("#ffe1a1"),
    at(33, 60, 6, 0.62, axe),
    at(-33, 58, -6, -0.62, axe),
    bodies.armour(STEEL, NAVY),
    heads.plain(),
    eyes.stern(),
    mouths.firm,
    beards.curled(),
    hats.wings(WHITE),
    hats.plume(WHITE),
    hats.helmet(NAVY, STEEL),
  ],
  // The Tiger Fool, who fought stripped to the waist.
  xu_chu: [
    wei(ORANGE),
    wash(INK, both("M38 42L20 46 38 50zM33 27L18 35 36 34zM36 58L20 58 33 65z")),
    at(
      -31,
      22,
      -4,
      0.95,
      rod(WOOD, 4, "M0 0V66"),
      fanned(8, 45, shape(STEEL, "M-4-10L0-18 4-10")),
      shape(IRON, oval(0, 0, 12)),
      dots(STEEL, 4, "0 0"),
    ),
    bodies.bare(skins.tan),
    heads.fat(skins.tan),
    eyes.wild(),
    mouths.grin,
    hair.knot(),
    hair.swept(),
    rod(BLUE, 3, "M-6 20H6M-26 79L12 102"),
  ],
  // A cup, and the plan that he left behind.
  guo_jia: [
    wei("#d5ecf5"),
    hats.ties(WHITE),
    bodies.robe("#8fc3e8", NAVY),
    heads.plain(skins.pale),
    eyes.calm(),
    mouths.smirk,
    hair.knot(),
    hair.swept(),
    rod(WHITE, 3, "M-7 21H7"),
    shape(BLACK, "M4 31Q-12 34-12 58Q-20 36-6 28z"),
    at(32, 72, -10, 1.1, cup),
    at(-30, 86, -10, 0.62, sack),
  ],
  // Goddess of the Luo, with her hair coiled like a snake.
  zhen_ji: [
    wei("#dcd7fa"),
    pair(at(35, 72, 0, 0.62, waves()), at(38, 46, 0, 0.42, cloud())),
    hair.loose(),
    rod(BLACK, 8, "M-3 22C-20 4 16 0 13 13Q10 18 5 15"),
    bodies.robe("#a08fe0", WHITE),
    heads.slim(skins.pale),
    eyes.lady(),
    mouths.lips,
    hair.parted(),
    at(-16, 27, 0, 0.7, blossom("#9fe0ff")),
    dots(BLUE, 3, "0 37,-19 60,19 60"),
  ],
};
