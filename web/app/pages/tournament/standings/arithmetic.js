// A tie-break's arithmetic, spelled out. Its figures are the server's.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesIn } from "../board/names.js";
import { roundName } from "../wording.js";
import { score } from "./points.js";
import { describe, unplayedRules, valueOf } from "./tie-breaks.js";

/**
 * @typedef {import("./tie-breaks.js").Kind} Kind
 * @typedef {import("api").TieBreakTerm} Term
 * @typedef {import("api").Tournament} Tournament
 * @typedef {{round: number, text: string, working?: string, value: number, cut?: boolean, isSpecial?: boolean}} Line
 */

/** @param {Kind} kind @param {import("api").Standing} standing @param {Tournament} tournament */
export function arithmetic(kind, standing, tournament) {
  const meaning = h("p", { class: "soft" }, describe(kind, tournament.plan).meaning);
  const value = h("strong", {}, score(valueOf(standing, kind)));
  const total = (/** @type {string | false} */ sum) => h("p", { class: "total" }, t("Total: ", "合计："), sum, value);
  if (kind === "wins") return [meaning, total(false)];
  const lines = kind === "progressive" ? runningTotals(standing, tournament) : meetings(kind, standing, tournament);
  if (!lines.length) return [meaning, h("p", {}, whyEmpty(kind))];
  const counted = lines.filter(({ cut }) => !cut);
  const needsRules = kind !== "head_to_head" && lines.some(({ isSpecial }) => isSpecial);
  const notes = needsRules ? unplayedRules(tournament) : [];
  return [
    meaning,
    h("ul", { class: "terms" }, lines.map(line)),
    total(counted.length > 1 && `${counted.map((it) => score(it.value)).join(" + ")} = `),
    ...notes.map((note) => h("p", { class: "soft small" }, note)),
  ];
}

/** @param {Line} line */
function line({ round, text, working, value, cut }) {
  return h(
    "li",
    {},
    h("span", { class: "soft small" }, roundName(round)),
    h("span", {}, text),
    cut ? h("span", { class: "soft" }, t("left out", "不计入")) : h("strong", {}, working, score(value)),
  );
}

/** @param {import("api").Standing} standing @param {Tournament} tournament @returns {Line[]} */
function runningTotals({ entrant, points: all }, { rounds }) {
  let total = 0;
  return rounds.map(({ number, tables, sitting_out }) => {
    const table = tables.find(({ entrants }) => entrants.includes(entrant));
    const bye = sitting_out.find((it) => it.entrant === entrant);
    // A table that is still playing has only the standings to say what it has scored so far.
    const points = table ? (table.points?.[table.entrants.indexOf(entrant)] ?? all - total) : (bye?.points ?? 0);
    total += points;
    return { round: number, text: t(`Scored ${score(points)}, making`, `得 ${score(points)} 分，累计`), value: total };
  });
}

/**
 * @param {Exclude<Kind, "wins" | "progressive">} kind @param {import("api").Standing} standing
 * @param {Tournament} tournament @returns {Line[]}
 */
function meetings(kind, standing, tournament) {
  const nameOf = namesIn(tournament);
  const hasRules = unplayedRules(tournament).length > 0;
  const latest = tournament.rounds.at(-1)?.tables ?? [];
  const present = new Set(
    latest.flatMap(({ entrants, forfeited }) => entrants.filter((it) => !forfeited.includes(it))),
  );
  return standing[kind].terms.map((term) => {
    const { round, weight, opponent, opponent_points, value, cut, unplayed } = term;
    const points = score(opponent_points);
    const isAdjusted = hasRules && !present.has(opponent);
    const has = isAdjusted
      ? t(`, who counts as\u00a0${points}`, `（按 ${points} 分计）`)
      : t(`, who\u00a0has\u00a0${points}`, `（积 ${points} 分）`);
    const own = t(`Not played, so counted with their own\u00a0${points}`, `没有实际对局，按本人的 ${points} 分计`);
    const text = unplayed ? own : meeting(kind, weight, nameOf(opponent)) + (kind === "head_to_head" ? "" : has);
    const working = kind === "sonneborn_berger" ? `${score(weight)} × ${points} = ` : undefined;
    return { round, text, working, value, cut, isSpecial: unplayed || isAdjusted };
  });
}

/** @param {Kind} kind @param {number} weight @param {string} name */
function meeting(kind, weight, name) {
  if (kind.startsWith("buchholz")) return t(`Met ${name}`, `对阵${name}`);
  if (weight === 1) return t(`Beat ${name}`, `战胜${name}`);
  return weight ? t(`Drew with ${name}`, `战平${name}`) : t(`Lost to ${name}`, `负于${name}`);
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
