// The Standard generals of Qun.

import { at, both, dots, ink, oval, pair, rod, shape, wash } from "../draw.js";
import { BLACK, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, WHITE } from "../palette.js";
import { blossom, cloud, halberd } from "../things.js";
import { bodies, hats, qun } from "./clothes.js";
import { beards, eyes, hair, heads, mouths, skins } from "./faces.js";

export const QUN = {
  // The doctor's gourd and herbs.
  hua_tuo: [
    qun("#cfe6bd"),
    [20, 34, 48].map((y) => at(-35, y + 10, 0, 1, shape(GREEN, both("M0 0Q11-2 10-12Q0-10 0 0z")), ink("M0 0V22"))),
    bodies.robe("#7a9a6a", WHITE),
    heads.plain(),
    eyes.aged(),
    mouths.smile,
    beards.goatee(WHITE),
    shape(WHITE, both("M14 30Q24 36 20 50L16 46z")),
    at(33, 72, 12, 1, shape(ORANGE, both("M0-26H2V-21C11-19 10-9 5-6C19 0 16 19 0 19")), rod(RED, 1.6, "M-5-6H5L11 4")),
  ],
  // The pheasant plumes, and the halberd.
  lu_bu: [
    qun("#d2573f"),
    at(35, 52, 3, 0.68, halberd),
    pair(rod(GOLD, 2.6, "M4 16C10-2 44-2 46 24"), dots(INK, 2.4, "11 7.5,20 4,30 4.5,39 9,44 16")),
    hair.loose(),
    bodies.armour(BLACK, RED),
    heads.plain(),
    eyes.stern(INK, RED),
    mouths.smirk,
    hair.swept(),
    hats.band(GOLD),
    hats.coronet(),
    dots(RED, 4, "0 33"),
  ],
  // The moon hid from her.
  diao_chan: [
    qun("#4b3566"),
    wash("#fff3c0", oval(28, 22, 17)),
    at(35, 34, 0, 0.6, cloud("#d9c6ee")),
    hair.loose(),
    shape(BLACK, oval(-4, 16, 14, 10)),
    bodies.robe(PINK, PURPLE),
    heads.slim(skins.pale),
    eyes.lady(PURPLE),
    mouths.lips,
    hair.parted(),
    rod(GOLD, 1.2, "M-10 18L-31 14V30"),
    dots(GOLD, 4, "-31 32"),
    at(-17, 26, 0, 1.1, blossom(RED)),
    at(-17, 26, 36, 0.6, blossom()),
    wash(RED, both("M0 34L2 37 0 40")),
  ],
};
