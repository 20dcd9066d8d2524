// When a class will be deleted, on a server that does not keep unused ones.

import { h } from "../../core/dom.js";
import { language, t } from "../../core/i18n.js";

/** @param {import("api").ClassSummary} group */
export function retentionNote({ deletes_at }) {
  if (!deletes_at) return undefined;
  const date = new Date(deletes_at).toLocaleDateString(language(), { dateStyle: "medium" });
  const note = t(
    `Unless somebody opens it before ${date}, this class will be deleted then, and its pupils erased.`,
    `如果在${date}之前没有人打开本班，届时将删除班级，并清除学生的信息。`,
  );
  return h("p", { class: "soft small" }, note);
}
