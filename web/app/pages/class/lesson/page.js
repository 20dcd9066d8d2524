// The lesson: setting an assignment, and then watching over all its tables.

import { get } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { poll } from "../../../core/poll.js";
import { classFrame } from "../frame.js";
import { assignmentForm } from "./form.js";
import { Monitor } from "./monitor.js";
import { Register } from "./register.js";

useStyles(import.meta.url, "./form.css", "./monitor.css");

const ATTENDANCE_POLL_MS = 2000;

/** @param {import("../../../routes.js").Page} page */
export default async function lessonPage(page) {
  const frame = await classFrame(page, "lesson");
  if (!frame) return;
  const { group, path, body } = frame;
  const { query, signal } = page;
  if (!group.pupils.length) return redraw(body, noPupils(group.id));

  const monitor = new Monitor(group, signal);
  await monitor.refresh();
  const register = new Register(group.pupils);
  const form = await assignmentForm({
    path,
    query,
    register,
    ruleset: monitor.assignments[0]?.ruleset,
    async started() {
      monitor.shelveFinished();
      await monitor.refresh();
      if (signal.aborted) return;
      // A reload should show the tables, not offer the same step again.
      history.replaceState(null, "", `#/class/${group.id}/lesson`);
      showForm(false);
      monitor.toolbar.focus();
    },
  });
  const toggle = h(
    "button",
    { class: "button", onclick: () => showForm(form.hidden) },
    t("New assignment", "布置新作业"),
  );

  /** @param {boolean} shown */
  function showForm(shown) {
    form.hidden = !shown;
    toggle.ariaExpanded = String(shown);
  }

  showForm(query.has("from") || monitor.toolbar.hidden);
  monitor.toolbar.append(toggle);
  body.classList.add("lesson");
  redraw(body, monitor.toolbar, form, monitor.boards, monitor.past);

  /** @param {import("../../../core/poll.js").Run} run */
  async function takeAttendance({ signal }) {
    if (!form.hidden) register.update((await get(path, {}, signal)).pupils);
  }
  poll(takeAttendance, { signal, intervalMs: ATTENDANCE_POLL_MS });
}

/** @param {string} id */
function noPupils(id) {
  return h(
    "div",
    { class: "panel stack narrow" },
    h("h2", {}, t("This class has no pupils yet", "这个班还没有学生")),
    h("p", {}, t("Add your class list, and then come back to start the games.", "先导入学生名单，再回来开始对局。")),
    h("a", { class: "button primary", href: `#/class/${id}/pupils` }, t("Add pupils", "添加学生")),
  );
}
