// Objects that appear both on cards and beside generals. Each stands upright about the origin.

import { at, both, dots, fanned, ink, line, oval, rod, shape, wash } from "./draw.js";
import { BLACK, BLUE, GOLD, GREEN, INK, IRON, ORANGE, PINK, RED, SHADE, SHINE, STEEL, WHITE, WOOD } from "./palette.js";

const pole = (colour = WOOD) => rod(colour, 3.5, "M0 0V54");
const tassel = (colour = RED) => shape(colour, both("M0 2H3Q10 8 9 20L4 15 0 22"));

export const sword = (blade = STEEL, hilt = RED) => [
  shape(blade, both("M0-50L6-40V20H0")),
  wash(SHADE, "M0-50L6-40V20H0"),
  rod(hilt, 4.5, "M0 24V41"),
  shape(GOLD, both("M0 15L6 18 13 15Q13 25 0 26") + oval(0, 44, 4.5)),
];

export const sabre = (blade = STEEL, hilt = BLACK) => [
  shape(blade, "M-4 20Q-2-10-9-34L-3-37-4-51Q15-36 12-10L7 20z"),
  wash(SHINE, "M-3-49Q14-35 11-10L6 19H3Q11-22-3-49"),
  rod(hilt, 4.5, "M1 24V37"),
  rod(GOLD, 3, `M-8 21H10${oval(1, 43, 5)}`),
];

export const spear = (colour = RED) => [
  pole(),
  tassel(colour),
  shape(STEEL, both("M0-30Q8-12 6-7L2 3H0")),
  ink("M0-22V0"),
];

export const glaive = [
  pole(GREEN),
  at(0, 14, 0, 0.9, tassel()),
  shape(STEEL, "M-4 12V-4L-11-10-4-13Q-4-26-12-38Q16-29 14-2Q13 8 5 12z"),
  line(GREEN, 2, "M1 8q5-5 1-10t1-10-2-9"),
  shape(GOLD, "M-7 5L0 11 8 5 6 16 0 19-6 16z"),
];

export const serpentSpear = [
  pole(BLACK),
  at(0, 10, 0, 0.9, tassel()),
  shape(STEEL, "M-3 12Q-11 5-4-2T-4-14Q-10-21-7-35L-1-26 5-35Q1-24 6-18T5-3Q-1 3 4 12z"),
  rod(GOLD, 3, "M-4 12H5"),
];

export const halberd = [
  pole(RED),
  at(0, 14, 0, 0.8, tassel(GOLD)),
  rod(GOLD, 2.5, "M-10-5H10M-10 5H10M0-12V14"),
  shape(STEEL, both("M0-36L5-18 2-11H0") + both("M19-19Q-3 0 19 19Q10 0 19-19z")),
];

export const axe = [
  pole(),
  shape(STEEL, both("M0-28L4-14H0")),
  shape(IRON, "M2-12Q12-12 19-25Q36-4 19 19Q12 5 2 5L-13-3z"),
  shape(STEEL, "M19-25Q36-4 19 19L16 14Q27-4 16-20z"),
  shape(GOLD, "M-4-14h8V7h-8z"),
];

export const arrow = (feather = RED) => [
  rod(WOOD, 1.6, "M0-24V32"),
  shape(STEEL, both("M0-37L6-22 0-25")),
  shape(feather, both("M0 16L5 21V35L0 30")),
];

export const bow = (colour = RED) => [
  ink("M-7-41V41"),
  rod(colour, 4, "M-6-46Q-9-38 3-33Q23-22 12 0Q23 22 3 33Q-9 38-6 46"),
  rod(GOLD, 5, "M13-4V4"),
];

export const featherFan = (colour = WHITE, tip = IRON) => [
  rod(WOOD, 3, "M0 0V16"),
  fanned(5, 17, shape(colour, both("M0 0Q12-26 0-38")), wash(tip, both("M0-37Q4-33 4.5-27L0-30"))),
  shape(GOLD, both("M0-9Q8-8 7-3L0 4")),
];

const FLAME = "M0 24C-22 24-24 4-15-9Q-14-2-9 0C-12-14-2-20-1-31C10-22 11-14 9-6Q15-8 16-15C26 2 22 24 0 24z";
export const flame = [
  shape(RED, FLAME),
  at(0, 6, 0, 0.72, wash(ORANGE, FLAME)),
  at(0, 13, 0, -0.42, wash("#ffe27a", FLAME)),
];

export const bolt = shape("#ffe04d", "M0-30H16L5-7H17L-11 32-3 4H-15z");

const LINK = "M-4-5h8c7 0 7 10 0 10h-8c-7 0-7-10 0-10z";
/** It runs to the right. @param {number} links */
export const chain = (links) => [
  Array.from({ length: links }, (_, place) => at(place * 24, 0, 0, 1, rod(STEEL, 2.6, LINK))),
  Array.from({ length: links - 1 }, (_, place) => rod(IRON, 3, `M${place * 24 + 5} 0h14`)),
];

export const jar = [
  shape("#94552e", both("M0-22H11V-17C34-10 29 18 15 30H0")),
  wash(SHADE, "M11-17C34-10 29 18 15 30H4Q28 6 11-17"),
  shape(RED, both("M0-33Q14-34 12-23L18-14 7-17 0-14") + both("M0-8L15 7 0 22")),
  line(GOLD, 2.4, "M-11-23H11"),
  wash(WHITE, both("M0-1Q10 13 0 14")),
];

