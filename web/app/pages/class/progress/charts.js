// Accuracy as bars: pupil by pupil, and one pupil's game by game.

import { meter } from "../../../components/meter.js";
import { h } from "../../../core/dom.js";
import { language, t } from "../../../core/i18n.js";
import { accuracyFigure, luckInWords } from "../../replay/figures.js";
import { resultName } from "./results.js";

/** @typedef {import("./table.js").PupilProgress} PupilProgress */

/** @param {number | null | undefined} accuracy */
const score = (accuracy) => [
  meter((accuracy ?? 0) / 100),
  h("span", { class: "value" }, h("span", { class: "unseen" }, t(" accuracy ", " 准确度 ")), accuracyFigure(accuracy)),
];

/**
 * @param {PupilProgress[]} pupils In the order to draw them.
 * @param {PupilProgress} chosen @param {(pupil: string) => void} choose
 */
export function classChart(pupils, chosen, choose) {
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
      score(it.accuracy),
    );
  return h("ol", { class: "glance" }, ...pupils.map((pupil) => h("li", { key: `row ${pupil.pupil}` }, line(pupil))));
}

/** @param {import("api").PlayedGame} played */
function noteOn({ from_a_step, analysis }) {
  if (from_a_step) return t("from a step", "从某一步开始");
  if (analysis?.decisions === 0) return t("no choice", "没有选择");
  return analysis && luckInWords(analysis.luck);
}

/** @param {string} classId @param {PupilProgress} pupil */
export function historyChart(classId, { pupil, history }) {
  if (!history.length) return h("p", { class: "soft" }, t("No finished games yet.", "还没有下完的对局。"));
  /** @param {import("api").PlayedGame} played */
  const line = (played) => {
    const [{ game, ended_at, result, analysis }, note] = [played, noteOn(played)];
    const day = new Date(ended_at).toLocaleDateString(language(), { month: "short", day: "numeric" });
    return h(
      "a",
      { class: "line", key: game, href: `#/class/${classId}/review/${game}/${pupil}` },
      h("span", { class: "name" }, `${day} · ${resultName(result)}`, note && h("small", { class: "soft" }, ` ${note}`)),
      analysis ? score(analysis.accuracy) : h("span", { class: "soft" }, t("Analysing…", "分析中……")),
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
