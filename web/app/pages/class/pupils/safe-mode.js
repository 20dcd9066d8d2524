// The switch for a class's safe mode.

import { action, toast } from "../../../components/dialogs.js";
import { patch } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";

/** @param {import("api").Class} group */
export function safeModePanel({ id, safe_mode: checked }) {
  const title = t("Safe mode", "安全模式");
  const box = h("input", { type: "checkbox", checked, onchange: action(save) });
  let stored = checked;

  async function save() {
    try {
      ({ safe_mode: stored } = await patch(`classes/${id}`, { safe_mode: box.checked }));
      toast(stored ? t("Safe mode is on.", "安全模式已开启。") : t("Safe mode is off.", "安全模式已关闭。"));
    } finally {
      box.checked = stored;
    }
  }

  const effect = t(
    "Pupils play only one another, their teachers and the computer, and outsiders see nothing that they type. Turn it off for a tournament with another class.",
    "学生只能与同班同学、本班老师和电脑对局，外人看不到他们输入的任何文字。如需与别的班级比赛，请先关闭。",
  );
  return h(
    "section",
    { class: "panel stack", "aria-label": title },
    h("h2", {}, title),
    h("label", { class: "check" }, box, t("Keep pupils within this class", "学生只在本班内对局")),
    h("p", { class: "soft small" }, effect),
  );
}
