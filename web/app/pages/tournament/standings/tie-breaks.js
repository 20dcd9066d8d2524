// What the tie-breaks mean.

import { t } from "../../../core/i18n.js";

/** @typedef {import("api").Tournament["tie_breaks"][number]} Kind */

/** An event that has no `policy` always shows these, whichever it uses. @type {Kind[]} */
const EARLIEST_KINDS = ["buchholz", "sonneborn_berger", "head_to_head"];

/** Those that decide rank, in order, and those that are only shown. @param {import("api").Tournament} tournament */
export function tieBreaksOf({ plan, tie_breaks: applied }) {
  return { applied, unused: plan.policy ? [] : EARLIEST_KINDS.filter((kind) => !applied.includes(kind)) };
}

/** @param {import("api").Standing} standing @param {Kind} kind */
export function valueOf(standing, kind) {
  const figure = standing[kind];
  return typeof figure === "number" ? figure : figure.value;
}

/** Where the pairings are fixed in advance, a forfeit counts as a game. @param {import("api").TournamentPlan} plan */
const hasUnplayedRounds = ({ policy, format }) => Boolean(policy) && ["swiss", "tables"].includes(format);

/** @param {Kind} kind @param {import("api").TournamentPlan} plan */
export function describe(kind, plan) {
  const countsUnplayed = hasUnplayedRounds(plan);
  const ofByes = countsUnplayed ? "" : t(" A bye adds nothing.", "轮空不计。");
  const ofAbsence = t(
    " For one who forfeited or sat out, such a round is left out instead.",
    "本人弃权或请假过的，改为去掉那一轮。",
  );
  return {
    buchholz: {
      name: t("Buchholz", "对手分"),
      short: t("BH", "对手分"),
      meaning:
        t("How strong the opponents were: the sum of their points.", "衡量对手的强弱：所有对手的积分之和。") + ofByes,
    },
    buchholz_cut_1: {
      name: t("Buchholz cut 1", "对手分（去最低）"),
      short: t("BH-1", "去最低"),
      meaning:
        t("The sum of the opponents' points, leaving out the lowest.", "对手的积分之和，去掉最低的一项。") +
        (countsUnplayed ? ofAbsence : ""),
    },
    sonneborn_berger: {
      name: t("Sonneborn-Berger", "索伯分"),
      short: t("SB", "索伯分"),
      meaning: t(
        "How strong the beaten opponents were: all the points of each one beaten, and half of each one drawn with.",
        "衡量胜局的含金量：所胜对手的全部积分，加上所和对手积分的一半。",
      ),
    },
    head_to_head: {
      name: t("Head to head", "直胜"),
      short: t("H2H", "直胜"),
      meaning: t(
        "The results among those level on points, if all of them have met: 1 for a win and ½ for a draw.",
        "同分者之间的战绩：胜得 1，和得 ½。只有同分者彼此都交过手才计算。",
      ),
    },
    wins: {
      name: t("Wins", "胜轮数"),
      short: t("Wins", "胜轮"),
      meaning: t(
        "How many rounds were won, by forfeit and by a full bye too.",
        "获胜的轮数，不战而胜和轮空得满分也算在内。",
      ),
    },
    progressive: {
      name: t("Progressive score", "累进分"),
      short: t("Prog", "累进分"),
      meaning: t(
        "The running total after each round, added up. Early points count for more, because they bring harder opponents.",
        "把每轮结束时的累计积分相加。得分越早越占优，因为随后遇到的对手更强。",
      ),
    },
  }[kind];
}

/** FIDE's rules (C.07, article 16), where a tie-break in force uses them. @param {import("api").Tournament} tournament */
export function unplayedRules({ plan, tie_breaks }) {
  const usesOpponents = tie_breaks.some((kind) => kind.startsWith("buchholz") || kind === "sonneborn_berger");
  if (!hasUnplayedRounds(plan) || !usesOpponents) return [];
  return [
    t(
      "A bye, a forfeit or a missed round has no real opponent. As in the rules of FIDE, the chess federation, it counts as a game against somebody with the player's own points.",
      "轮空、弃权或缺席的轮次没有真正的对手。按国际棋联（FIDE）的规则，视为与一名积分和本人相同的虚拟对手对局。",
    ),
    t(
      "An opponent who has stopped playing is counted as drawing each round since, so that those who met them do not suffer for it.",
      "对手中途退赛或不再出场的，其后每一轮按和棋计入对手的积分，以免与其交过手的选手吃亏。",
    ),
  ];
}
