// The class list, with who is here.

import { action } from "../../../components/dialogs.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { pupilCount } from "./wording.js";
import { correct, erase, replaceCard } from "./pupil-dialogs.js";

/** @typedef {import("api").Class} Class */

/** @param {Class} group @param {() => Promise<void>} refresh */
export function register(group, refresh) {
  const { id, pupils } = group;
  const [count, here] = [pupilCount(pupils.length), pupils.filter(({ present }) => present).length];
  /** @type {(tab: string, next: boolean, label: string) => HTMLElement} */
  const step = (tab, next, label) =>
    h("a", { class: next ? "button primary" : "button", key: tab, href: `#/class/${id}/${tab}` }, label);
  const columns = [t("No.", "学号"), t("Name", "姓名"), t("Plays as", "对局昵称"), t("Presence", "出勤")];
  const headings = [...columns, h("span", { class: "unseen" }, t("Actions", "操作"))].map((it) => h("th", {}, it));
  const nameOf = namesApart(pupils);
  const rows = pupils.map((pupil) => row(group, pupil, refresh, nameOf(pupil.id) ?? pupil.name));
  const privacy = t(
    "Real names are for the class's teachers. Games and replays show the alias.",
    "真实姓名只给本班老师看，对局和棋谱里显示的是昵称。",
  );
  return [
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, t(`${count}, ${here} here`, `${count}，已到 ${here} 人`)),
      h(
        "div",
        { class: "row" },
        step("cards", !here, t("Print the cards", "打印登录卡")),
        step("lesson", here > 0, t("Start the lesson", "开始上课")),
      ),
    ),
    h("p", { class: "soft small" }, privacy),
    h("table", { "aria-label": t("Pupils", "学生") }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
  ];
}

/** @param {Class} group @param {import("api").Pupil} pupil @param {() => Promise<void>} refresh @param {string} fullName */
function row(group, pupil, refresh, fullName) {
  const { id, number, name, alias, present } = pupil;
  /** @type {(label: string, open: import("./pupil-dialogs.js").PupilDialog) => HTMLElement} */
  const button = (label, open) => {
    const onclick = action(() => open(group, pupil).then(refresh));
    const named = { key: `${open.name}-${id}`, "aria-label": t(`${label}: ${fullName}`, `${label}：${fullName}`) };
    return h("button", { class: "button quiet small", ...named, onclick }, label);
  };
  return h(
    "tr",
    { key: id },
    h("td", { class: "number soft" }, number),
    h("th", { scope: "row" }, name),
    h("td", { class: "alias" }, alias),
    h(
      "td",
      { class: "presence" },
      present ? h("b", { class: "good" }, t("✓ Here", "✓ 已到")) : h("span", { class: "soft" }, t("Not here", "未到")),
    ),
    h(
      "td",
      { class: "actions" },
      button(t("Correct", "修改"), correct),
      button(t("New card", "换卡"), replaceCard),
      button(t("Erase", "删除"), erase),
    ),
  );
}
