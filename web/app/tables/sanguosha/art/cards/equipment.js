// The Standard weapons, armour and horses. A horse that keeps others away stands, and one that closes in gallops.

import { at, both, dots, fanned, ink, line, oval, rod, shape, wash } from "../draw.js";
import {
  BLACK,
  BLUE,
  BRONZE,
  GOLD,
  GREEN,
  INK,
  IRON,
  JADE,
  NAVY,
  ORANGE,
  PURPLE,
  RED,
  STEEL,
  WHITE,
  WOOD,
} from "../palette.js";
import {
  arrow,
  axe,
  bolt,
  bow,
  crescent,
  dragonHead,
  glaive,
  halberd,
  horseHead,
  serpentSpear,
  star,
  sword,
  trigrams,
  waves,
  yinYang,
} from "../things.js";
import { ARMOUR, disc } from "./backdrops.js";

/** @param {string} coat @param {string} mane */
const galloping = (coat, mane, saddle = GOLD) => [
  shape(
    mane,
    "M-27-5Q-36-22-49-12Q-42-12-41-8L-49 0Q-36 2-28-1zM24-33Q12-40 2-34L9-31Q0-30-5-22L3-23Q-3-18-4-11L10-12z",
  ),
  rod(coat, 4.6, "M20 5L34 3 43 12M16 10L28 18 21 28M-23 7L-30 19-42 24M-16 8L-15 21-26 31"),
  dots(INK, 6.4, "44 13,20 29,-43 24,-27 32"),
  shape(
    coat,
    "M-28-6C-20-14-4-6 6-12Q12-28 24-32L25-40 30-32 44-19Q46-12 40-12L29-17Q26-10 26-2Q26 10 14 13Q0 16-12 11C-26 20-34 4-28-6z",
  ),
  shape(saddle, "M-12-10Q-2-7 5-12L7 4Q-2 8-11 4z"),
  dots(INK, 3, "31-25"),
];

export const EQUIPMENT = {
  crossbow: [
    disc("#e8d8b8"),
    at(
      0,
      0,
      35,
      1,
      ink("M-40-4L0 16 40-4"),
      shape(WOOD, both("M0-30H5V30L7 46H0")),
      rod(RED, 5, both("M0-22Q26-24 40-4")),
      shape(GOLD, "M-8-12H8V16H-8z"),
      [-7, 0, 7].map((x) => at(x, x ? -24 : -28, 0, 0.55, arrow())),
    ),
  ],
  qinggang_sword: [
    disc("#35607a"),
    at(0, 0, 45, 1.2, sword("#7fe6d2", NAVY)),
    at(-16, -22, 0, 1.3, star),
    at(26, 12, 0, 1, star),
  ],
  ice_sword: [
    disc("#7fb8e6"),
    fanned(6, 60, line(WHITE, 3, "M0 0V-42M-8-37L0-28 8-37")),
    at(0, 0, -45, 1.2, sword("#e4f8ff", BLUE), shape("#e4f8ff", both("M6 14L15 0 6 4z"))),
  ],
  twin_swords: [
    disc("#c98a8a"),
    at(-20, 0, 0, 0.95, sword(WHITE, RED)),
    at(20, 0, 180, 0.95, sword(IRON, NAVY)),
    yinYang,
  ],
  green_dragon_blade: [disc("#f0e0a0"), at(5, -1, 44, 1.24, glaive), at(-6, 11, 130, 0.72, dragonHead)],
  serpent_spear: [
    disc("#6f7fa8"),
    at(9, -8, 42, 1.25, serpentSpear),
    rod(JADE, 4.5, "M-34 20Q-20 16-18 32T2 32Q8 20 24 24"),
    shape(JADE, "M20 21Q30 14 38 24Q28 32 20 26z"),
    dots(INK, 2.6, "30 22"),
    line(RED, 1.4, "M38 24l5 1"),
  ],
  stone_axe: [
    disc("#d98a50"),
    shape("#9a948a", "M4 42L8 24 20 18 22 28 16 34 20 42zM26 38L23 33 29 27 27 18 38 22 40 30z"),
    at(-8, -14, 18, 1.2, axe),
  ],
  halberd: [disc("#4f4a68"), at(8, -8, 44, 1.3, halberd)],
  qilin_bow: [
    disc("#cfe3c0"),
    at(
      0,
      0,
      -45,
      1,
      bow(BRONZE),
      at(6, 0, 90, 1.15, arrow()),
      rod(GOLD, 2.4, "M10-28l9-8M15-32l-1-7M10 28l9 8M15 32l-1 7"),
    ),
  ],
  eight_trigrams: [ARMOUR, shape(GOLD, both("M0-43H18L43-18V18L18 43H0")), trigrams(INK), at(0, 0, 0, 1.65, yinYang)],
  renwang_shield: [
    ARMOUR,
    shape(GOLD, both("M0-45Q14-34 33-35Q38 24 0 46")),
    shape(BLACK, both("M0-38Q12-29 27-29Q30 20 0 39")),
    wash(GOLD, both("M0-10L20-22 18-12 3-4zM0-2L6 7H0")),
    dots(RED, 6.5, "-12-3,12-3"),
    shape(RED, both("M0 12H15Q10 25 0 25")),
    wash(WHITE, both("M5 12H12L9 21z")),
  ],
  mingguang_armour: [
    ARMOUR,
    shape(RED, both("M0 20H22L28 40H0")),
    shape(GOLD, both("M20-32Q42-30 44-4L26-2z") + both("M0-22Q10-22 12-34L24-31Q28-4 21 22H0")),
    ink(both("M28-20L40-18M10 24L12 40")),
    at(0, -3, 0, 1, fanned(12, 30, line(WHITE, 2, "M0-15V-19"))),
    shape(WHITE, oval(0, -3, 12)),
    line(BLUE, 2, "M-6 0L3-9M-2 4L7-5"),
    rod(WOOD, 4, "M-21 21H21"),
  ],
  // With the tear mark on its face, at the Tan stream.
  dilu: [
    disc("#a9d8e8"),
    horseHead(WHITE, STEEL, BLUE),
    wash(BLACK, "M-17-9Q-23 1-18 1T-17-9"),
    at(6, 32, 0, 0.9, waves()),
  ],
  // It outran its shadow.
  jueying: [
    disc("#a9aed8"),
    line(WHITE, 2.5, "M-36 28H-16M-28 36H-14"),
    at(-33, -18, 0, 0.7, crescent),
    horseHead("#4a4658", INK, STEEL),
  ],
  zhuahuang_feidian: [
    disc("#8f9fd0"),
    horseHead("#fff0c0", GOLD, PURPLE),
    at(-24, 30, 20, 0.55, bolt),
    at(17, 6, 0, 0.5, bolt),
  ],
  chitu: [disc("#ffd9a8"), wash(ORANGE, oval(-8, -16, 24)), galloping(RED, BLACK)],
  // It sweats blood.
  dayuan: [
    disc("#cfe6ee"),
    wash("#e8c888", "M-45 16Q-20 4 4 20T45 16A48 48 0 0 1-45 16"),
    galloping("#d9a040", WOOD, GREEN),
    dots(RED, 3, "17-10,20-2,13 2"),
  ],
  zixing: [disc("#ecd9f5"), at(-20, -30, 0, 1, star), at(2, 34, 0, 1, star), galloping("#8a4fb0", WHITE)],
};
