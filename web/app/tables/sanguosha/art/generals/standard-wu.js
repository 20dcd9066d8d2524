// The Standard generals of Wu.

import { at, both, dots, ink, line, oval, pair, rod, shape, wash } from "../draw.js";
import { BLACK, BRONZE, GOLD, GREEN, INK, JADE, NAVY, PURPLE, RED, STEEL, WHITE, WOOD } from "../palette.js";
import { blossom, bow, flame, slips } from "../things.js";
import { bodies, hats, wu } from "./clothes.js";
import { beards, eyes, hair, heads, mouths, skins } from "./faces.js";

export const WU = {
  // Green eyes, a purple beard, and a balance.
  sun_quan: [
    wu("#ffe08f"),
    rod(GOLD, 2, "M-37 25Q0 14 37 25"),
    pair(ink("M37 26L29 50M37 26L45 50"), shape(GOLD, "M27 50H47Q37 62 27 50z")),
    bodies.robe("#a8262b"),
    heads.square(),
    eyes.stern("#5b2c6f", GREEN),
    mouths.firm,
    beards.full(PURPLE),
    hair.swept("#5b2c6f"),
    hats.coronet(),
  ],
  // The pirate with bells, a feather and a brocade sail.
  gan_ning: [
    wu(),
    rod(WOOD, 2, "M30 8V80"),
    shape(PURPLE, "M25 20L40 10Q52 36 46 66L25 64z"),
    line(GOLD, 1.5, "M26 30L44 23M26 41L46 37M26 52L47 52"),
    shape(WHITE, "M-16 34Q-38 24-36 2Q-18 12-16 34z"),
    ink("M-16 34L-32 9"),
    bodies.bare(skins.tan),
    line(NAVY, 2, both("M24 88q2-8 9-5t-1 8q8 2 10 8")),
    heads.slim(skins.tan),
    eyes.keen(),
    mouths.grin,
    shape("#6b3220", "M-18 44Q-24 26-12 18L-14 12-4 15Q2 6 14 8L10 14Q20 14 25 22L19 24Q23 34 18 44L0 32z"),
    hats.band(RED),
    line(RED, 2, "M-12 74Q0 98 12 74"),
    shape(GOLD, oval(-11, 85, 4.5) + oval(11, 85, 4.5) + oval(0, 91, 5.5)),
    ink("M0 92v4M-11 86v3M11 86v3"),
  ],
  // He took to books, and crossed the river in a merchant's white.
  lu_meng: [
    wu("#5fa9a0"),
    rod(WOOD, 3, "M30 100L37 30"),
    shape(BRONZE, "M33 10H45L42 38 37 42 31 37z"),
    bodies.robe(WHITE, STEEL),
    heads.plain(),
    eyes.stern(),
    mouths.firm,
    beards.moustache(),
    hats.hood(),
    at(-27, 88, -10, 1, slips),
  ],
  // The flogging, and the fire ship.
  huang_gai: [
    wu(),
    at(32, 28, 0, 0.62, flame),
    shape(WOOD, "M16 40H49L43 51H22z"),
    bodies.bare(skins.tan),
    line(RED, 2, "M-38 86l14 10M-33 81l17 12M20 84l14 12M27 82l12 10"),
    heads.square(skins.tan),
    eyes.stern(WHITE),
    mouths.firm,
    beards.full(WHITE),
    hair.knot(WHITE),
    hair.swept(WHITE),
    hats.band(GREEN),
  ],
  // Red Cliffs, and an ear for music.
  zhou_yu: [
    wu("#ffd98a"),
    pair(at(31, 56, 8, 1.05, flame)),
    bodies.armour(WHITE, RED),
    heads.plain(skins.pale),
    eyes.stern(),
    mouths.smile,
    hair.swept(),
    shape(BLACK, both("M2 31Q16 34 15 62Q22 36 10 28z")),
    hats.coronet(RED, GOLD),
    rod(JADE, 3.5, "M-30 98L40 84"),
    dots(INK, 1.6, "8 90.4,15 89,22 87.6,29 86.2"),
  ],
  da_qiao: [
    wu(),
    at(
      14,
      32,
      25,
      1,
      rod(WOOD, 1.5, "M0-28V60"),
      shape(RED, "M-38 4Q-30-24 0-26Q30-24 38 4Q0-4-38 4z"),
      line(GOLD, 1, both("M0-25Q20-16 25 1M0-25Q9-14 9 0")),
    ),
    hair.loose(),
    rod(BLACK, 4, oval(-9, 15, 5, 8) + oval(7, 15, 5, 8)),
    bodies.robe(JADE, WHITE),
    heads.slim(skins.pale),
    eyes.lady(),
    mouths.lips,
    hair.parted(),
    at(-17, 29, 0, 0.75, blossom(WHITE)),
  ],
  // The scholar who burnt the linked camps.
  lu_xun: [
    wu("#e6f2c8"),
    pair(at(35, 46, 0, 0.5, flame), shape(WHITE, "M22 72L35 52 49 72z"), wash(INK, "M31 72L35 62 39 72z")),
    bodies.robe(WHITE, GREEN),
    heads.slim(),
    eyes.keen(),
    mouths.smile,
    hair.fringe("#5a3826"),
    shape(JADE, both("M0 6L11 10 13 25Q6 22 0 22")),
    dots(WHITE, 4, "0 15"),
  ],
  sun_shangxiang: [
    wu("#ffe0cf"),
    at(29, 52, 0, 0.95, bow()),
    shape("#5a2a20", "M2 20C-4-4-44 6-32 40Q-28 54-40 66Q-16 58-18 30z"),
    bodies.armour(RED, WHITE),
    heads.slim(),
    eyes.lady(),
    mouths.lips,
    hair.fringe("#5a2a20"),
    rod(RED, 3, "M-19 34Q0 24 19 34"),
    rod(GOLD, 3, "M-9 20L0 16"),
  ],
};
