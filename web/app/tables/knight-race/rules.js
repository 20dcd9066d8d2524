// The rules of Knight's Race, under its default options.

import { t } from "../../core/i18n.js";
import { glossary, helpKeys, section } from "../reference.js";

/** @type {import("../presentation.js").Rules["prose"]} */
export const prose = () => [
  [
    t("The aim", "目标"),
    t(
      "Two to four knights start together on cell 0. Be the first to reach the last cell. You need not land on it exactly.",
      "两到四名骑士从第 0 格一起出发，先到最后一格的获胜。点数不必正好。",
    ),
  ],
  [
    t("Your turn", "轮到你时"),
    t(
      "Roll the die and go forward that many cells. If you stop on a tile, do what it says. Knights can share a cell.",
      "掷一次骰子，掷出几点就前进几格。停在机关上，就按机关的效果行动。几名骑士可以站在同一格。",
    ),
    t(
      "Only the cell that you rolled onto counts. If a tunnel drops you on a mine, or a swap puts you in a tunnel, nothing more happens.",
      "只有掷骰走到的那一格才会生效。被隧道送到地雷上，或者被换到隧道口，都不会再触发。",
    ),
    t(
      "If you have to miss a roll, swapping places does not get you out of it.",
      "被罚暂停以后，即使交换了位置，也照样要停一次。",
    ),
  ],
  [
    t("A tip", "小窍门"),
    t(
      "The wheel is your only choice, so think about it. A swap moves you forward and your rival back, so it can beat going forward 10 even when they are less than 10 ahead.",
      "幸运轮盘是唯一需要做选择的地方。交换既让你前进，又让对手后退，所以即使对手领先不到 10 格，交换也可能更划算。",
    ),
  ],
];

/** @type {import("../presentation.js").Rules["reference"]} */
export function reference(words) {
  const tiles = glossary(words, helpKeys(words), (key) => words.say(`tile.${key}`));
  return [section(t("Tiles", "机关"), tiles)];
}
