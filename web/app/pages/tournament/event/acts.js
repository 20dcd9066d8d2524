// Buttons and dialogs for acts that go in the tournament's log.

import { action, ask } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";

/** @typedef {import("./view.js").View} View */

/**
 * Does `work`, and then shows the tournament as it stands, even after a refusal.
 * @param {View} view @param {string} label @param {() => Promise<unknown>} work
 * @param {import("../../../core/dom.js").Attributes & {key: string}} attributes
 */
export function actButton(view, label, work, attributes) {
  // The refresh is not awaited: it may turn this button into the next step's, which must not be busy.
  const onclick = action(() => work().finally(() => void view.refresh()));
  return h("button", { class: "button", onclick, ...attributes }, label);
}

/** @param {boolean} required */
export function reasonField(required) {
  const input = h("input", { required, maxlength: 1000, pattern: ".*\\S.*", autocomplete: "off", key: "reason" });
  const label = required ? t("Reason", "理由") : t("Reason (optional)", "理由（可不填）");
  const hint = t("It stays in the log, where anybody can read it.", "理由会永久写入日志，任何人都能看到。");
  return { element: field(label, input, hint), read: () => input.value.trim() || undefined };
}

/** @param {View} view @param {string} act The end of its path. @param {{title: string, effect: string, verb: string}} wording
 * @param {object} [fields] The rest of its body. */
export function confirmAct({ path }, act, { title, effect, verb }, fields) {
  const reason = reasonField(false);
  return ask(title, [h("p", {}, effect), reason.element], verb, () =>
    post(`${path}/${act}`, { ...fields, reason: reason.read() }),
  );
}
