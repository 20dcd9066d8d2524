// How each pupil is doing, with mistakes kept apart from luck.

import { action } from "../../../components/dialogs.js";
import { getAll, getFile } from "../../../core/api.js";
import { download, h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { patch } from "../../../core/patch.js";
import { poll, pollUntil } from "../../../core/poll.js";
import { classFrame } from "../frame.js";
import { classChart, historyChart, legend } from "./charts.js";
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
    const ranked = [...named].sort((a, b) => (b.mistake_cost ?? -1) - (a.mistake_cost ?? -1) || b.games - a.games);
    const pupil = named.find((it) => it.pupil === chosen) ?? ranked[0];
    const heading = h("div", { class: "row spread" }, h("h2", {}, t("The class at a glance", "全班概览")), legend());
    patch(glance, heading, classChart(ranked, pupil, choose));
    patch(story, h("h2", {}, pupil.name), historyChart(group.id, pupil));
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
  const meaning = t(
    "The cost of mistakes is the winning chance that a pupil's own choices gave away, and luck is what chance added or took, both in percentage points a game. A game with no choice in it has no cost, and one begun from a step counts towards neither average.",
    "以每局胜率的百分点计：失误代价是学生自己的选择丢掉的胜率，运气是偶然因素带来或拿走的胜率。没有选择机会的对局不计失误代价，从某一步开始的对局不计入这两项平均值。",
  );
  const exports = [
    exporter("xlsx", t("Export to Excel", "导出 Excel")),
    exporter("csv", t("Export to CSV", "导出 CSV")),
  ];
  body.classList.add("class-progress");
  redraw(
    body,
    h("div", { class: "row" }, h("p", { class: "meaning" }, meaning), pending, exports),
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
      t(
        "Each pupil's results, mistakes and luck will appear here.",
        "下完之后，这里会列出每名学生的胜负、失误和运气。",
      ),
    ),
    h("a", { class: "button primary", href: `#/class/${id}/lesson` }, t("Go to the lesson", "去上课")),
  );
}
