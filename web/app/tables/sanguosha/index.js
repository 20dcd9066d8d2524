// How the app presents Sanguosha.

import { t } from "../../core/i18n.js";
import { emblem } from "./emblem.js";

/** @type {import("../presentation.js").Presentation} */
export default {
  emblem,
  hasSecrets: true,
  loadTable: () => import("./table.js"),
  loadRules: () => import("./rules.js"),
  optionLabels: (words) => ({
    mode: {
      label: t("Mode", "模式"),
      name: (mode) => (mode === "simple" ? t("A plain duel", "简易对决") : t("Generals and roles", "身份局（有武将）")),
      seats: 2,
    },
    hp: {
      label: t("HP handicap", "初始体力"),
      hint: t("For a plain duel: each seat's HP, such as 4, 3.", "仅限简易对决：依次填写双方体力，如 4, 3。"),
      seats: 2,
    },
    cards: {
      label: t("Choose the cards in the deck", "自选牌堆"),
      noun: t("Deck", "牌堆"),
      hint: t("Left alone, a game with roles has no Mingguang Armour.", "不改动时，身份局的牌堆里没有明光铠。"),
      name: (key) => words.say(`name.${key}`),
    },
  }),
};
