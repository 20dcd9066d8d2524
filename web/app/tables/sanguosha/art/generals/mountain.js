// The generals of the Mountain pack.

import { at, both, dots, line, oval, pair, rod, shape, wash } from "../draw.js";
import {
  BLACK,
  BLUE,
  BRONZE,
  GOLD,
  GREEN,
  INK,
  IRON,
  JADE,
  ORANGE,
  PURPLE,
  RED,
  STEEL,
  WHITE,
  WOOD,
} from "../palette.js";
import { banner, featherFan, slips, spear } from "../things.js";
import { bodies, hats, qun, shu, wei, wu } from "./clothes.js";
import { beards, eyes, hair, heads, mouths, skins } from "./faces.js";

/** @param {number} x @param {number} y @param {string} colour */
const mask = (x, y, colour) =>
  at(
    x,
    y,
    x / 3,
    1,
    shape(colour, oval(0, 0, 8.5, 11)),
    wash(WHITE, both("M1 2Q1-6 7-7Q9 2 1 2")),
    line(INK, 1.6, both("M2.5-1L6-3M0 6L3 7")),
  );

export const MOUNTAIN = {
  // Signal flags, for his changes of formation.
  zhang_he: [
    wei("#e0d6f2"),
    pair(at(25, 36, 4, 0.62, rod(WOOD, 2.5, "M0 40V74"), banner(GOLD), at(0, 36, 0, 1, shape(RED, "M0-20L32-6 0 8z")))),
    bodies.armour(PURPLE, STEEL),
    heads.slim(),
    eyes.keen(),
    mouths.smirk,
    beards.moustache(),
    hats.helmet(STEEL, PURPLE),
  ],
  // He farmed for the army, and rolled down Yinping in a felt.
  deng_ai: [
    wei("#cfe6ee"),
    shape("#6aa85a", "M-52 56L-34 22-14 52 20 60 52 50V102H-52z"),
    line("#e3d27c", 2, "M-42 42q8 4 18-1M-49 54q12 5 26-1M-50 66q12 5 28-1M24 66l26-5"),
    rod(WOOD, 3, "M30 100L40 18"),
    shape(STEEL, "M43 15L24 13 22 28 29 28 31 21 42 22z"),
    bodies.robe("#8a6a48", BRONZE),
    bodies.fur("#cbb894"),
    heads.plain(skins.tan),
    eyes.calm(),
    mouths.firm,
    beards.short(IRON),
    hats.helmet(WOOD, IRON),
  ],
  // The Qilin of Tianshui, who took up his master's fan.
  jiang_wei: [
    shu("#cfe8c8"),
    at(-36, 34, -5, 1, spear(GREEN)),
    pair(rod(GOLD, 2.4, "M9 19Q18 14 19 4M15 14L25 12")),
    bodies.armour(GREEN, WHITE),
    heads.slim(),
    eyes.stern(),
    mouths.firm,
    hats.helmet(GREEN),
    at(29, 94, 10, 0.72, featherFan()),
  ],
  // Too happy to miss Shu.
  liu_shan: [
    shu("#ffe0cf"),
    bodies.robe(GOLD, RED),
    heads.fat(skins.pale),
    wash("#f0708070", oval(-13, 56, 4.5, 3) + oval(13, 56, 4.5, 3)),
    eyes.merry(),
    mouths.grin,
    hair.swept(),
    at(-7, 3, -12, 0.9, at(6, 0, 0, 1, hats.mortarboard(RED))),
    at(
      35,
      76,
      0,
      1,
      shape(WHITE, "M-11 14V-2C-11-18 11-18 11-2V14z"),
      shape(BLUE, "M-7 8L-1 0Q4-5 6 1Q6 9-7 8z"),
      line(WOOD, 1.2, "M-5 14V-12M5 14V-12M0-14v-6"),
      rod(WOOD, 2, "M-12 15H12"),
    ),
  ],
  // The Little Conqueror, in a tiger's skin.
  sun_ce: [
    wu("#ffd98a"),
    at(37, 34, 6, 1, spear()),
    bodies.armour(RED, GOLD),
    heads.slim(skins.tan),
    eyes.keen(),
    mouths.grin,
    shape(ORANGE, oval(-17, 16, 6) + oval(17, 16, 6)),
    shape(ORANGE, both("M0 11Q24 11 24 36L26 62 17 56V38Q8 33 0 37")),
    shape(WHITE, both("M0 27Q11 25 12 35L9 42 7 36H0") + both("M6 24L16 20Q14 28 6 24z")),
    line(INK, 1.4, both("M0 14H4M0 17H3M0 20H4M0 14V20M23 32l-5 1M24 42l-5 1M25 51l-5-1")),
    dots(INK, 3, "-11 23.5,11 23.5"),
    wash(INK, both("M0 27H4L0 33")),
  ],
  // Two elders, one stern and one mild.
  zhang_zhao_zhang_hong: [
    wu("#dfe8c0"),
    at(
      21,
      14,
      0,
      0.8,
      shape(GREEN, "M-30 90H44V110H-30z"),
      bodies.robe(GREEN, WHITE),
      heads.plain(),
      eyes.merry(),
      mouths.smile,
      beards.goatee(),
      hats.official(WOOD),
    ),
    at(
      -22,
      22,
      0,
      0.8,
      bodies.robe("#7a2a35", WHITE),
      heads.slim(),
      eyes.stern(WHITE),
      mouths.firm,
      beards.long(WHITE),
      hats.official(),
    ),
    at(34, 90, 10, 0.8, slips),
  ],
  // Blind in one eye, and a man of many faces.
  zuo_ci: [
    qun("#b9a8dc"),
    mask(-36, 30, RED),
    mask(36, 30, BLUE),
    mask(-37, 62, GOLD),
    mask(37, 62, JADE),
    hair.loose(WHITE),
    bodies.robe(STEEL, BLACK),
    heads.slim(),
    eyes.aged(),
    shape(WHITE, oval(8, 49, 3.4, 2.8)),
    mouths.smile,
    beards.forked(WHITE),
    hair.parted(WHITE),
    hats.coronet(JADE, WHITE),
  ],
  // The zither, and the geese of her years on the steppe.
  cai_wenji: [
    qun("#cfe0ea"),
    line(INK, 1.5, "M24 14q4-3 6 1q2-4 6-3M32 25q4-3 6 1q2-4 6-3M-42 24q4-3 6 1q2-4 6-3"),
    hair.loose(),
    bodies.robe("#4f8f9a", WHITE),
    heads.slim(skins.pale),
    eyes.lady(),
    mouths.lips,
    hair.parted(),
    shape("#3f7f8a", both("M0 10Q16 10 17 26H0")),
    rod("#cbb894", 7, both("M0 26Q20 26 22 42")),
    dots(GOLD, 5, "0 17"),
    dots(BLUE, 2, "11 55"),
    at(
      0,
      88,
      -12,
      1,
      shape(WOOD, "M-44-6L40-9Q47 0 40 9L-44 6z"),
      line("#ffe9b0", 0.8, "M-42-3.5L38-6M-42-1L38-2M-42 1L38 2M-42 3.5L38 6"),
      rod(BLACK, 2, "M36-7V7"),
    ),
  ],
};
