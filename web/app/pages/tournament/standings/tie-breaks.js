// What the tie-breaks mean, and their arithmetic spelled out. The figures are the server's.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { score } from "./points.js";

/**
 * @typedef {"buchholz" | "sonneborn_berger" | "head_to_head"} Kind
 * @typedef {import("api").TieBreakTerm} Term
 */

/** @type {Kind[]} */
const KINDS = ["buchholz", "sonneborn_berger", "head_to_head"];

/** Those that decide rank, in order, and the rest. @param {import("api").TournamentFormat} format */
export function tieBreaksOf(format) {
  /** @type {Kind[]} */
  const inRoundRobins = ["head_to_head", "sonneborn_berger"];
  const applied = format === "knockout" ? [] : format.endsWith("round_robin") ? inRoundRobins : KINDS;
  return { applied, unused: KINDS.filter((kind) => !applied.includes(kind)) };
}

/** @param {Kind} kind */
export function describe(kind) {
  return {
    buchholz: {
      name: t("Buchholz", "对手分"),
      short: t("BH", "对手分"),
      meaning: t(
        "How strong the opponents were: the sum of their points. A bye adds nothing.",
        "衡量对手的强弱：所有对手的积分之和，轮空不计。",
      ),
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
  }[kind];
}

/** @param {Kind} kind @param {import("api").Standing} standing @param {import("api").Entrant[]} entrants */
export function arithmetic(kind, standing, entrants) {
  const { terms, value } = standing[kind];
  const meaning = h("p", { class: "soft" }, describe(kind).meaning);
  if (!terms.length) return [meaning, h("p", {}, whyEmpty(kind))];
  const nameOf = namesApart(entrants);
  const lines = terms.map((term) =>
    h(
      "li",
      {},
      h("span", { class: "soft small" }, t(`Round ${term.round}`, `第 ${term.round} 轮`)),
      h("span", {}, meeting(kind, term, nameOf(term.opponent) ?? "")),
      h(
        "strong",
        {},
        kind === "sonneborn_berger" && `${score(term.weight)} × ${score(term.opponent_points)} = `,
        score(term.value),
      ),
    ),
  );
  const sum = terms.length > 1 && `${terms.map((term) => score(term.value)).join(" + ")} = `;
  return [
    meaning,
    h("ul", { class: "terms" }, lines),
    h("p", { class: "total" }, t("Total: ", "合计："), sum, h("strong", {}, score(value))),
  ];
}

/** @param {Kind} kind */
function whyEmpty(kind) {
  return kind === "head_to_head"
    ? t(
        "It does not count here: nobody else has the same points, or not all who do have met.",
        "此项不适用：没有同分者，或同分者之间并非都交过手。",
      )
    : t("There is no finished game against anybody yet.", "还没有已结束的对局。");
}

/** @param {Kind} kind @param {Term} term @param {string} name */
function meeting(kind, { weight, opponent_points }, name) {
  const has = t(`, who\u00a0has\u00a0${score(opponent_points)}`, `（积 ${score(opponent_points)} 分）`);
  if (kind === "buchholz") return t(`Met ${name}`, `对阵${name}`) + has;
  const [lost, drew, won] = [
    t(`Lost to ${name}`, `负于${name}`),
    t(`Drew with ${name}`, `战平${name}`),
    t(`Beat ${name}`, `战胜${name}`),
  ];
  return (weight === 1 ? won : weight ? drew : lost) + (kind === "head_to_head" ? "" : has);
}
