// Sanguosha's options, as forms offer them and lists word them.

import { t } from "../../core/i18n.js";
import { PACKS } from "./packs.js";

/** @typedef {import("../presentation.js").Presentation} Presentation @typedef {import("../presentation.js").Variant} Variant */

const ALL_PACKS = Object.keys(PACKS);
const STANDARD_KINDS = 33;

/** @type {Presentation["modes"]} */
export const modes = (words) => [
  { id: "simple", seats: [2, 2], packs: ["maneuvering"], usualPacks: [], teams: [] },
  { id: "identity", seats: [2, 10], packs: ALL_PACKS, usualPacks: [], teams: [] },
  { id: "1v1", seats: [2, 2], packs: ALL_PACKS, usualPacks: ALL_PACKS, teams: [] },
  {
    id: "2v2",
    seats: [4, 4],
    packs: ALL_PACKS,
    usualPacks: ALL_PACKS,
    teams: [
      [0, 3],
      [1, 2],
    ],
  },
  {
    id: "3v3",
    seats: [6, 6],
    packs: ALL_PACKS,
    usualPacks: ALL_PACKS,
    teams: [
      [0, 1, 2],
      [3, 4, 5],
    ],
    placeOf: (seat) => words.say(seat % 3 === 1 ? "name.leader" : "name.vanguard"),
  },
];

/** The cards that such a game cannot have. @param {Variant} variant */
function barred({ mode, packs = [] }) {
  const unpacked = ALL_PACKS.filter((pack) => !packs.includes(pack)).flatMap((pack) => PACKS[pack].cards);
  return mode === "3v3" ? [...unpacked, "lightning"] : unpacked;
}

/** Those that it has only if asked for. @param {Variant} variant */
const optional = ({ mode }) => (mode === "simple" ? [] : ["mingguang_armour"]);

/** @param {string[]} cards @param {Variant} variant */
function isUsualDeck(cards, variant) {
  const kinds = STANDARD_KINDS + ALL_PACKS.flatMap((pack) => PACKS[pack].cards).length;
  const leftOut = [...barred(variant), ...optional(variant)];
  return cards.length === kinds - leftOut.length && !cards.some((card) => leftOut.includes(card));
}

/** @type {Presentation["optionLabels"]} */
export const optionLabels = (words) => ({
  mode: { label: t("Mode", "模式"), name: (mode) => words.say(`mode.${mode}`) },
  packs: { label: t("Packs", "扩展包"), name: (pack) => words.say(`pack.${pack}`) },
  hp: {
    label: t("HP handicap", "初始体力"),
    hint: t("Each seat's HP, such as 4, 3.", "依次填写双方体力，如 4, 3。"),
    mode: "simple",
  },
  cards: {
    label: t("Choose the cards in the deck", "自选牌堆"),
    noun: t("Deck", "牌堆"),
    name: (key) => words.say(`name.${key}`),
    valuesIn(variant, all) {
      const offered = all.filter((card) => !barred(variant).includes(card));
      return { offered, usual: offered.filter((card) => !optional(variant).includes(card)) };
    },
    isUsualIn: (variant, cards) => isUsualDeck(cards, variant),
  },
});
