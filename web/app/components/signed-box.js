// The tick box that makes a game signed, and what that proves.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { whyCannotSign } from "../core/signing/keys.js";

export const signedLabel = () => t("Signed", "签名对局");

export const whatSigningProves = () =>
  t(
    "Each player's browser signs their moves and adds to the luck, so not even the server can forge a move, or foresee the dice and cards that it brings. Whoever runs it still sees hands already dealt, and can hold a move back.",
    "每位玩家的浏览器都为自己的每一步签名，并加入随机数，所以连服务器也无法伪造着法，或预知这一步带来的点数和牌。但管理员仍能看到已经发出的手牌，也能扣下某一步不予记录。",
  );

/**
 * Read its `input.checked`. While the box cannot be had it is off, and says why: because this browser cannot sign, or
 * for the reason last given to its `ruleOut`.
 * @param {boolean} [isOnAlready] For a saved setting, which this browser must not turn off unasked.
 */
export function signedBox(isOnAlready = false) {
  const input = h("input", { type: "checkbox", name: "signed", checked: isOnAlready });
  const reason = h("strong", { class: "small", role: "status" });
  /** @type {string | null} */
  let ofTheBrowser = null;
  /** @type {string | undefined} */
  let ofTheForm;

  function draw() {
    const why = ofTheBrowser ?? ofTheForm;
    input.disabled = Boolean(isOnAlready ? ofTheForm : why);
    input.checked &&= !input.disabled;
    reason.textContent = why ?? "";
  }

  /** @param {string | undefined} why */
  function ruleOut(why) {
    ofTheForm = why;
    draw();
  }

  void whyCannotSign().then((why) => {
    ofTheBrowser = why;
    draw();
  });
  const hint = h("span", { class: "soft small" }, whatSigningProves());
  const words = h("span", {}, h("strong", {}, signedLabel()), " ", hint, " ", reason);
  return Object.assign(h("label", { class: "check" }, input, words), { input, ruleOut });
}
