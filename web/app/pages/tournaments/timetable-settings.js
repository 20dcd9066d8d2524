// The part of the form that says what the server does by itself, and when.

import { field, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { explained, folded, offer } from "./controls.js";

const USUAL_BREAK_SECONDS = 300;
const MOST_MINUTES = 30 * 24 * 60;

/** As a `datetime-local` control has it. @param {string} time */
function localTime(time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, "0000-00-00T00:00".length);
}

/** @param {number | null | undefined} seconds @param {import("../../core/dom.js").Attributes} attributes */
function minutesBox(seconds, attributes) {
  const value = typeof seconds === "number" && Number((seconds / 60).toFixed(2));
  return h("input", { type: "number", step: "any", max: MOST_MINUTES, value, ...attributes });
}

/** @param {HTMLInputElement} box */
const secondsIn = (box) => (box.value && !box.disabled ? Math.round(box.valueAsNumber * 60) : undefined);

/** @param {import("./controls.js").Given} given */
export function timetableSettings(given) {
  const start = h("input", { type: "datetime-local", value: given.starts_at && localTime(given.starts_at) });
  const automatic = h("input", { type: "checkbox", checked: given.auto_rounds });
  const rest = minutesBox(given.auto_rounds ? (given.break_seconds ?? 0) : USUAL_BREAK_SECONDS, {
    required: true,
    min: 0,
  });
  const grace = minutesBox(given.forfeit_after_seconds, { min: 0.01 });
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const restField = field(t("Minutes between rounds", "轮间休息（分钟）"), rest);
  const suit = () => offer(restField, automatic.checked);
  automatic.addEventListener("change", suit);
  suit();
  // A slip in the date would start the event as soon as two had entered.
  start.addEventListener("input", () => {
    const isPast = start.value !== start.defaultValue && new Date(start.value).getTime() < Date.now();
    start.setCustomValidity(isPast ? t("That time has passed.", "这个时间已经过了。") : "");
  });

  return {
    element: folded(
      t("Start time and automatic rounds", "开赛时间与自动开轮"),
      Boolean(given.starts_at || given.auto_rounds || given.forfeit_after_seconds),
      h(
        "div",
        { class: "fields" },
        field(
          t("Start time", "开赛时间"),
          start,
          t(
            `By this device's clock (${zone}). Round 1 starts itself then. Leave it empty to start by hand.`,
            `按本机时区（${zone}）。届时第 1 轮自动开始；留空则手动开赛。`,
          ),
        ),
        field(
          t("Minutes allowed for latecomers", "迟到判负时限（分钟）"),
          grace,
          t(
            "The default time: whoever has not joined their game by then forfeits. Leave it empty to call no-shows yourself.",
            "每轮开始后，超过时限仍未入座即判弃权。留空则由组织者手动判定。",
          ),
        ),
      ),
      explained(
        automatic,
        t("Automatic rounds", "自动开轮"),
        t(
          "After round 1, each round is paired and started with no preview.",
          "第 1 轮之后，每轮自动编排并开始，不经预览。",
        ),
      ),
      h("div", { class: "fields" }, restField),
    ),
    read: () => ({
      starts_at: start.value ? new Date(start.value).toISOString() : undefined,
      auto_rounds: automatic.checked || undefined,
      break_seconds: secondsIn(rest),
      forfeit_after_seconds: secondsIn(grace),
    }),
  };
}
