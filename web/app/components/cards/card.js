// One sign-in card, a pupil's or an entrant's.

import { qrCode } from "../share.js";
import { h, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { sharedAddress } from "./address.js";

useStyles(import.meta.url, "./card.css");

const LONG_NAME = 24;

/** @typedef {{name: string, code: string, number?: string | null, alias?: string, club?: string | null}} Card */

/** @param {string} issuer The name of the class or the tournament. @param {Card} card */
export async function drawCard(issuer, { name, number, alias, club, code }) {
  const address = sharedAddress();
  return h(
    "article",
    { class: "sign-in-card", "aria-label": name },
    h(
      "div",
      { class: "holder" },
      h("p", {}, issuer),
      h("p", { class: name.length > LONG_NAME ? "name long" : "name" }, name),
      number && h("p", {}, t(`No. ${number}`, `${alias ? "学号" : "编号"} ${number}`)),
      club && h("p", {}, club),
      alias && h("p", {}, t("Plays as ", "对局昵称 "), h("b", {}, alias)),
    ),
    await qrCode(`${address}#/card?code=${code}`),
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
