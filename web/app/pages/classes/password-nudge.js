// A guest's classes and tournaments can be reached from one browser only.

import { action } from "../../components/dialogs.js";
import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { askForPassword } from "../account/forms.js";
import { isGuest } from "../account/leaving.js";

const teachersRisk = () =>
  t(
    "You have no password yet. If this browser is lost or cleared, your classes go with it.",
    "你还没有设置密码。一旦换了电脑或清除浏览器数据，班级就找不回来了。",
  );

/** A notice for a guest, and nothing for any other. @param {AbortSignal} signal @param {string} why */
export async function passwordNudge(signal, why = teachersRisk()) {
  if (!isGuest(await get("players/me", {}, signal))) return undefined;
  const onclick = action(async () => {
    if (!(await askForPassword())) return;
    notice.closest("main")?.focus({ preventScroll: true });
    notice.remove();
  });
  const notice = h(
    "div",
    { class: "notice row spread" },
    h("p", {}, why),
    h("button", { class: "button small", onclick }, t("Add a password", "设置密码")),
  );
  return notice;
}
