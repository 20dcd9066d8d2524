// The players whom one has blocked, and what a banned player is shown.

import { action } from "../../components/dialogs.js";
import { getAll, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { signOut } from "./leaving.js";

/** It is hidden until it is refreshed, and while nobody is blocked. @param {AbortSignal} signal */
export function blocksPanel(signal) {
  const title = t("Blocked players", "已屏蔽的玩家");
  const list = h("ul", { class: "stack" });
  const element = h(
    "section",
    { class: "panel stack blocks", "aria-label": title, hidden: true },
    h("h2", {}, title),
    list,
  );

  async function refresh() {
    const blocks = await getAll("players/me/blocks", {}, signal);
    element.hidden = !blocks.length;
    patch(list, blocks.map(line));
  }

  /** @param {import("api").Block} block */
  function line({ player, name }) {
    const onclick = action(() => remove(`players/me/blocks/${player}`).then(refresh));
    return h(
      "li",
      { class: "row spread", key: player },
      h("bdi", {}, name ?? t("Unnamed player", "未公开名字的玩家")),
      h("button", { class: "button small", onclick }, t("Unblock", "解除屏蔽")),
    );
  }

  return { element, refresh };
}

/** @param {import("api").Ban} ban */
export function banNotice({ reason }) {
  const left = t(
    "You can still download your data or delete the account. Your classes stay, and so does the ban on any log-in that you linked. If you sign out, you cannot sign in again.",
    "你仍然可以下载数据或删除账号；删除后，你的班级会保留，已关联的登录方式仍被封禁。退出后将无法再登录。",
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("This account is banned", "这个账号已被封禁")),
    reason && h("p", {}, t("The reason given: ", "封禁理由："), h("bdi", {}, reason)),
    h("p", { class: "soft" }, left),
    h("div", {}, h("button", { class: "button", onclick: action(signOut) }, t("Sign out", "退出登录"))),
  );
}
