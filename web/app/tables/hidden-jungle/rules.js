// The rules of Hidden Jungle, under its default options.

import { t } from "../../core/i18n.js";
import { ladder } from "../animals/ladder.js";

/** @type {import("../presentation.js").Rules["prose"]} */
export const prose = () => [
  [
    t("The aim", "目标"),
    t(
      "Defeat every enemy animal. They lie face down, so you must work out what they are. Each side has two of each of the seven animals.",
      "消灭对方所有的动物。它们都背面朝上，要靠你推理出身份。双方都有七种动物，每种两只。",
    ),
  ],
  [
    t("Your turn", "轮到你时"),
    t(
      "Bring an animal in from your hand, or move one that is on the board. It can go to any cell that is not yours already, however far. You cannot pass.",
      "从手里召唤一只动物，或者移动棋盘上的一只。只要那一格没有自己的棋子，多远都能去。不能跳过不走。",
    ),
    t(
      "Land on an enemy, and they fight. The stronger one lives, and equals both die. There is one surprise: the mouse beats the elephant, whichever attacks.",
      "走到敌人所在的格子就会战斗：强的留下，一样强就同归于尽。只有一个例外：不管谁先进攻，鼠都能胜象。",
    ),
    t(
      "Land on an empty cell, and you scout. You alone learn whether your animal would win, tie or lose against each enemy above, below or beside it.",
      "走到空格就是侦察：你会知道这只动物对上下左右的每个敌人是胜、是平还是负，对手看不到结果。",
    ),
  ],
  [
    t("Working it out", "怎样推理"),
    t(
      "A fight shows who won, but never which animal it was. If your wolf loses, you have met a lion, a tiger or an elephant. The board keeps track of what each enemy can still be.",
      "战斗只公布胜负，不公布动物。比如你的狼输了，对方就是狮、虎或象。棋盘会替你记下每个敌人还可能是什么。",
    ),
  ],
  [
    t("Playing alone", "单人玩法"),
    t(
      "The computer's 14 animals stay where they are. You have 17 actions to clear them all, and score a point for each of yours that survives.",
      "电脑的 14 只动物不会行动。你要在 17 次行动内把它们全部消灭，自己每剩下一只动物就得一分。",
    ),
  ],
  [
    t("A duel", "双人对决"),
    t(
      "Each player secretly places 8 animals in their own half, and keeps 6 in hand. The first player must open with an attack. After you scout, your next action must be an attack too, if there is an enemy on the board.",
      "双方各自在己方半场暗中摆好 8 只动物，另外 6 只留在手里。先手的第一步必须进攻。侦察之后，只要棋盘上还有敌人，你的下一步也必须进攻。",
    ),
    t(
      "You lose when you have no animals left, on the board or in hand. If both run out together, it is a draw.",
      "棋盘上和手里都没有动物的一方落败；双方同时用完则是和局。",
    ),
  ],
];

/** @type {import("../presentation.js").Rules["reference"]} */
export function reference(words) {
  return [ladder(words, ["elephant", "tiger", "lion", "wolf", "dog", "cat", "mouse"])];
}
