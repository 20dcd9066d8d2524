// The public record of restores.

import { get } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { timeOf } from "../../core/restores.js";
import { setTitle } from "../../core/title.js";

/** @param {import("../../routes.js").Page} page */
export default async function restoresPage({ root, signal }) {
  /** @type {import("api").RestoreRecord} */
  const { restores } = await get("restores", {}, signal);
  const title = t("Restores", "数据恢复记录");
  const about = t(
    "After a fault, whoever runs this server may put a backup in place. All that was done since that backup is lost, so a receipt from that time no longer matches its game.",
    "发生故障后，管理员可能会用备份恢复数据。备份之后的操作都会丢失，那段时间取得的回执也就不再与对局相符。",
  );
  const limits = t(
    "This is the server's own word. Save the signed record, and you can show it if a restore is later added to the past, or dropped.",
    "这份记录出自服务器自身。保存带签名的记录，日后若有人补记或删去某次恢复，你就有据可查。",
  );
  setTitle(title);
  root.className = "narrow stack";
  redraw(
    root,
    h("h1", {}, title),
    h("p", {}, about),
    restores.length
      ? [...restores].reverse().map(panel)
      : h("p", { class: "panel" }, t("No restore has been recorded.", "没有数据恢复的记录。")),
    h("p", { class: "soft small" }, limits),
    h(
      "p",
      {},
      h("a", { class: "button", href: "v1/restores", download: "restores.json" }, t("Save the record", "保存记录")),
    ),
  );
}

/** @param {import("api").Restore} restore */
function panel({ restored_at, backup_taken_at }) {
  const from = timeOf(backup_taken_at);
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, timeOf(restored_at)),
    h("p", {}, t(`The server went back to a backup from ${from}.`, `服务器恢复到了 ${from} 的备份。`)),
  );
}
