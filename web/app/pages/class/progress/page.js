// How each pupil is doing, in results and in accuracy.

import { action } from "../../../components/dialogs.js";
import { getAll, getFile } from "../../../core/api.js";
import { download, h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { patch } from "../../../core/patch.js";
import { poll, pollUntil } from "../../../core/poll.js";
import { accuracyMeaning } from "../../replay/figures.js";
import { classFrame } from "../frame.js";
import { classChart, historyChart } from "./charts.js";
import { ProgressTable } from "./table.js";

/** @typedef {import("./table.js").PupilProgress} PupilProgress */

useStyles(import.meta.url, "./page.css");

const POLL_MS = 3000;

/** @param {import("../../../routes.js").Page} page */
export default async function progressPage(page) {
  const frame = await classFrame(page, "progress");
  if (!frame) return;
  const { group, path, body } = frame;
  /** @type {(signal: AbortSignal) => Promise<PupilProgress[]>} */
  const load = (signal) => getAll(`${path}/progress`, {}, signal);
  /** @param {import("../../../core/poll.js").Run} run */
  async function firstResults({ signal }) {
    const pupils = await load(signal);
    if (pupils.some(({ games }) => games)) return pupils;
    patch(body, nothingYet(group.id));
  }
  let pupils = await pollUntil(firstResults, { signal: page.signal, intervalMs: POLL_MS });

  const reports = `#/class/${group.id}/reports`;
  let chosen = page.query.get("pupil");
  const table = new ProgressTable(choose);
  const [glance, story] = [h("section", { class: "panel stack" }), h("section", { class: "panel stack story" })];
  const pending = h("p", { class: "soft small", role: "status" });
  const unanalysed = () => pupils.reduce((sum, { games, analysed }) => sum + games - analysed, 0);

  /** @param {string} id */
  const aliasOf = (id) => group.pupils.find((it) => it.id === id)?.alias;

  /** @param {string} id */
  function choose(id) {
    chosen = id;
    // Coming back from a review then finds the same pupil.
    history.replaceState(null, "", `#/class/${group.id}/progress?pupil=${id}`);
    draw();
    story.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const nameOf = namesApart(
      pupils.map(({ pupil, name, number }) => ({ id: pupil, name, number, alias: aliasOf(pupil) })),
    );
    const named = pupils.map((it) => ({ ...it, name: nameOf(it.pupil) ?? it.name }));
    const ranked = [...named].sort((a, b) => (a.accuracy ?? 101) - (b.accuracy ?? 101) || b.games - a.games);
    const pupil = named.find((it) => it.pupil === chosen) ?? ranked[0];
    const heading = h("h2", {}, t("Accuracy, the lowest first", "准确度（从低到高）"));
    const report = h("a", { class: "button small", href: `${reports}?pupil=${pupil.pupil}` }, t("Report", "学习报告"));
    patch(glance, heading, classChart(ranked, pupil, choose));
    patch(story, h("div", { class: "row spread" }, h("h2", {}, pupil.name), report), historyChart(group.id, pupil));
    table.show(named);
    const left = unanalysed();
    patch(pending, left > 0 && t(`Still being analysed: ${left}`, `还有 ${left} 份对局正在分析`));
  }

  /** @param {string} format @param {string} label */
  const exporter = (format, label) => {
    const name = `${group.name} ${t("progress", "学情")}.${format}`;
    const onclick = action(async () => {
      const [file] = await Promise.all([getFile(`${path}/progress`, { format }), refresh()]);
      download(name, file);
    });
    return h("button", { class: "button small", onclick }, label);
  };
  const exports = [
    h("a", { class: "button small", href: reports }, t("Reports to print", "打印学习报告")),
    exporter("xlsx", t("Export to Excel", "导出 Excel")),
    exporter("csv", t("Export to CSV", "导出 CSV")),
  ];
  body.classList.add("class-progress");
  redraw(
    body,
    h("div", { class: "row" }, h("p", { class: "meaning" }, accuracyMeaning()), pending, exports),
    h("div", { class: "charts" }, glance, story),
    table.element,
  );
  draw();

  /** @param {import("../../../core/poll.js").Run} run */
  async function catchUp({ signal }) {
    pupils = await load(signal);
    draw();
  }
  const refresh = poll(catchUp, { signal: page.signal, intervalMs: POLL_MS });
}

/** @param {string} id */
function nothingYet(id) {
  return h(
    "div",
    { class: "panel stack narrow" },
    h("h2", {}, t("No finished games yet", "还没有下完的对局")),
    h(
      "p",
      {},
      t("Each pupil's results and accuracy will appear here.", "下完之后，这里会列出每名学生的胜负和准确度。"),
    ),
    h("a", { class: "button primary", href: `#/class/${id}/lesson` }, t("Go to the lesson", "去上课")),
  );
}
