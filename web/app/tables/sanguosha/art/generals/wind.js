// The generals of the Wind pack.

import { at, both, fanned, ink, line, oval, pair, rod, shape } from "../draw.js";
import { BLACK, BLUE, BRONZE, GOLD, GREEN, INK, IRON, NAVY, PINK, RED, STEEL, WHITE, WOOD } from "../palette.js";
import { arrow, blossom, bolt, bow, cloud, cup, flame, sabre, yinYang } from "../things.js";
import { bodies, hats, qun, shu, wei, wu } from "./clothes.js";
import { beards, eyes, hair, heads, mouths, skins } from "./faces.js";

export const WIND = {
  // Five hundred li in three days.
  xiahou_yuan: [
    wei(),
    line(WHITE, 2, "M-48 22H-26M-44 62H-28M-49 70H-34"),
    at(
      28,
      72,
      12,
      1,
      fanned(3, 13, at(0, -22, 180, 0.75, arrow(WHITE))),
      shape(RED, "M-9-16H9L7 20H-7z"),
      line(GOLD, 2, "M-8-11H8"),
    ),
    hats.ties(GOLD),
    bodies.armour(WOOD, GOLD),
    heads.plain(skins.tan),
    eyes.keen(),
    mouths.grin,
    beards.short("#4a3022"),
    hats.scarf(NAVY),
    hats.band(GOLD),
  ],
  // He held the walls of Fan.
  cao_ren: [
    wei(),
    shape("#9aa3ab", both("M0 46H28V34H37V44H44V34H52V102H0")),
    ink(both("M26 55H50M26 66H50M38 55V66")),
    bodies.armour(IRON, NAVY),
    heads.square(),
    eyes.stern(),
    hats.tuft(BLUE),
    hats.helmet(IRON, STEEL),
    shape(IRON, both("M0 53L18 56 16 70 0 77")),
    ink(both("M3 61v8M9 61v6")),
    shape(NAVY, both("M0 80L19 85V102H0")),
    shape(GOLD, oval(0, 93, 6)),
  ],
  // The old archer.
  huang_zhong: [
    shu(),
    at(-28, 50, 0, -0.95, bow(BLACK)),
    bodies.armour(BRONZE, GREEN),
    heads.plain(skins.tan),
    eyes.stern(WHITE),
    mouths.firm,
    hats.tuft(),
    hats.helmet(GOLD, BRONZE),
    beards.long(WHITE),
    at(-6, 88, -84, 1.15, arrow()),
  ],
  // The rebel's bone, and the lamp that he knocked over.
  wei_yan: [
    shu("#5a2330"),
    at(-36, 54, -8, -0.95, sabre()),
    shape(WHITE, both("M14 28Q34 24 28 2Q26 16 10 18z")),
    bodies.armour("#5b4468", BLACK),
    heads.square("#c06a48"),
    eyes.wild(),
    mouths.grin,
    beards.forked(),
    hats.helmet("#5b4468", WHITE),
    at(36, 66, 25, 0.75, cup, at(0, -19, -25, 0.45, flame)),
  ],
  xiao_qiao: [
    wu("#ffe3ea"),
    at(-36, 50, 0, 0.6, blossom()),
    at(37, 44, 20, 0.5, blossom()),
    shape("#5a3826", oval(-18, 22, 10) + oval(18, 22, 10)),
    bodies.robe("#ffd36e", PINK),
    heads.slim(skins.pale),
    eyes.lady(WOOD),
    mouths.lips,
    hair.fringe("#5a3826"),
    pair(at(17, 29, 0, 0.6, blossom())),
    rod(WOOD, 2, "M25 86L20 102"),
    shape(WHITE, oval(28, 76, 15)),
    at(28, 76, 0, 0.9, blossom(RED)),
  ],
  // A scar for each time that he shielded his lord.
  zhou_tai: [
    wu("#e6dfb8"),
    at(34, 52, 6, 0.9, sabre()),
    bodies.bare(skins.tan),
    shape(WHITE, "M-34 78L-22 75 22 102H-6z"),
    ink("M-28 77L8 102"),
    heads.square(skins.tan),
    eyes.stern(),
    mouths.firm,
    hair.knot(),
    hair.swept(),
    at(-4, 0, -7, 1, hats.band(WHITE)),
    line("#a8262b", 1.6, "M-11 42L-6 63M-11 57l7-2M7 55l8 8M15 55l-8 8M16 84l14 11M19 92l7-7"),
  ],
  // The Yellow Sky.
  zhang_jiao: [
    qun("#3b3550"),
    at(-35, 30, 0, 0.8, bolt),
    rod(WOOD, 3, "M36 102V36C24 26 34 12 42 20Q45 28 37 27"),
    hair.mane(IRON),
    bodies.robe(GOLD, BLACK),
    heads.slim(skins.tan),
    eyes.wild(INK, BRONZE),
    mouths.shout,
    beards.forked(IRON),
    hats.scarf("#ffd83d"),
    at(0, 26, 0, 0.5, yinYang),
  ],
  // Charms, and smoke.
  yu_ji: [
    qun("#8fc4b4"),
    bodies.robe("#3f6f6a", WHITE),
    heads.slim("#e9dcc0"),
    eyes.aged(),
    mouths.smirk,
    hats.hood("#3f6f6a"),
    beards.long(WHITE),
    pair(
      at(37, 36, 14, 1, shape("#ffe27a", "M-6-15H6V15H-6z"), line(RED, 1.4, "M-3-10H3M0-12V-4L-3-1H3L-3 5H3L0 11")),
      at(33, 92, 0, 0.7, cloud("#d9c6ee")),
    ),
  ],
};
