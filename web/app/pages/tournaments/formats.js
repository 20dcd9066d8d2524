// The formats and the policies, in words.

import { t } from "../../core/i18n.js";

/** @typedef {import("api").TournamentFormat} Format */

/** @returns {Record<Format, {name: string, line: string}>} */
export const formats = () => ({
  swiss: {
    name: t("Swiss", "瑞士制"),
    line: t("A set number of rounds, each against somebody with a like score.", "轮数固定，每轮与积分相近的选手对阵。"),
  },
  round_robin: {
    name: t("Round robin", "单循环"),
    line: t("Everybody meets everybody once. Best for a small field.", "每两人交手一次，适合人数少的比赛。"),
  },
  double_round_robin: {
    name: t("Double round robin", "双循环"),
    line: t("Everybody meets everybody twice, once from each seat.", "每两人交手两次，先后手各一次。"),
  },
  knockout: {
    name: t("Knockout", "淘汰赛"),
    line: t("Winners go through, until one is left.", "胜者晋级，直到决出冠军。"),
  },
  tables: {
    name: t("Tables of three or more", "多人桌"),
    line: t(
      "A set number of rounds, with points for each place or winning role.",
      "轮数固定，三人以上同桌，按名次或获胜身份计分。",
    ),
  },
});

/** Who goes through. @returns {Record<import("api").DrawnKnockout, string>} */
export const drawPolicies = () => ({
  higher_seed: t("the higher seed", "种子靠前的一方"),
  second_seat: t("whoever moved second in the first game", "第一局的后手方"),
  play_off: t("the winner of a play-off", "加赛的胜者"),
});

/** In the others the field decides the number of rounds, so it cannot grow once play begins. @param {Format} format */
export const hasSetRounds = (format) => format === "swiss" || format === "tables";
