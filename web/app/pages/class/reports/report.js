// One pupil's sheet, for somebody who has seen neither the games nor this app.

import { meter } from "../../../components/meter.js";
import { h } from "../../../core/dom.js";
import { language, t } from "../../../core/i18n.js";
import { accuracyFigure, accuracyMeaning } from "../../replay/figures.js";
import { resultName } from "../progress/results.js";
import { pendingNote, times } from "../themes/themes.js";

/** These fit on one sheet of A4 or Letter. */
const GAMES_LISTED = 6;
const THEMES_LISTED = 5;

/** @param {string | number} time */
const day = (time) => new Date(time).toLocaleDateString(language(), { dateStyle: "medium" });

/** @param {string} title @param {import("../../../core/dom.js").Child[]} content */
const part = (title, ...content) => h("section", {}, h("h3", {}, title), ...content);

/**
 * @param {import("api").Class} group @param {import("api").PupilProgress} pupil
 * @param {import("./findings.js").Findings} findings @param {import("api").Assignment[]} assignments
 */
export function report(group, pupil, findings, assignments) {
  const about = [
    t("Report on games played in class", "课堂对局学习报告"),
    group.name,
    pupil.number && t(`No. ${pupil.number}`, `学号 ${pupil.number}`),
    day(Date.now()),
  ];
  const isEmpty = !pupil.games && !findings.themes.length;
  return h(
    "article",
    { class: "report panel stack" },
    h("header", {}, h("h2", {}, pupil.name), h("p", { class: "soft" }, about.filter(Boolean).join(" · "))),
    isEmpty && h("p", {}, t("No finished games yet.", "还没有下完的对局。")),
    pupil.games > 0 && [totals(pupil), games(pupil, assignments)],
    themes(findings, pupil),
    examples(findings.examples),
  );
}

/** @param {import("api").PupilProgress} pupil */
function totals({ games, wins, draws, losses, accuracy }) {
  /** @type {[string, string | number][]} */
  const figures = [
    [t("Games", "对局"), games],
    [t("Won", "胜"), wins],
    [t("Drawn", "和"), draws],
    [t("Lost", "负"), losses],
    [t("Accuracy", "准确度"), accuracyFigure(accuracy)],
  ];
  const cells = figures.map(([label, figure]) => h("div", {}, h("dt", {}, label), h("dd", {}, figure)));
  return h("section", {}, h("dl", {}, cells), h("p", { class: "soft small" }, accuracyMeaning()));
}

/** @param {import("api").PupilProgress} pupil @param {import("api").Assignment[]} assignments */
function games({ history }, assignments) {
  const rows = history.slice(-GAMES_LISTED).map(({ assignment, ended_at, result, analysis }) => {
    const accuracy = analysis?.accuracy;
    return h(
      "tr",
      {},
      h("td", {}, day(ended_at)),
      h("td", { class: "title" }, assignments.find(({ id }) => id === assignment)?.title),
      h("td", {}, resultName(result)),
      h("td", {}, h("span", { class: "score" }, accuracyFigure(accuracy), meter((accuracy ?? 0) / 100))),
    );
  });
  const columns = [t("Date", "日期"), t("Lesson", "作业"), t("Result", "结果"), t("Accuracy", "准确度")];
  const headings = columns.map((label) => h("th", { scope: "col" }, label));
  const title = history.length > GAMES_LISTED ? t("The latest games", "最近的对局") : t("The games", "对局记录");
  return part(title, h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)));
}

/** @param {import("./findings.js").Findings} findings @param {import("api").PupilProgress} pupil */
function themes({ themes, pending }, { games }) {
  if (!themes.length && !games) return undefined;
  const items = themes
    .slice(0, THEMES_LISTED)
    .map(({ name, count }) => h("li", {}, h("b", {}, name), ` · ${times(count)}`));
  const none = !pending && h("p", {}, t("No clear mistake was found.", "没有发现明显失误。"));
  return part(
    t("What to work on", "需要加强的地方"),
    items.length ? h("ol", {}, items) : none,
    pending > 0 && h("p", { class: "soft small" }, pendingNote(pending)),
  );
}

/** @param {import("./findings.js").Example[]} examples */
function examples(examples) {
  const items = examples.map(({ mistake, game, played, better, why }) =>
    h(
      "li",
      {},
      h("p", {}, h("b", {}, mistake.name), h("span", { class: "soft" }, ` · ${game} · ${day(mistake.ended_at)}`)),
      h("p", {}, t(`Played: ${played}`, `实战走法：${played}`)),
      h("p", {}, why),
      h("p", {}, t(`Better: ${better}`, `更好的走法：${better}`)),
    ),
  );
  return items.length > 0 && part(t("Mistakes to learn from", "值得回顾的失误"), h("ul", { class: "examples" }, items));
}
