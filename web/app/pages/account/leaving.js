// Giving up this browser's session.

import { ask } from "../../components/dialogs.js";
import { get, getAll, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { me, setSession } from "../../core/session.js";
import { forgetKeysOf, storedKeyFor } from "../../core/signing/keys.js";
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

/** Whether the player has no signed game under way in this browser, or agrees to lose its key. */
async function mayForgetKeys() {
  // A player who is banned or signed out is refused the list, and must still be able to leave.
  /** @type {import("api").GameSummary[]} */
  const games = await getAll("games", { unfinished: true, seated: true }).catch(() => []);
  const signed = games.filter((game) => game.signed);
  const keys = await Promise.all(signed.map((game) => storedKeyFor(game.tournament ?? game.id)));
  const warning = t(
    "Signing out erases your keys from this browser, and you have a signed game under way. You could go on with a new key, but its record would say that only the server vouches for that.",
    "退出登录会清除本浏览器里你的密钥，而你还有签名对局没有下完。之后可以换新密钥继续，但棋谱会注明这次更换只有服务器作证。",
  );
  const title = t("Give up your keys?", "要放弃密钥吗？");
  return !keys.some(Boolean) || ask(title, h("p", {}, warning), t("Sign out anyway", "仍要退出"));
}

/** Leaves nothing in this browser that could act for the player. */
export async function endSession() {
  const player = me()?.id;
  if (player) await forgetKeysOf(player);
  setSession(null);
}

/** Resolves to whether they did. */
export async function signOut() {
  if (!(await mayForgetKeys())) return false;
  await revokeToken();
  await endSession();
  return true;
}
