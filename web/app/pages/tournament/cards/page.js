// The cards of the entrants who came from a list, and have yet to sign in.

import { drawSheet } from "../../../components/cards/sheet.js";
import { getAll } from "../../../core/api.js";
import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { me } from "../../../core/session.js";
import { tournamentFrame } from "../frame.js";

/** @param {import("../../../routes.js").Page} page */
export default async function cardsPage(page) {
  const { tournament, path, body } = await tournamentFrame(page, "event");
  const back = h(
    "a",
    { class: "button", href: `#/tournament/${tournament.id}` },
    t("Back to the tournament", "返回比赛"),
  );
  const tell = (/** @type {string} */ text) => redraw(body, h("p", {}, text), h("div", {}, back));
  if (tournament.organiser !== me()?.id)
    return tell(t("Only the organiser can see the cards.", "只有组织者能查看登录卡。"));
  /** @type {import("../../../components/cards/card.js").Card[]} */
  const items = await getAll(`${path}/cards`, {}, page.signal);
  if (!items.length) {
    return tell(
      t(
        "There is no card to print. Each entrant from a list has one until it is used.",
        "没有可打印的登录卡。从名单导入的选手各有一张，用过即失效。",
      ),
    );
  }
  await drawSheet(body, tournament.name, items, {
    caution: t(
      "Each code works once, so its holder should use it on the device that they will play on.",
      "每个登录码只能用一次，请选手在比赛用的设备上登录。",
    ),
    addressLabel: t("Address for players", "选手访问的地址"),
    links: back,
  });
}
