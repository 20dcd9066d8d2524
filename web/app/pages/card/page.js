// Signing in with a pupil's or an entrant's card: by its link, or by typing its code.

import { action } from "../../components/dialogs.js";
import { getAll } from "../../core/api.js";
import { field, h, redraw, useStyles } from "../../core/dom.js";
import { Refusal, explain, isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/title.js";
import { asPupil, myClasses, pageOf } from "../classes/memberships.js";
import { cardPicture } from "./picture.js";
import { signInByCard } from "./sign-in.js";

useStyles(import.meta.url, "./page.css");

/** Where the card that has just been used belongs. @param {AbortSignal} signal */
async function destination(signal) {
  const group = asPupil(await myClasses(signal));
  if (group) return pageOf(group);
  /** @type {import("../tournaments/page.js").Listed[]} */
  const items = await getAll("tournaments", {}, signal);
  return items.length === 1 ? `#/tournament/${items[0].id}` : "#/tournaments";
}

/** @param {unknown} error @param {string} ifWrong */
function whyRefused(error, ifWrong) {
  if (error instanceof Refusal && error.problem.used) {
    return t(
      "This card has already been used, and it works only once. Go on with the device that it was used on, sign in with your password if you added one, or ask the organiser for a new card. You keep your place and your results.",
      "这张卡已经用过了，每张卡只能用一次。请继续使用当时登录的设备；设置过密码的可以用密码登录；也可以请组织者补发一张新卡，参赛资格和成绩都会保留。",
    );
  }
  return isRefusal(error, "wrong_card") ? ifWrong : explain(error);
}

/** @param {import("../../routes.js").Page} page */
export default async function cardPage({ root, query, signal }) {
  const scanned = query.get("code");
  // The next child at this computer must not find it by going back.
  if (scanned !== null) history.replaceState(null, "", "#/card");

  // The server forgives case, spaces and look-alikes, so nothing is corrected under the child's fingers.
  const code = h("input", {
    required: true,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const refusal = h("p", { class: "bad", role: "alert" });

  /** @param {string} given @param {string} ifWrong */
  async function enter(given, ifWrong) {
    refusal.textContent = "";
    try {
      if (await signInByCard(given, signal)) return location.replace(await destination(signal));
    } catch (error) {
      if (!signal.aborted) refusal.textContent = whyRefused(error, ifWrong);
    }
    code.focus();
  }

  const mistyped = t(
    "That code doesn't match. Check it against your card, or ask whoever gave it to you.",
    "登录码不对。请对照卡片再看一遍，或者问问发卡的人。",
  );
  const stale = t(
    "That card no longer works. Tell your teacher or the organiser.",
    "这张卡已经失效，请告诉老师或比赛组织者。",
  );
  const title = t("Sign in with your card", "用登录卡登录");
  const hint = t("Small letters are fine. You can skip the dash.", "大小写都可以，中间的横线不用输入。");
  setTitle(title);
  redraw(
    root,
    h(
      "form",
      { class: "card-entry panel stack narrow", onsubmit: action(() => enter(code.value, mistyped)) },
      cardPicture(),
      h("h1", {}, title),
      query.has("signed-out") && h("p", { class: "notice" }, t("You are signed out.", "你已退出登录。")),
      field(t("The code on your card", "卡片上的登录码"), code, hint),
      h("div", {}, refusal, h("button", { class: "button primary" }, t("Let me in", "进入"))),
    ),
  );
  if (scanned) await enter(scanned, stale);
  else code.focus();
}
