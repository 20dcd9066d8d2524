// Finding players, for an administrator.

import { action } from "../../components/dialogs.js";
import { field, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { adminFrame, growingList, playerLink, when } from "./frame.js";

/** @param {import("api").FoundPlayer} player */
export function marks({ username, pupil, owner, banned }) {
  return [
    username && h("bdi", { class: "soft small" }, t(`Username: ${username}`, `用户名：${username}`)),
    pupil && h("span", { class: "badge" }, t("Pupil", "学生")),
    owner && h("span", { class: "badge" }, t("Program", "程序")),
    banned && h("span", { class: "badge lit" }, t("Banned", "已封禁")),
  ];
}

/** @param {import("api").FoundPlayer} player */
export const signedUp = ({ signed_up_at: time }) =>
  h("p", { class: "soft small" }, t(`Signed up ${when(time)}`, `注册于 ${when(time)}`));

/** @param {import("api").FoundPlayer} player */
const line = (player) =>
  h(
    "li",
    { class: "panel", key: player.id },
    h("p", { class: "row" }, playerLink(player), marks(player)),
    signedUp(player),
  );

/** @param {import("../../routes.js").Page} page */
export default async function playersPage({ root, signal }) {
  const search = h("input", { type: "search", maxlength: 100, autocomplete: "off", autocapitalize: "off" });
  const find = action(() => list.refresh());
  const banned = h("input", { type: "checkbox", onchange: find });
  const query = () => ({ search: search.value, banned: banned.checked || undefined });
  const list = growingList("admin/players", query, line, t("Nobody was found.", "没有找到玩家。"), signal);
  await list.refresh();
  adminFrame(
    root,
    "/admin/players",
    h(
      "form",
      { class: "row", onsubmit: find },
      field(t("Part of a name or username", "名字或用户名的一部分"), search),
      h("button", { class: "button primary" }, t("Find", "查找")),
    ),
    h("label", { class: "check" }, banned, t("Only the banned", "只看已封禁的")),
    list.element,
  );
}
