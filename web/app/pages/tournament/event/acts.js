// Buttons and dialogs for acts that go in the tournament's log.

import { action, ask } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { draftOf, keepDraft } from "../../../core/drafts.js";
import { t } from "../../../core/i18n.js";

/** @typedef {import("./view.js").View} View */

const MOST_CHARACTERS = 1000;

/**
 * Does `work`, and then shows the tournament as it stands, even after a refusal.
 * @param {View} view @param {string} label @param {() => Promise<unknown>} work
 * @param {import("../../../core/dom.js").Attributes & {key: string}} attributes
 */
export function actButton(view, label, work, attributes) {
  // The refresh is not awaited: it may turn this button into the next step's, which must not be busy.
  const onclick = action(() => work().finally(() => void view.refresh()));
  return h("button", { class: "button", type: "button", onclick, ...attributes }, label);
}

/** One of many alike, so a screen reader is told whom it is for.
 * @param {View} view @param {string} label @param {{id: string, name: string}} subject @param {() => Promise<unknown>} work */
export const smallAct = (view, label, { id, name }, work) =>
  actButton(view, label, work, {
    class: "button quiet small",
    key: `${label} ${id}`,
    "aria-label": t(`${label}: ${name}`, `${label}：${name}`),
  });

const publicHint = () => t("It stays in the log, where anybody can read it.", "内容会永久写入日志，任何人都能看到。");

/** @param {boolean} required */
export function reasonField(required) {
  const input = h("input", {
    required,
    maxlength: MOST_CHARACTERS,
    pattern: ".*\\S.*",
    autocomplete: "off",
    key: "reason",
  });
  const label = required ? t("Reason", "理由") : t("Reason (optional)", "理由（可不填）");
  return { element: field(label, input, publicHint()), read: () => input.value.trim() || undefined };
}

/** For longer words, which are kept as a draft until `sent`. @param {string} label @param {string} draft Its name. */
export function textField(label, draft) {
  const oninput = () => keepDraft(draft, { text: box.value });
  const box = h("textarea", { required: true, rows: 4, maxlength: MOST_CHARACTERS, oninput }, draftOf(draft)?.text);
  return {
    element: field(label, box, publicHint()),
    read: () => box.value.trim(),
    sent: () => keepDraft(draft, undefined),
  };
}

/**
 * One of several, to be chosen.
 * @template Value @param {string} legend @param {[label: string, value: Value][]} options @param {number} [first] Chosen at first.
 */
export function choiceField(legend, options, first) {
  const radios = options.map((_, place) =>
    h("input", { type: "radio", name: legend, required: true, checked: place === first }),
  );
  const labels = options.map(([label], place) => h("label", { class: "check" }, radios[place], h("bdi", {}, label)));
  return {
    element: h("fieldset", {}, h("legend", {}, legend), labels),
    read: () => options[radios.findIndex(({ checked }) => checked)][1],
  };
}

/** @param {View} view @param {string} act The end of its path. @param {{title: string, effect: string, verb: string}} wording */
export function confirmAct({ path }, act, { title, effect, verb }) {
  const reason = reasonField(false);
  return ask(title, [h("p", {}, effect), reason.element], verb, () =>
    post(`${path}/${act}`, { reason: reason.read() }),
  );
}
