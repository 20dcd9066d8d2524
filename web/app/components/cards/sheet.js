// Sign-in cards, to print and cut out.

import { h, redraw, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { addressForm } from "./address.js";
import { drawCard } from "./card.js";

useStyles(import.meta.url, "./sheet.css");

/**
 * @param {HTMLElement} body @param {string} issuer @param {import("./card.js").Card[]} cards
 * @param {{caution: string, addressLabel: string, links: import("../../core/dom.js").Child}} wording
 */
export function drawSheet(body, issuer, cards, { caution, addressLabel, links }) {
  const sheet = h("div", { class: "sheet" });
  const label = cards.length > 1 ? t(`Print ${cards.length} cards`, `打印 ${cards.length} 张`) : t("Print", "打印");
  const printButton = h("button", { class: "button primary", onclick: () => print() }, label);
  async function drawCards() {
    printButton.disabled = true;
    redraw(sheet, await Promise.all(cards.map((card) => drawCard(issuer, card))));
    printButton.disabled = false;
  }
  let drawing = drawCards();

  const advice = t(
    "Eight to a sheet of A4 or Letter; cut along the dashes. ",
    "每张 A4 或 Letter 纸印 8 张，沿虚线剪开。",
  );
  body.classList.add("cards-page");
  redraw(
    body,
    h(
      "div",
      { class: "row spread" },
      h("div", {}, h("h2", {}, t("Sign-in cards", "登录卡")), h("p", { class: "soft small" }, advice, caution)),
      h("div", { class: "row" }, printButton, links),
    ),
    addressForm(
      addressLabel,
      t("Put it on the cards", "印到卡片上"),
      () => (drawing = drawing.then(drawCards, drawCards)),
    ),
    sheet,
  );
  return drawing;
}
