// The generals of the Forest pack.

import { at, both, dots, fanned, ink, line, oval, pair, rod, shape } from "../draw.js";
import {
  BLACK,
  BLUE,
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
import { axe, cup, dragonHead, ear, flame, sabre, sack, sword } from "../things.js";
import { bodies, hats, qun, shu, wei, wu } from "./clothes.js";
import { beards, eyes, hair, heads, mouths, skins } from "./faces.js";

const GRAPES = "27 72,34 72,41 73,30 78,37 79,27 84,34 85,31 91";

export const FOREST = {
  // The great axe, and the grain that he cut off.
  xu_huang: [
    wei(),
    at(-27, 32, -6, -0.85, axe),
    at(
      5,
      0,
      0,
      1,
      shape(WHITE, both("M0 30H19L27 72H0")),
      bodies.armour(BLUE, WHITE),
      heads.square(),
      eyes.calm(),
      mouths.firm,
      beards.short(),
      hats.scarf(WHITE),
      hats.band(NAVY),
    ),
    at(35, 85, 10, 0.7, sack),
  ],
  // The first emperor of Wei, who wrote in praise of grapes.
  cao_pi: [
    wei("#e8d08a"),
    bodies.robe(NAVY),
    heads.plain(skins.pale),
    eyes.sly(),
    mouths.firm,
    hair.swept(),
    hats.mortarboard(),
    line(RED, 1.3, both("M17 36Q20 66 0 72L4 82")),
    shape(GREEN, "M34 68Q36 56 47 60Q46 70 34 68z"),
    dots(INK, 7.6, GRAPES),
    dots("#a56ad0", 5.6, GRAPES),
  ],
  // The southern king, in feathers and tusks.
  meng_huo: [
    shu("#9bc46a"),
    at(0, 38, 0, 1, fanned(7, 24, shape(GREEN, both("M0-10Q10-26 0-38")), dots(GOLD, 4, "0-29"))),
    hair.loose(),
    bodies.armour("#b08a48", RED),
    bodies.fur(ORANGE),
    heads.fat(skins.tan),
    eyes.stern(),
    mouths.grin,
    beards.short(),
    hats.band(GOLD),
    shape(WHITE, both("M18 40Q44 44 44 16Q36 32 18 31z")),
    shape(WHITE, both("M5 82L7 93 11 80z")),
  ],
  // The fire god's daughter, with her throwing knives.
  zhu_rong: [
    shu("#5a2330"),
    pair(at(19, 40, 24, 1.1, flame)),
    at(0, 26, 0, 0.85, flame),
    bodies.bare(skins.tan),
    shape(GOLD, "M-30 78L-18 76 24 96V102H-30z"),
    line(RED, 1.6, "M-26 84l6-2 2 7 7-2 2 7 7-2 2 7 7-2"),
    heads.slim(skins.tan),
    eyes.lady(),
    mouths.lips,
    hair.fringe(),
    rod(GOLD, 2.4, "M-18 33Q0 25 18 33"),
    dots(RED, 5, "0 29"),
    rod(GOLD, 1.4, oval(-20, 62, 4) + oval(20, 62, 4)),
    at(31, 98, 0, 1, fanned(3, 24, at(0, -20, 0, 0.42, sword()))),
  ],
  // The red cap, and the imperial seal from the well.
  sun_jian: [
    wu("#ffe9b0"),
    at(-36, 54, -6, -0.95, sabre()),
    bodies.armour(STEEL, ORANGE),
    heads.square(),
    eyes.stern(),
    mouths.firm,
    beards.short(),
    hats.scarf(RED),
    at(
      32,
      82,
      0,
      1,
      shape(JADE, "M-13 2L-8-4H15V9L10 15H-13z"),
      ink("M-13 2H10V15M10 2L15-4"),
      shape(GOLD, "M3 15H10V8z"),
      at(2, -9, 0, 0.52, dragonHead),
      line(RED, 2, "M-12 16H8"),
    ),
  ],
  // He gave away one of his two granaries.
  lu_su: [
    wu(),
    pair(shape("#e3c27c", "M25 42H45V70H25z"), shape(WOOD, "M20 43L35 26 50 43z"), shape(RED, "M35 49l5 6-5 6-5-6z")),
    bodies.robe("#4f8f8a", WHITE),
    heads.fat(),
    eyes.merry(),
    mouths.smile,
    beards.goatee(),
    hats.official("#2c5a48"),
    at(30, 88, 20, 0.55, ear),
  ],
  // Pools of wine, and forests of meat.
  dong_zhuo: [
    qun("#8f2f35"),
    at(
      0,
      -8,
      0,
      1.18,
      bodies.robe(PURPLE),
      bodies.fur(WOOD),
      heads.fat("#e8a583"),
      eyes.sly(),
      mouths.grin,
      beards.full(),
      hair.swept(),
    ),
    at(0, -3, 0, 1, hats.coronet(BLACK, GOLD)),
    at(-35, 83, -10, 0.95, cup),
    at(37, 72, 18, 1, rod(WHITE, 3.5, "M0 0V20M-2 22H2"), shape("#b5542a", both("M0-18C16-18 12 4 0 10"))),
  ],
  // The poisonous adviser.
  jia_xu: [
    qun("#a9b86a"),
    bodies.robe(BLACK, PURPLE),
    heads.slim("#e9dcc0"),
    eyes.sly(INK, GREEN),
    mouths.smirk,
    beards.forked(IRON),
    hats.hood(BLACK),
    line(PURPLE, 2, both("M0 28Q16 31 19 46")),
    rod(GREEN, 5, "M14 100C50 98 22 74 38 62S44 36 38 36"),
    shape(GREEN, "M42 33Q34 28 26 37Q34 44 42 39z"),
    dots(GOLD, 2.4, "34 35,41 55,34 68,33 84"),
    line(RED, 1.2, "M26 37l-4 3"),
  ],
};
