// A finished game's result, in a word.

import { t } from "../../../core/i18n.js";

/** @param {number} result 1, 0.5 or 0. */
export const resultName = (result) =>
  result === 1 ? t("Won", "胜") : result === 0 ? t("Lost", "负") : t("Draw", "和");
