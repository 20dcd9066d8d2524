// One pupil's sign-in card.

import { qrCode } from "../../../components/share.js";
import { h, sleep, useStyles } from "../../../core/dom.js";
import { isRefusal } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { pupilsAddress } from "./address.js";

await useStyles(import.meta.resolve("./card.css"));

const LONG_NAME = 24;
const RATE_PAUSE_MS = 1000;

/** A big class asks for enough of these to meet the rate limit. @param {string} link @param {AbortSignal} [signal] */
async function patientQrCode(link, signal) {
  for (;;) {
    signal?.throwIfAborted();
    try {
      return await qrCode(link);
    } catch (error) {
      if (!isRefusal(error, "rate_limited")) throw error;
    }
    await sleep(RATE_PAUSE_MS, signal);
  }
}

/** @param {string} className @param {import("api").SignInCard} card @param {AbortSignal} [signal] */
export async function drawCard(className, { name, number, alias, code }, signal) {
  const address = pupilsAddress();
  return h(
    "article",
    { class: "sign-in-card", "aria-label": name },
    h(
      "div",
      { class: "holder" },
      h("p", { class: "class-name" }, className),
      h("p", { class: name.length > LONG_NAME ? "name long" : "name" }, name),
      number && h("p", {}, t(`No. ${number}`, `学号 ${number}`)),
      h("p", {}, t("Plays as ", "对局昵称 "), h("b", {}, alias)),
    ),
    await patientQrCode(`${address}#/card?code=${code}`, signal),
    h(
      "p",
      { class: "directions" },
      t("Scan the square, or open ", "扫码登录，或打开 "),
      h("b", {}, address.replace(/\/$/, "")),
      t(", choose “I have a card” and type:", "，点“我有登录卡”，输入："),
    ),
    h("p", { class: "code" }, code),
  );
}
