// Exchanging a card's code for a session, without silently turning anybody else out.

import { ask } from "../../components/dialogs.js";
import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { me, setSession } from "../../core/session.js";
import { confirmLoss, isGuest, revokeToken } from "../account/leaving.js";
import { asPupil, myClasses } from "../classes/memberships.js";

/** @param {string} code */
const plain = (code) => code.replace(/[\s-]/g, "").toUpperCase();

/**
 * Whether the card's holder is signed in now. Sending a code marks a pupil present, and spends an
 * entrant's card, so every question comes before it.
 * @param {string} code @param {AbortSignal} signal
 */
export async function signInByCard(code, signal) {
  // This also finds out whether the session still stands.
  const pupil = asPupil(await myClasses(signal));
  const before = me();
  const again = before?.card === plain(code);
  if (again && !pupil) return true;
  if (before && !again) {
    const agreed = pupil ? confirmSwitch(before.name) : confirmLeaving(await get("players/me", {}, signal));
    if (!(await agreed)) return false;
  }
  const session = { ...(await post("sessions", { code })), card: plain(code) };
  if (before) await revokeToken();
  setSession(session);
  return true;
}

const useTheCard = () => t("Use the card", "用这张卡登录");

/** @param {import("api").Profile} profile */
const confirmLeaving = (profile) =>
  isGuest(profile) ? confirmLoss(profile, useTheCard()) : confirmSwitch(profile.name);

/** @param {string} name */
function confirmSwitch(name) {
  const warning = t(
    `${name} is signed in here. Using the card will sign them out.`,
    `这台设备上登录的是${name}。使用这张卡后，原来的账号会退出。`,
  );
  return ask(t("Somebody else is signed in", "已经有别人登录了"), h("p", {}, warning), useTheCard());
}
