// What administrators have done.

import { action } from "../../components/dialogs.js";
import { remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { adminFrame, growingList, playerLink, when } from "./frame.js";
import { subjectLine, unlistButton } from "./subjects.js";

/** @returns {Record<import("api").ModerationAct, string>} */
const actNames = () => ({
  rename: t("Renamed", "改名"),
  ban: t("Banned", "封禁"),
  unban: t("Ban lifted", "解除封禁"),
  unlist: t("Unlisted", "下架"),
  relist: t("Listed again", "重新上架"),
  rescue: t("Rescued", "找回班级"),
  uphold_report: t("Report upheld", "举报属实"),
  dismiss_report: t("Report dismissed", "驳回举报"),
  grant_administrator: t("Made an administrator", "任命为管理员"),
  revoke_administrator: t("No longer an administrator", "撤销管理员身份"),
  grant_teacher: t("Approved to teach", "批准担任老师"),
  revoke_teacher: t("No longer approved to teach", "撤销任教资格"),
  grant_organiser: t("Approved to organise", "批准主办比赛"),
  revoke_organiser: t("No longer approved to organise", "撤销主办资格"),
});

/** @param {import("../../routes.js").Page} page */
export default async function logPage({ root, signal }) {
  const list = growingList("admin/log", () => ({}), line, t("Nothing has been done yet.", "还没有记录。"), signal);

  /** @param {import("api").ModerationEntry} entry @returns {HTMLElement} */
  function line({ number, at, by, act, subject, teacher }) {
    const actor = by ? playerLink(by) : t("the operator", "服务器运维者");
    const relist = act === "unlist" && subject.unlisted && unlistButton(subject, list.refresh);
    // A deleted account has no page from which to lift its ban.
    const onclick = action(() => remove(`admin/players/${subject.id}/ban`).then(list.refresh));
    const unban =
      act === "ban" && subject.banned && h("button", { class: "button small", onclick }, t("Lift the ban", "解除封禁"));
    return h(
      "li",
      { class: "panel stack", key: number },
      h("div", { class: "row spread" }, h("strong", {}, actNames()[act]), relist, unban),
      subjectLine(subject),
      teacher && h("p", {}, t("New teacher: ", "新老师："), playerLink(teacher)),
      h("p", { class: "soft small" }, t("By ", "操作人："), actor, ` · ${when(at)}`),
    );
  }

  await list.refresh();
  adminFrame(root, "/admin/log", list.element);
}
