// The formats and the policies, in words.

import { t } from "../../core/i18n.js";

/** @typedef {import("api").TournamentFormat} Format */

/** @typedef {Record<Format, {name: string, line: string}>} Wordings */

/** @param {boolean} hasTeams Whether the games are between two teams. @returns {Wordings} */
export const formats = (hasTeams = false) => (hasTeams ? ofTeams() : ofIndividuals());

/** @returns {Wordings} */
const ofTeams = () => ({
  swiss: {
    name: t("Swiss", "瑞士制"),
    line: t(
      "Fixed teams play a set number of rounds, each against a team with a like score.",
      "固定队伍，轮数固定，每轮与积分相近的队伍对阵。",
    ),
  },
  round_robin: {
    name: t("Round robin", "单循环"),
    line: t("Fixed teams, of which each meets every other once.", "固定队伍，每两队交手一次。"),
  },
  double_round_robin: {
    name: t("Double round robin", "双循环"),
    line: t(
      "Fixed teams, of which each meets every other twice, once from each side.",
      "固定队伍，每两队交手两次，交换阵营各一次。",
    ),
  },
  knockout: {
    name: t("Knockout", "淘汰赛"),
    line: t("Fixed teams. Winners go through, until one team is left.", "固定队伍，胜队晋级，直到决出冠军。"),
  },
  tables: {
    name: t("Changing partners", "轮换搭档"),
    line: t(
      "Everybody enters alone, gets new partners each round, and scores when their side wins.",
      "个人报名，每轮重新搭档，所在一方获胜即得分。",
    ),
  },
});

/** @returns {Wordings} */
const ofIndividuals = () => ({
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
