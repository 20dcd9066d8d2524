// A sheet about each pupil, or about one, to print and hand to a parent.

import { getAll } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { pollUntil } from "../../../core/poll.js";
import { classFrame } from "../frame.js";
import { findingsOn } from "./findings.js";
import { report } from "./report.js";

useStyles(import.meta.url, "./page.css");

const RETRY_MS = 1000;

/** @param {import("../../../routes.js").Page} page */
export default async function reportsPage(page) {
  const frame = await classFrame(page, "progress");
  if (!frame) return;
  const [{ group, path, body }, { query, signal }] = [frame, page];
  const only = query.get("pupil");
  /** @type {[import("api").PupilProgress[], import("api").Assignment[]]} */
  const [everybody, assignments] = await Promise.all([
    getAll(`${path}/progress`, {}, signal),
    getAll(`${path}/assignments`, {}, signal),
  ]);
  const pupils = everybody.filter(({ pupil }) => !only || pupil === only);
  const count = pupils.length;
  const label = count > 1 ? t(`Print ${count} sheets`, `打印 ${count} 张`) : t("Print", "打印");
  const printButton = h("button", { class: "button primary", disabled: true, onclick: () => print() }, label);
  const status = h("p", { class: "soft small", role: "status" });
  const all =
    only && h("a", { class: "button", href: `#/class/${group.id}/reports` }, t("All the pupils", "全班的报告"));
  body.classList.add("class-reports");
  redraw(
    body,
    h(
      "div",
      { class: "row spread" },
      h("div", {}, h("h2", {}, t("Reports", "学习报告")), status),
      h("div", { class: "row" }, printButton, all),
    ),
  );

  // One at a time, and patiently, since a whole class is many requests.
  for (const [place, pupil] of pupils.entries()) {
    status.textContent = t(`Preparing ${place + 1} of ${count}…`, `正在生成第 ${place + 1} 份，共 ${count} 份……`);
    const schedule = { signal, intervalMs: RETRY_MS, whileHidden: true };
    const findings = await pollUntil((run) => findingsOn(group.id, pupil.pupil, run.signal), schedule);
    body.append(report(group, pupil, findings, assignments));
  }
  status.textContent = count
    ? t("One sheet for each pupil, to hand to a parent.", "每名学生一张，可以交给家长。")
    : t("There is no report to print.", "没有可打印的报告。");
  printButton.disabled = !count;
}
