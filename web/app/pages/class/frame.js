// What a teacher's pages of one class have in common: its name, and the tabs.

import { get } from "../../core/api.js";
import { h, redraw, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/title.js";
import { retentionNote } from "../classes/retention.js";

useStyles(import.meta.url, "../../components/tabbed-page.css");

/** @typedef {"lesson" | "pupils" | "themes" | "review" | "progress" | "leagues"} Tab */

/**
 * Draws the frame, and gives the class, its path in the API and the element to fill. A pupil is sent to their own
 * page, and gets undefined.
 * @param {import("../../routes.js").Page} page @param {Tab} current
 */
export async function classFrame({ root, params: [id], signal }, current) {
  /** @type {import("api").Class} */
  const group = await get(`classes/${id}`, {}, signal);
  if (group.role === "pupil") return void location.replace(`#/class/${id}/mine`);
  /** @type {[Tab, string][]} */
  const tabs = [
    ["pupils", t("Pupils", "学生")],
    ["lesson", t("Lesson", "上课")],
    ["themes", t("Teach next", "讲评")],
    ["review", t("Review", "批改")],
    ["progress", t("Progress", "学情")],
    ["leagues", t("Leagues", "联赛")],
  ];
  const links = tabs.map(([tab, label]) =>
    h("a", { href: `#/class/${id}/${tab}`, "aria-current": tab === current && "page" }, label),
  );
  const body = h("div", { class: "stack" });
  const heading = h(
    "div",
    { class: "tabbed-page" },
    h("h1", {}, group.name),
    h("nav", { "aria-label": t("This class", "本班") }, links),
  );
  setTitle(group.name);
  redraw(root, heading, retentionNote(group), body);
  return { group, path: `classes/${id}`, body };
}
