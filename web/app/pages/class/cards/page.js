// Sign-in cards, to print and cut out.

import { get } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { classFrame } from "../frame.js";
import { addressForm } from "./address.js";
import { drawCard } from "./card.js";

await useStyles(import.meta.resolve("./page.css"));

/** @param {import("../../../routes.js").Page} page */
export default async function cardsPage(page) {
  const frame = await classFrame(page, "pupils");
  if (!frame) return;
  const { group, path, body } = frame;
  const only = page.query.get("pupil");
  /** @type {{items: import("api").SignInCard[]}} */
  const { items } = await get(`${path}/cards`, {}, page.signal);
  const cards = items.filter(({ pupil }) => !only || pupil === only);
  if (!cards.length) {
    const back = h("a", { href: `#/class/${group.id}/pupils` }, t("Go to the class list.", "查看学生名单。"));
    return redraw(body, h("p", {}, t("There is no card to print. ", "没有可打印的登录卡。"), back));
  }

  const sheet = h("div", { class: "sheet" });
  const label = cards.length > 1 ? t(`Print ${cards.length} cards`, `打印 ${cards.length} 张`) : t("Print", "打印");
  const printButton = h("button", { class: "button primary", onclick: () => print() }, label);
  async function drawSheet() {
    printButton.disabled = true;
    redraw(sheet, await Promise.all(cards.map((card) => drawCard(group.name, card))));
    printButton.disabled = false;
  }
  let drawing = drawSheet();

  const advice = t(
    "Eight to a sheet of A4 or Letter; cut along the dashes. Whoever holds a card can sign in as that pupil.",
    "每张 A4 或 Letter 纸印 8 张，沿虚线剪开。凭卡即可登录，请发到本人手里。",
  );
  body.classList.add("cards-page");
  redraw(
    body,
    h(
      "div",
      { class: "row spread" },
      h("div", {}, h("h2", {}, t("Sign-in cards", "登录卡")), h("p", { class: "soft small" }, advice)),
      h(
        "div",
        { class: "row" },
        printButton,
        only && h("a", { class: "button", href: `#/class/${group.id}/cards` }, t("All the cards", "全班的卡")),
        h("a", { class: "button", href: `#/class/${group.id}/lesson` }, t("Start the lesson", "开始上课")),
      ),
    ),
    addressForm(() => (drawing = drawing.then(drawSheet, drawSheet))),
    sheet,
  );
  await drawing;
}
