// Downloading a receipt.

import { download } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { proofOf } from "../../core/proof.js";
import { button } from "./button.js";

/**
 * None if this browser has no receipt for the game.
 * @param {string} game @param {(game: string) => import("api").Receipt | undefined} [find] Asked again at the tap.
 */
export function receiptButton(game, find = (id) => proofOf(id)?.receipt) {
  const save = () => download(`receipt-${game}.json`, JSON.stringify(find(game)));
  return find(game) && button(t("Save my receipt", "保存回执"), "receipt", save);
}
