// Setting a mistake as a puzzle for the class.

import { action, toast } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { onceAnalysed } from "../../replay/analysed.js";

/**
 * @param {string} classId @param {{game: string, seq: number}} mistake @param {AbortSignal} signal
 * @param {() => unknown} [then]
 */
export function setPuzzleButton(classId, { game, seq }, signal, then) {
  const onclick = action(async ({ currentTarget }) => {
    await onceAnalysed(() => post(`classes/${classId}/puzzles`, { game, seq }), signal);
    toast(t("It is on every pupil's page.", "已出现在每名学生的页面上。"));
    // An open dialog would hide the toast.
    if (currentTarget instanceof Element) currentTarget.closest("dialog")?.close();
    await then?.();
  });
  const label = t("Set as a puzzle for the class", "布置给全班做");
  return h("button", { class: "button small", type: "button", key: "set", onclick }, label);
}
