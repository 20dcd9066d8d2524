// Giving up this browser's session.

import { ask } from "../../components/dialogs.js";
import { get, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { me, setSession } from "../../core/session.js";
import { myClasses } from "../classes/memberships.js";

/** Whether nothing but a token leads to the account. @param {import("api").Profile} profile */
export const isGuest = ({ username, linked }) => username === null && !linked;

/** Whoever is signed in by now, perhaps in another tab, may be a guest with no way back. */
export async function mayReplaceSession() {
  /** @type {import("api").Profile | null} */
  const profile = me() && (await get("players/me"));
  return !profile || !isGuest(profile) || Boolean(me()?.card) || confirmLoss(profile, t("Sign in anyway", "仍要登录"));
}

/** Whether a guest agrees to lose all that they have. @param {import("api").Profile} guest @param {string} verb */
export async function confirmLoss({ name }, verb) {
  const lost = (await myClasses()).length
    ? t("their classes or their games", "班级和对局")
    : t("these games or this campaign", "对局和闯关进度");
  const warning = t(
    `${name} has no password, so there is no way back to ${lost}. To keep them, cancel and add a username and password first.`,
    `${name}还没有设置密码，之后将无法找回现在的${lost}。如需保留，请先取消，并设置用户名和密码。`,
  );
  return ask(t("Leave this guest for good?", "要永久放弃这个游客身份吗？"), h("p", {}, warning), verb);
}

export async function revokeToken() {
  try {
    await remove("sessions/current");
  } catch (error) {
    if (!isRefusal(error, "unauthenticated")) throw error;
  }
}

export async function signOut() {
  await revokeToken();
  setSession(null);
}
