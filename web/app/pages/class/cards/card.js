// One pupil's sign-in card.

import { qrCode } from "../../../components/share.js";
import { h, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { pupilsAddress } from "./address.js";

await useStyles(import.meta.resolve("./card.css"));

const LONG_NAME = 24;

/** @param {string} className @param {import("api").SignInCard} card */
export async function drawCard(className, { name, number, alias, code }) {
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
