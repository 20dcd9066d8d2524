// A guest's place in a tournament lives in one browser, so they are advised to add a password.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { asPupil, myClasses } from "../../classes/memberships.js";
import { passwordNudge } from "../../classes/password-nudge.js";

/** @typedef {import("./view.js").View} View */

/** @param {View} view */
const riskTo = ({ organising }) =>
  organising
    ? t(
        "You have no password yet. If this browser is lost or cleared, you can no longer run the tournament.",
        "你还没有设置密码。一旦换了电脑或清除浏览器数据，就无法再管理这场比赛。",
      )
    : t("Add a password, so that you keep your place if you change device.", "设置密码后，即使换了设备也能继续参赛。");

/** It asks the server once, when this person first has a part in the event. @param {AbortSignal} signal */
export function passwordAdvice(signal) {
  const element = h("div", { class: "password-advice small" });
  let hasAsked = false;

  /** A pupil's card works on any device. @param {View} view */
  async function advise(view) {
    const notice = await passwordNudge(signal, riskTo(view));
    if (notice && !asPupil(await myClasses(signal))) element.append(notice);
  }

  /** @param {View} view */
  function show(view) {
    element.hidden = view.tournament.status === "finished";
    if (hasAsked || element.hidden || !(view.organising || view.mine)) return;
    hasAsked = true;
    // The page does without it.
    advise(view).catch(() => {});
  }
  return { element, show };
}
