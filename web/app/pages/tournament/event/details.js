// An entrant's rating, club and own id.

import { ask } from "../../../components/dialogs.js";
import { patch } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Entrant} Entrant */

const HIGHEST_RATING = 9999;

/** @param {Entrant} entrant */
export const detailsOf = ({ team, rating, club, number }) =>
  [team, rating, club, number && t(`No. ${number}`, `编号 ${number}`)]
    .filter((it) => it !== null && it !== "")
    .join(" · ");

/** Read them with `readDetails`. @param {Partial<Entrant>} entrant */
export function detailFields({ rating, club, number, level }) {
  /** @type {(name: string, maxlength: number, value: unknown) => HTMLElement} */
  const text = (name, maxlength, value) => h("input", { name, maxlength, value, autocomplete: "off" });
  const hidden = t(
    "Such as a federation's id. Only the organisers and the entrant see it.",
    "例如协会的注册号。只有组织者和本人能看到。",
  );
  return [
    field(
      t("Rating", "等级分"),
      h("input", { type: "number", name: "rating", min: 1, max: HIGHEST_RATING, value: rating }),
    ),
    !level && field(t("Club", "单位或俱乐部"), text("club", 100, club)),
    !level && field(t("Number", "编号"), text("number", 40, number), hidden),
  ];
}

/** Those that were changed. One that was emptied is null. @param {Element} holder */
export function readDetails(holder) {
  /** @param {HTMLInputElement} input */
  const valueOf = (input) => (input.type === "number" ? input.valueAsNumber : input.value.trim());
  const inputs = [...holder.querySelectorAll("input")].filter(({ value, defaultValue }) => value !== defaultValue);
  return Object.fromEntries(inputs.map((input) => [input.name, input.value.trim() ? valueOf(input) : null]));
}

/** @param {View} view @param {Entrant} entrant */
export function editDetails(view, entrant) {
  const fields = h("div", { class: "stack" }, detailFields(entrant));
  return ask(view.name(entrant.id), fields, t("Save", "保存"), () =>
    patch(`${view.path}/entrants/${entrant.id}`, readDetails(fields)),
  );
}
