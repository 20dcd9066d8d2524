// The rules of Jungle, under its default options.

import { t } from "../../core/i18n.js";
import { ladder } from "../animals/ladder.js";
import { glossary, helpKeys, section } from "../reference.js";

/** @type {import("../presentation.js").Rules["prose"]} */
export const prose = () => [
  [
    t("The aim", "目标"),
    t(
      "Walk any of your animals into the enemy's den. You also win if you take all their animals, or leave them with no move.",
      "让自己的任意一只动物走进对方的兽穴。吃光对方，或者让对方无棋可走，也算获胜。",
    ),
  ],
  [
    t("Moving", "怎样走"),
    t(
      "Take turns to move one animal one square: forwards, backwards or sideways. It cannot go onto a friend, or into its own den.",
      "双方轮流走棋，每次让一只动物向前后左右走一格。不能走到自己的棋子上，也不能进自己的兽穴。",
    ),
    t(
      "Only the rat can swim. The lion and the tiger leap straight over the water, unless a rat is swimming in their way.",
      "只有鼠能下水。狮和虎可以直着跳过河，但水里有鼠挡路时不能跳。",
    ),
  ],
  [
    t("Capturing", "怎样吃子"),
    t(
      "Move onto an enemy that is as strong as you, or weaker, to take it. But the little rat takes the elephant, and the elephant cannot take the rat.",
      "走到不比自己强的敌人那一格，就能吃掉它。不过小小的鼠能吃象，象却不能吃鼠。",
    ),
    t(
      "An enemy standing in one of your traps is helpless: any of your animals can take it. Nothing can capture from the water onto land, or from land into the water.",
      "敌人走进你的陷阱就没了力气，你的任何动物都能吃它。水里的不能吃岸上的，岸上的也不能吃水里的。",
    ),
  ],
  [
    t("Draws", "和局"),
    t(
      "The game is drawn when the same position comes up a third time, or after 512 moves in all.",
      "同一局面第三次出现，或者双方一共走满 512 步，就是和局。",
    ),
  ],
];

/** @type {import("../presentation.js").Rules["reference"]} */
export function reference(words) {
  /** @type {Record<string, string>} */
  const names = { den: t("Den", "兽穴"), trap: t("Trap", "陷阱"), water: t("Water", "河流") };
  const terrain = glossary(words, helpKeys(words), (key) => names[key]);
  return [
    ladder(words, ["elephant", "lion", "tiger", "panther", "dog", "wolf", "cat", "rat"]),
    section(t("The board", "棋盘"), terrain),
  ];
}
