// The rules page of a game that has no prose of its own. The page itself shows the game's summary.

import { playerCount } from "../../components/seat-counts.js";
import { t } from "../../core/i18n.js";
import { plainWords } from "../../core/words.js";
import { glossary, helpKeys, section } from "../reference.js";

/** @type {import("../presentation.js").Rules["prose"]} */
export function prose(ruleset) {
  const players = playerCount(ruleset);
  return [
    [
      t("Learn by playing", "边玩边学"),
      t(
        `This is a game for ${players}. On your turn, every move that you may make is offered under the board, so you cannot break a rule. In a practice game you can take moves back.`,
        `这个游戏供 ${players}玩。轮到你时，所有可走的着法都会列在局面下方，所以不会违反规则。练习局里还可以悔棋。`,
      ),
    ],
  ];
}

/** @type {import("../presentation.js").Rules["reference"]} */
export function reference(words) {
  const keys = helpKeys(words);
  if (!keys.length) return [];
  const terms = glossary(words, keys, (key) => words.texts[`name.${key}`] ?? plainWords(key));
  return [section(t("Terms", "术语"), terms)];
}
