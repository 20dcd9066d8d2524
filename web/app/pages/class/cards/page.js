// A class's sign-in cards.

import { drawSheet } from "../../../components/cards/sheet.js";
import { getAll } from "../../../core/api.js";
import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { classFrame } from "../frame.js";

/** @param {import("../../../routes.js").Page} page */
export default async function cardsPage(page) {
  const frame = await classFrame(page, "pupils");
  if (!frame) return;
  const { group, path, body } = frame;
  const only = page.query.get("pupil");
  /** @type {import("api").SignInCard[]} */
  const items = await getAll(`${path}/cards`, {}, page.signal);
  const cards = items.filter(({ pupil }) => !only || pupil === only);
  if (!cards.length) {
    const back = h("a", { href: `#/class/${group.id}/pupils` }, t("Go to the class list.", "查看学生名单。"));
    return redraw(body, h("p", {}, t("There is no card to print. ", "没有可打印的登录卡。"), back));
  }

  await drawSheet(body, group.name, cards, {
    caution: t("Whoever holds a card can sign in as that pupil.", "凭卡即可登录，请发到本人手里。"),
    addressLabel: t("Address for pupils", "学生访问的地址"),
    links: [
      only && h("a", { class: "button", href: `#/class/${group.id}/cards` }, t("All the cards", "全班的卡")),
      h("a", { class: "button", href: `#/class/${group.id}/lesson` }, t("Start the lesson", "开始上课")),
    ],
  });
}
