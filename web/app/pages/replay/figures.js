// Chances, accuracy and luck, as people read them.

import { t } from "../../core/i18n.js";

/** Below this, rounding to a whole point could hide a difference. */
const SMALL = 0.02;
/** A game's luck is a sum with no bound, so it is only ever put in words. Less than this is not worth any. */
const NOTABLE_LUCK = 0.15;

/** @param {number} chance @param {number} difference The least that the reader should be able to see. */
export function percent(chance, difference = 1) {
  const points = 100 * chance;
  if (difference < SMALL) return `${points.toFixed(1)}%`;
  // A half goes to the even side, as it does in the server's sentences.
  return `${points % 1 === 0.5 ? 2 * Math.round(points / 2) : Math.round(points)}%`;
}

/** Such as "60% → 45%". @param {{before: number, after: number}} change */
export const fromTo = ({ before, after }) => `${percent(before)} → ${percent(after)}`;

/** @param {number | null | undefined} accuracy */
export const accuracyFigure = (accuracy) => String(accuracy ?? "–");

export const accuracyMeaning = () =>
  t(
    "Accuracy runs from 0 to 100. A game with no clear mistake scores 100, and a worse mistake takes off more. Bad luck takes off nothing.",
    "准确度从 0 到 100：没有明显失误就是 100，失误越严重扣得越多，运气不好不扣分。",
  );

/** Undefined if it made little difference. @param {number} luck */
export function luckInWords(luck) {
  if (Math.abs(luck) < NOTABLE_LUCK) return undefined;
  return luck > 0 ? t("Luck helped", "运气偏好") : t("Luck hurt", "运气偏差");
}