export const cup = [shape(GOLD, both("M0-8H13Q11 3 3 4V8L8 11H0")), shape(RED, oval(0, -8, 13, 3))];

export const blossom = (colour = PINK) => [
  fanned(5, 72, shape(colour, "M0 0C-9-5-4-12 0-10 4-12 9-5 0 0")),
  dots(GOLD, 4.5, "0 0"),
];

export const cloud = (colour = WHITE) => [
  shape(colour, "M-16 8C-28 8-27-6-17-5C-17-18 2-19 4-8C12-14 22-6 17 1Q23 4 29 2Q24 9 12 8z"),
  line(SHADE, 1.5, "M-17-5q6 1 4 6M4-8q1 7-6 6"),
];

export const ear = [
  line(WOOD, 1.6, "M0-10V36"),
  [-16, -8, 0, 8].map((y) => at(0, y, 0, 1, shape(GOLD, both("M0 6Q9 4 8-5Q0-3 0 6z")))),
  shape(GOLD, both("M0-28Q6-20 0-13")),
];

export const yinYang = [
  shape(WHITE, oval(0, 0, 12)),
  wash(BLACK, "M0-12A12 12 0 0 1 0 12A6 6 0 0 1 0 0A6 6 0 0 0 0-12"),
  dots(BLACK, 3.5, "0-6"),
  dots(WHITE, 3.5, "0 6"),
];

export const banner = (colour = RED) => [
  shape(colour, "M0-26Q16-26 36-14L29-11 31-5 22-4 22 3 13 2 10 9 0 8z"),
  rod(WOOD, 2.5, "M0-28V50"),
  shape(GOLD, both("M0-38L4-29 0-26")),
];

/** It looks to the left. @param {string} coat @param {string} mane */
export const horseHead = (coat, mane, bridle = RED) => [
  shape(mane, "M-2-33Q14-42 26-32L22-29Q36-28 41-14L35-15Q46-6 46 8L40 4Q48 18 42 32L20 20z"),
  shape(
    coat,
    "M-8 44C-8 28-1 18-4 6Q-10 11-18 11L-28 20Q-36 23-40 15Q-42 9-38 5L-19-22Q-15-28-8-30L-7-44 2-31C24-28 36 6 36 34Q16 50-8 44z",
  ),
  wash(SHADE, "M-4 6Q4 0 3-9Q14 14-7 36Q-1 16-4 6"),
  line(bridle, 2.6, "M-32-2L-22 13M-27 5L0-23M-6 31Q16 36 33 19"),
  shape(mane, "M-2-32Q-20-36-26-19Q-14-25-4-24z"),
  dots(INK, 4.6, "-16-13,-35 10"),
  dots(WHITE, 1.6, "-17-14"),
];

export const waves = (colour = BLUE) => [
  shape(colour, "M-36 6Q-34-10-20-8Q-26-2-18 2Q-12-14 3-10Q-4-3 5 2Q12-12 26-8Q19-2 26 2L36-2Q30 20 0 20T-36 6z"),
  line(WHITE, 1.5, "M-22 10q5-4 10 0t10 0 10 0 10 0"),
];

/** A book of bamboo slips. */
export const slips = [
  shape("#e3c27c", "M-15-12H15V12H-15z"),
  ink("M-9-12V12M-3-12V12M3-12V12M9-12V12"),
  line(RED, 1.3, "M-15-6H15M-15 6H15"),
];

export const sack = [
  shape("#dcc08a", both("M0-20L10-23 6-12Q24 4 18 18Q12 22 0 22")),
  line(RED, 2.6, "M-7-12H7"),
  shape(RED, both("M0-2L8 6 0 14")),
];

/** It looks to the left. */
export const dragonHead = [
  rod(GOLD, 1.8, "M1-8L9-21M6-15L15-18"),
  shape(ORANGE, "M6-8L20-11 16-4 24 0 15 4 20 12 7 9 4 16-2 9z"),
  shape(GREEN, "M10-3Q6-12-4-8L-12-5Q-18-10-20-3L-18 2H-4L-15 8Q0 14 9 6z"),
  wash(WHITE, "M-17 2l2 4 2-4 2 3 2-3zM-6-3L2-7Q2 0-6-3"),
  dots(INK, 2.4, "-1-4"),
  line(GOLD, 1.2, "M-14-2Q-26 0-23 9"),
];

export const star = shape(GOLD, both("M0-7Q1-1 7 0Q1 1 0 7"));

export const crescent = wash("#fff3c0", "M3-12A12 12 0 1 0 11 6A10 10 0 0 1 3-12");

const TRIGRAMS = [7, 6, 2, 4, 0, 1, 5, 3];
/** A ring of the eight. A set bit is a whole line, and a clear one a broken line. @param {string} colour */
export const trigrams = (colour) =>
  TRIGRAMS.map((bits, place) => {
    const bars = [0, 1, 2].map((bar) => both(`M${(bits >> bar) & 1 ? 0 : 2.5} ${-27 - 5 * bar}H${7 + bar}`));
    return at(0, 0, place * 45, 1, line(colour, 2.6, bars.join("")));
  });
