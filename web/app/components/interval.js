// A share of the points, with the range in which its true value probably lies.

import { h, useStyles } from "../core/dom.js";
import { t } from "../core/i18n.js";

useStyles(import.meta.url, "./interval.css");

/** @param {number} share */
const percent = (share) => Math.round(100 * share);

/** @param {{games: number, share: number, low: number, high: number} | null | undefined} score */
export function interval(score) {
  if (!score) return "–";
  const { share, low, high } = score;
  const range = { left: `${100 * low}%`, width: `${100 * (high - low)}%` };
  return h(
    "span",
    { class: "interval" },
    h("strong", {}, `${percent(share)}%`),
    " ",
    h("span", { class: "soft small" }, `${percent(low)}–${percent(high)}%`),
    h(
      "span",
      { class: "scale", "aria-hidden": "true" },
      h("span", { class: "range", style: range }),
      h("span", { class: "point", style: { left: `${100 * share}%` } }),
    ),
  );
}

export const intervalName = () => t("Score", "得分率");

export const intervalMeaning = () =>
  t(
    "The share of the points won in games that were played, and its 95% interval: the range in which it would probably settle over many more games. Where two ranges overlap widely, these games do not show who is stronger.",
    "实际对局中赢得的分数比例，以及它的 95% 置信区间，即再赛很多局后它大概会落在的范围。两个区间重叠较多时，这些对局还不足以分出强弱。",
  );
