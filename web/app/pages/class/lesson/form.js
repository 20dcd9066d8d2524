// Setting an assignment. Left alone, it pairs everybody present.

import { action } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { explain } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { Plan } from "./plan.js";

/**
 * @param {object} setting
 * @param {string} setting.path The class's, in the API.
 * @param {URLSearchParams} setting.query
 * @param {import("./register.js").Register} setting.register
 * @param {string | undefined} setting.ruleset The one to offer first.
 * @param {() => Promise<void>} setting.started
 */
export async function assignmentForm({ path, query, register, ruleset, started }) {
  const plan = await Plan.create(query, ruleset);
  const start = h("button", { class: "button primary" });
  const headcount = h("p", { class: "soft" });
  const refusal = h("p", { class: "bad", role: "alert" });

  function count() {
    const pupils = register.value.length;
    const games = Math.ceil(pupils / plan.pupilsAtATable);
    const spare = games * plan.pupilsAtATable - pupils;
    start.disabled = !pupils;
    patch(start, t(`Start ${games} ${games === 1 ? "game" : "games"}`, `开始 ${games} 局`));
    const who = t(`${pupils} ${pupils === 1 ? "pupil" : "pupils"}`, `${pupils} 名学生`);
    const bots = spare ? t(spare === 1 ? " and a bot" : ` and ${spare} bots`, `，${spare} 个电脑补位`) : "";
    patch(headcount, pupils ? who + bots : t("Tick at least one pupil.", "请至少勾选一名学生。"));
  }

  const submit = action(async () => {
    refusal.textContent = "";
    try {
      await post(`${path}/assignments`, { ...plan.value, pupils: register.value });
      await started();
    } catch (error) {
      refusal.textContent = explain(error);
    }
  });

  count();
  return h(
    "form",
    { class: "panel assignment-form", onsubmit: submit, onchange: count },
    plan.element,
    register,
    h("div", { class: "row launch" }, start, headcount, refusal),
  );
}
