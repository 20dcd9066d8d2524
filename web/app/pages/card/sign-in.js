// Exchanging a card's code for a session, without silently turning anybody else out.

import { ask } from "../../components/dialogs.js";
import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { me, setSession } from "../../core/session.js";
import { confirmLoss, revokeToken } from "../account/leaving.js";
import { asPupil, myClasses } from "../classes/memberships.js";

/** Whether the card's pupil is signed in now. @param {string} code @param {AbortSignal} signal */
export async function signInByCard(code, signal) {
  const pupil = asPupil(await myClasses(signal));
  const before = me();
  // Using a card marks its pupil present, so others are asked first. A pupil is most likely showing their own again.
  if (before && !pupil && !(await confirmLeaving(await get("players/me", {}, signal)))) return false;
  /** @type {import("api").Credentials} */
  const credentials = await post("sessions", { code });
  if (before && pupil && before.id !== credentials.id && !(await confirmSwitch(before.name))) return false;
  if (before) await revokeToken();
  setSession(credentials);
  return true;
}

const useTheCard = () => t("Use the card", "用这张卡登录");

/** @param {import("api").Profile} profile */
const confirmLeaving = (profile) =>
  profile.username === null ? confirmLoss(profile, useTheCard()) : confirmSwitch(profile.name);

/** @param {string} name */
function confirmSwitch(name) {
  const warning = t(
    `${name} is signed in here. Using the card will sign them out.`,
    `这台设备上登录的是${name}。使用这张卡后，原来的账号会退出。`,
  );
  return ask(t("Somebody else is signed in", "已经有别人登录了"), h("p", {}, warning), useTheCard());
}
