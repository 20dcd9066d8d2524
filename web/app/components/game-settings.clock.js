// The choice of clock.

import { field, h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";

const LONGEST_SECONDS = 30 * 24 * 60 * 60;

/** @type {(value: number, min: number, max: number) => HTMLInputElement} */
const amount = (value, min, max) => h("input", { type: "number", required: true, value, min, max });

/** @param {Record<string, string>} labels By value. */
const choice = (labels) =>
  h(
    "select",
    {},
    Object.entries(labels).map(([value, label]) => h("option", { value }, label)),
  );

/** @param {import("api").ClockRule | null} [given] */
export function clockForm(given) {
  const kind = choice({
    none: t("No clock", "不计时"),
    move: t("A limit for each move", "每步限时"),
    bank: t("A total, plus a little each move", "总时间，每步加秒"),
  });
  const perMove = amount(given?.per_prompt_seconds ?? 30, 1, LONGEST_SECONDS);
  const minutes = amount(Math.ceil((given?.bank_seconds ?? 600) / 60), 1, LONGEST_SECONDS / 60);
  const increment = amount(given?.bank_seconds ? (given.increment_seconds ?? 0) : 5, 0, LONGEST_SECONDS);
  const onTimeout = choice({
    forfeit: t("The player loses", "超时判负"),
    default: t("A move is made for them", "由系统代走一步"),
  });
  const details = h("div", { class: "fields" });
  const draw = () =>
    redraw(
      details,
      kind.value === "move" && field(t("Seconds a move", "每步秒数"), perMove),
      kind.value === "bank" && [
        field(t("Minutes each", "每人总时间（分钟）"), minutes),
        field(t("Seconds added a move", "每步加秒"), increment),
      ],
      kind.value !== "none" && field(t("When time runs out", "时间用完时"), onTimeout),
    );
  kind.addEventListener("change", draw);
  if (given) {
    kind.value = given.bank_seconds ? "bank" : "move";
    onTimeout.value = given.on_timeout ?? "forfeit";
    draw();
  }
  return {
    element: h(
      "fieldset",
      { class: "stack" },
      h("legend", {}, h("h2", {}, t("Clock", "计时"))),
      h("div", { class: "fields" }, field(t("Time limit", "计时方式"), kind)),
      details,
    ),
    /** @returns {import("api").ClockRule | undefined} */
    read() {
      if (kind.value === "none") return undefined;
      const on_timeout = /** @type {import("api").OnTimeout} */ (onTimeout.value);
      return kind.value === "move"
        ? { per_prompt_seconds: perMove.valueAsNumber, on_timeout }
        : { bank_seconds: minutes.valueAsNumber * 60, increment_seconds: increment.valueAsNumber, on_timeout };
    },
  };
}
