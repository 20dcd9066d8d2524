// Words for the options that we know. Any other still gets a control, worded from its schema.

import { t } from "../core/i18n.js";

/**
 * @typedef {object} Wording
 * @property {string} label
 * @property {string} [hint]
 * @property {(part: string) => string} [name] Names one of its values or fields.
 * @property {number} [seats] It is offered only for this many.
 */

/** @param {string} ruleset @param {import("../core/words.js").Words} words @returns {Record<string, Wording>} */
export function knownOptions(ruleset, words) {
  /** @type {Record<string, Record<string, Wording>>} */
  const known = {
    "knight-race": {
      length: { label: t("Cells on the track", "赛道格数") },
      tiles: {
        label: t("Draw your own map", "自定义地图"),
        hint: t(
          "List the cells that hold each tile. Left alone, the classic map is fitted to the track.",
          "填写每种机关所在的格子。不改动则按赛道长度使用经典地图。",
        ),
        name: (tile) => words.say(`tile.${tile}`),
      },
    },
    "hidden-jungle": {
      size: { label: t("Cells along each side", "棋盘边长") },
      actions: { label: t("Actions allowed", "行动次数上限"), seats: 1 },
      scouting: { label: t("Stepping onto an empty cell scouts", "走到空格时可以侦察") },
      mouse_beats_elephant: { label: t("The mouse beats the elephant", "鼠能胜象") },
    },
    jungle: {
      tiger_over_lion: { label: t("The tiger outranks the lion", "虎大于狮") },
      wolf_over_dog: { label: t("The wolf outranks the dog", "狼大于狗") },
      elephant_takes_rat: { label: t("The elephant may take the rat", "象可以吃鼠") },
      equal_both_die: { label: t("Equal animals both die", "同类相吃，同归于尽") },
    },
    sanguosha: {
      mode: {
        label: t("Mode", "模式"),
        name: (mode) =>
          mode === "simple" ? t("A plain duel", "简易对决") : t("Generals and roles", "身份局（有武将）"),
        seats: 2,
      },
      hp: {
        label: t("HP handicap", "初始体力"),
        hint: t("For a plain duel: each seat's HP, such as 4, 3.", "仅限简易对决：依次填写双方体力，如 4, 3。"),
        seats: 2,
      },
      cards: {
        label: t("Choose the cards in the deck", "自选牌堆"),
        hint: t("Left alone, a game with roles has no Mingguang Armour.", "不改动时，身份局的牌堆里没有明光铠。"),
        name: (key) => words.say(`name.${key}`),
      },
    },
  };
  const setup = {
    label: t("Starting position, as JSON", "起始局面（JSON）"),
    hint: t(
      "The API's options.setup. Leave it empty for an ordinary start.",
      "即 API 的 options.setup。留空则正常开局。",
    ),
  };
  return { ...known[ruleset], setup };
}
