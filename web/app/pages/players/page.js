// Finding a player by their username.

import { action } from "../../components/dialogs.js";
import { isSheltered, safeModeNote } from "../../components/safety.js";
import { get } from "../../core/api.js";
import { field, h, redraw } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/title.js";

/** @param {import("../../routes.js").Page} page */
export default async function playersPage({ root, signal }) {
  const title = t("Find a player", "查找玩家");
  const username = h("input", {
    required: true,
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const fault = h("p", { class: "bad", role: "alert" });

  async function search() {
    const [found] = (await get("players", { username: username.value }, signal)).items;
    if (found) location.hash = `/player/${found.id}`;
    else fault.textContent = t("Nobody was found by that username.", "没有找到使用这个用户名的玩家。");
  }

  const onsubmit = action(async () => {
    fault.textContent = "";
    await search().catch((error) => (fault.textContent = explain(error)));
  });
  const hint = t("The whole of the name that they sign in with.", "请填写对方登录时使用的完整用户名。");
  setTitle(title);
  root.className = "narrow stack";
  if (await isSheltered(signal)) return redraw(root, h("h1", {}, title), safeModeNote());
  redraw(
    root,
    h("h1", {}, title),
    h(
      "form",
      { class: "panel stack", onsubmit },
      field(t("Username", "用户名"), username, hint),
      fault,
      h("div", {}, h("button", { class: "button primary" }, t("Find", "查找"))),
    ),
  );
}
