// The small marks on a seat. They keep their own colours in either theme.

import { at, both, dots, fanned, line, oval, render, rod, shape, wash } from "./draw.js";
import { BLUE, GOLD, GREEN, INK, IRON, RED, SHINE, STEEL, WHITE, WOOD } from "./palette.js";
import { bolt, flame, jar } from "./things.js";

const BEAD = "M0-28C36-28 38 34-20 27Q-6 23-5 13C-32 8-28-28 0-28z";
const LINK = "M-5-10H5c14 0 14 20 0 20H-5c-14 0-14-20 0-20z";

/** @param {string} colour */
const flag = (colour) => [shape(colour, both("M0-27H21V29L0 16")), rod(GOLD, 3, "M-27-27H27")];

const MARKS = {
  chained: at(
    0,
    0,
    -45,
    1,
    [-18, 18].map((x) => at(x, 0, 0, 1, rod(STEEL, 6.5, LINK))),
    rod(IRON, 7, "M-10 0H10"),
  ),
  face_down: [
    shape(BLUE, "M-25-29H13V25H-25z"),
    line(WHITE, 3, "M-6-14L3-2-6 10-15-2z"),
    shape(GOLD, "M16-16C38-4 32 22 10 22V31L-6 16 10 2V11C22 10 24-4 16-16z"),
  ],
  wine: at(0, 1, 0, 0.95, jar),
  fire: at(0, 3, 0, 1.08, flame),
  thunder: at(0, -1, 8, 0.98, bolt),
  wounds: [-17, 0, 17].map((x) => at(x, 0, 22, x ? 0.8 : 1, shape(RED, both("M0-31Q13 0 0 31")))),
  fields: [
    shape(WOOD, "M-20 4H20L30 28H-30z"),
    line(GOLD, 2.5, "M-24 16H24M0 6V26"),
    rod(GREEN, 3, "M0 8V-10"),
    shape("#8fcf5a", both("M0-6Q24-4 26-28Q2-28 0-6z")),
  ],
  leader: [shape(GOLD, both("M0-26L12-2 29-16 22 24H0")), line(INK, 2, "M-23 15H23"), shape(RED, oval(0, 3, 5))],
  team_0: [flag(BLUE), at(0, -7, 0, 1, fanned(3, 60, line(WHITE, 4, "M0-12V12")))],
  team_1: [flag(RED), dots(GOLD, 22, "0-7")],
  hp: [shape("#45b86a", BEAD), line(SHINE, 4, "M14-17Q22-8 19 3"), dots(WHITE, 9, "-1-9")],
  hp_lost: [wash("#8884", BEAD), line("#888", 3, BEAD)],
};

/** `team_0` is the Cold banner, and `team_1` the Warm. @param {keyof typeof MARKS} name */
export const markIcon = (name) =>
  render(`mark-${name}`, MARKS[name], { viewBox: "-32 -32 64 64", "stroke-width": 2.5 });
