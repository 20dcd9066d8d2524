// The cost of mistakes beside luck, as pairs of bars from one line: what lost winning chance is to its left.

import { h, svg } from "../../../core/dom.js";
import { language, t } from "../../../core/i18n.js";
import { costFigure, luckFigure } from "./figures.js";

/** @typedef {import("./table.js").PupilProgress} PupilProgress */

/** @typedef {{mistake_cost: number | null, luck: number | null}} Account */

/** So that a chart of trifles does not look dramatic. */
const LEAST_REACH = 0.1;
const UNANALYSED = { mistake_cost: null, luck: null };

/** Where a change of chance falls, from 0 to 100, on a scale that fits all of these. @param {Account[]} accounts */
function scaleFor(accounts) {
  const changes = accounts.flatMap(({ mistake_cost, luck }) => [-(mistake_cost ?? 0), luck ?? 0]);
  const [low, high] = [Math.min(-LEAST_REACH, ...changes), Math.max(LEAST_REACH, ...changes)];
  return (/** @type {number} */ change) => (100 * (change - low)) / (high - low);
}

/** @param {Account} account @param {(change: number) => number} scale */
function bars({ mistake_cost, luck }, scale) {
  const zero = scale(0);
  /** @type {(kind: string, y: number, change: number) => SVGElement} */
  const bar = (kind, y, change) => {
    const end = scale(change);
    return svg("rect", {
      class: kind,
      x: `${Math.min(zero, end)}%`,
      width: `${Math.abs(end - zero)}%`,
      y: `${y}%`,
      height: "28%",
    });
  };
  return svg(
    "svg",
    { class: "bars", "aria-hidden": "true" },
    bar("cost", 16, -(mistake_cost ?? 0)),
    bar("luck", 56, luck ?? 0),
    svg("line", { x1: `${zero}%`, x2: `${zero}%`, y1: 0, y2: "100%" }),
  );
}

/** @param {Account} account */
function values({ mistake_cost, luck }) {
  /** @type {(label: string, figure: string) => HTMLElement} */
  const line = (label, figure) => h("span", {}, h("span", { class: "unseen" }, ` ${label} `), figure);
  const lines = [
    line(t("cost of mistakes", "失误代价"), costFigure(mistake_cost)),
    line(t("luck", "运气"), luckFigure(luck)),
  ];
  return h("span", { class: "values" }, lines);
}

export function legend() {
  /** @type {(kind: string, label: string) => HTMLElement} */
  const entry = (kind, label) =>
    h(
      "span",
      {},
      svg("svg", { "aria-hidden": "true" }, svg("rect", { class: kind, width: "100%", height: "100%" })),
      label,
    );
  return h(
    "p",
    { class: "row small legend" },
    entry("cost", t("Cost of mistakes", "失误代价")),
    entry("luck", t("Luck (bad to the left)", "运气（向左为差）")),
  );
}

/**
 * @param {PupilProgress[]} pupils In the order to draw them.
 * @param {PupilProgress} chosen @param {(pupil: string) => void} choose
 */
export function classChart(pupils, chosen, choose) {
  const scale = scaleFor(pupils);
  /** @param {PupilProgress} it */
  const line = (it) =>
    h(
      "button",
      {
        class: "line",
        key: it.pupil,
        title: it.name,
        "aria-pressed": String(it === chosen),
        onclick: () => choose(it.pupil),
      },
      h("span", { class: "name" }, it.name),
      bars(it, scale),
      values(it),
    );
  return h("ol", { class: "glance" }, ...pupils.map((pupil) => h("li", { key: `row ${pupil.pupil}` }, line(pupil))));
}

/** @param {string} classId @param {PupilProgress} pupil */
export function historyChart(classId, { pupil, history }) {
  if (!history.length) return h("p", { class: "soft" }, t("No finished games yet.", "还没有下完的对局。"));
  const scale = scaleFor(history.map(({ analysis }) => analysis ?? UNANALYSED));
  /** @param {import("api").PlayedGame} played */
  const line = ({ game, ended_at, result, from_a_step, analysis }) => {
    const day = new Date(ended_at).toLocaleDateString(language(), { month: "short", day: "numeric" });
    const verdict = result === 1 ? t("Won", "胜") : result === 0 ? t("Lost", "负") : t("Draw", "和");
    const account = analysis && { ...analysis, mistake_cost: analysis.decisions ? analysis.mistake_cost : null };
    const note = from_a_step
      ? t("from a step", "从某一步开始")
      : analysis?.decisions === 0 && t("no choice", "没有选择");
    return h(
      "a",
      { class: "line", key: game, href: `#/class/${classId}/review/${game}/${pupil}` },
      h("span", { class: "name" }, `${day} · ${verdict}`, note && h("small", { class: "soft" }, ` ${note}`)),
      account ? [bars(account, scale), values(account)] : h("span", { class: "soft" }, t("Analysing…", "分析中……")),
    );
  };
  return [
    h(
      "p",
      { class: "soft small" },
      t("Game by game, oldest first. Each opens its review.", "按时间先后排列，点击可查看批改。"),
    ),
    h("ol", {}, ...history.map((played) => h("li", {}, line(played)))),
  ];
}
