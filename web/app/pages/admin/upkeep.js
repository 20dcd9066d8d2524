// What may need an administrator though nobody has reported it: classes with no teacher, and backups.

import { action } from "../../components/dialogs.js";
import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { adminFrame, growingList, when } from "./frame.js";
import { rescue } from "./rescue.js";

/** @type {(title: string, ...content: import("../../core/dom.js").Child[]) => HTMLElement} */
const section = (title, ...content) =>
  h("section", { class: "panel stack", "aria-label": title }, h("h2", {}, title), ...content);

/** @param {number | null} seconds */
function schedule(seconds) {
  if (seconds === null) {
    return t(
      "This server makes no scheduled backups. Its operator can turn them on with --backup-dir.",
      "这台服务器没有定时备份。运维者可以用 --backup-dir 开启。",
    );
  }
  const hours = seconds / 3600;
  return t(hours === 1 ? "One is due every hour." : `One is due every ${hours} hours.`, `每 ${hours} 小时备份一次。`);
}

/** @param {import("api").BackupStatus} status */
function backups({ interval_seconds: seconds, succeeded_at: time, failed }) {
  const latest = time
    ? t(`The last good one is from ${when(time)}.`, `最近一次成功的备份：${when(time)}。`)
    : seconds !== null && t("None has been made yet.", "还没有完成过备份。");
  const failure = t(
    "The last attempt failed. Tell the operator: the server's log says why.",
    "最近一次备份失败了。请告知运维者，原因见服务器日志。",
  );
  return section(
    t("Backups", "备份"),
    h("p", {}, schedule(seconds)),
    latest && h("p", {}, latest),
    failed && h("p", { class: "bad" }, failure),
  );
}

/** @param {import("../../routes.js").Page} page */
export default async function upkeepPage({ root, signal }) {
  const none = t("Every class has a teacher.", "每个班级都有老师。");
  const list = growingList("admin/classes-without-teachers", () => ({}), line, none, signal);

  /** @param {import("api").ClassWithoutTeacher} group @returns {HTMLElement} */
  function line(group) {
    const { id, name, created_at, deletes_at } = group;
    const dates = [
      t(`Made ${when(created_at)}`, `创建于 ${when(created_at)}`),
      deletes_at && t(`If unused, it is deleted ${when(deletes_at)}`, `如无人使用，将于 ${when(deletes_at)} 删除`),
    ];
    const onclick = action(() => rescue(group).then(list.refresh));
    return h(
      "li",
      { class: "row spread", key: id },
      h(
        "div",
        {},
        h("bdi", {}, name),
        dates.map((date) => date && h("p", { class: "soft small" }, date)),
      ),
      h("button", { class: "button small", onclick }, t("Rescue", "找回班级")),
    );
  }

  const [status] = await Promise.all([get("admin/backups", {}, signal), list.refresh()]);
  const why = t(
    "A banned teacher who deletes their account leaves their class behind, and so can a restore. Rescue gives it a new teacher.",
    "被封禁的老师删除账号后，或从备份恢复后，班级可能没有老师。点“找回班级”可为它指定新老师。",
  );
  adminFrame(
    root,
    "/admin/upkeep",
    section(t("Classes with no teacher", "没有老师的班级"), h("p", { class: "soft small" }, why), list.element),
    backups(status),
  );
}
