// Each game's rules under its default options, for somebody who has never played.

import { t } from "../../core/i18n.js";

/** @typedef {[title: string, ...paragraphs: string[]]} Section */

/** @returns {Section[]} */
const knightRace = () => [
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

/** @returns {Section[]} */
const hiddenJungle = () => [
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

/** @returns {Section[]} */
const jungle = () => [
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

/** @returns {Section[]} */
const sanguosha = () => [
  [
    t("The aim", "目标"),
    t(
      "In a plain duel, two players start with 4 health points (HP) and four cards each. Slash to hurt your opponent, Dodge their Slashes, and heal with Peaches. The survivor wins.",
      "简易对决里，两人各有 4 点体力和四张手牌。用杀攻击对手，用闪躲避，用桃回复体力，活到最后的获胜。",
    ),
  ],
  [
    t("Your turn", "轮到你时"),
    t(
      "First settle any delayed trick in front of you. That takes a judgement: turn over the top card of the pile, and its suit and number decide.",
      "如果面前有延时锦囊，先进行判定：翻开牌堆顶的一张牌，由它的花色和点数决定结果。",
    ),
    t(
      "Then draw two cards, and play as many as you like, but only one Slash. Last, discard until you hold no more cards than you have HP.",
      "然后摸两张牌，想出几张就出几张，但杀只能出一张。最后弃牌，留下的手牌不能多于你当前的体力。",
    ),
  ],
  [
    t("Distance", "距离"),
    t(
      "Your neighbours are at distance 1, the next players at 2, and so on round the table. A Slash reaches 1, or as far as your weapon's range. Horses bring others closer, or keep them away.",
      "你和左右邻座的距离是 1，再隔一位是 2，依此类推。杀只能打到距离 1 的人；装备武器后，按武器的范围算。坐骑能拉近或拉远距离。",
    ),
  ],
  [
    t("Tricks", "锦囊"),
    t(
      "Just before a trick affects somebody, any player may cancel that with a Negate. A Negate can be negated too. Everybody is asked, even those who have none, so that being asked gives nothing away.",
      "锦囊对某人生效之前，任何人都可以用无懈可击抵消它，而无懈可击本身也能被抵消。不管手里有没有，每个人都会被问到，这样就不会暴露手牌。",
    ),
  ],
  [
    t("Dying", "濒死"),
    t(
      "At 0 HP or less you are dying. Each player in turn, you too, may give Peaches. If that does not bring you back to 1 HP, you are out.",
      "体力降到 0 或更低就进入濒死。包括你在内，大家依次可以出桃相救；回不到 1 点体力就会阵亡。",
    ),
  ],
  [
    t("Generals and roles", "武将与身份"),
    t(
      "With three or more players, or two if you choose, everybody picks a general with special skills and is dealt a role. Only the Lord's is shown, so watch who attacks whom. The Lord goes first, and has 1 more HP at a table of five or more.",
      "三人以上（两人也可以选）是身份局：每人挑选一名有技能的武将，并抽到一个身份。只有主公的身份公开，其他人要看谁打谁来猜。主公先行动；五人以上时，主公多 1 点体力。",
    ),
    t(
      "Whoever kills a Rebel draws three cards. A Lord who kills a Loyalist loses their hand and equipment. If your side wins, you win, even if you have died.",
      "杀死反贼的人摸三张牌。主公误杀忠臣，要弃掉所有手牌和装备。只要己方获胜，已经阵亡的人也算赢。",
    ),
  ],
];

/** @type {Record<string, (() => Section[]) | undefined>} */
export const PROSE = { "knight-race": knightRace, "hidden-jungle": hiddenJungle, jungle, sanguosha };
