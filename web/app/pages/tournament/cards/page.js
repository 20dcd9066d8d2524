// The entrants' cards that have yet to be used.

import { drawSheet } from "../../../components/cards/sheet.js";
import { getAll } from "../../../core/api.js";
import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { isOrganising } from "../follow.js";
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
  if (!isOrganising(tournament)) return tell(t("Only organisers can see the cards.", "只有组织者能查看登录卡。"));
  /** @type {import("api").EntryCard[]} */
  const unused = await getAll(`${path}/cards`, {}, page.signal);
  const only = page.query.get("entrant");
  const items = only ? unused.filter(({ entrant }) => entrant === only) : unused;
  if (!items.length) {
    return tell(
      t(
        "There is no unused card to print. For somebody who needs another, find them under Entrants, and choose “Manage” and then “New card”.",
        "没有未使用的登录卡。如需补发，请在选手名单里找到该选手，点“管理”，再点“补发登录卡”。",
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
