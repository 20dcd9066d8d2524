// How far a pupil has got with a puzzle that was set.

import { t } from "../../../core/i18n.js";

export const STANDINGS = /** @type {const} */ (["solved", "shown", "trying", "new"]);

/** @param {import("api").ClassPuzzle["results"][number] | undefined} result @returns {(typeof STANDINGS)[number]} */
export function standingOf(result) {
  if (result?.solved) return "solved";
  if (result?.gave_up) return "shown";
  return result?.attempts ? "trying" : "new";
}

/** @param {(typeof STANDINGS)[number]} standing */
export const standingName = (standing) =>
  ({
    solved: t("Solved", "已答对"),
    shown: t("Saw the answer", "看了答案"),
    trying: t("Still trying", "还在尝试"),
    new: t("Not tried yet", "还没做"),
  })[standing];
