// The kinds of mistake that a class, or one pupil, makes.

import { get } from "../../../core/api.js";
import { t } from "../../../core/i18n.js";

/** @typedef {import("api").ClassTheme} Theme */

/**
 * The costliest first, but for those with no reason, which teach least. `pending` games are not yet counted in full.
 * @param {string} classId @param {{pupil?: string}} filter @param {AbortSignal} signal
 * @returns {Promise<{themes: Theme[], pending: number}>}
 */
export async function themesOf(classId, filter, signal) {
  /** @type {{items: Theme[], pending: number}} */
  const { items, pending } = await get(`classes/${classId}/themes`, { ...filter, limit: 1000 }, signal);
  const isOther = (/** @type {Theme} */ { theme }) => Number(theme === "other");
  return { themes: items.sort((one, another) => isOther(one) - isOther(another)), pending };
}

/** @param {number} count */
export const times = (count) => t(count === 1 ? "once" : `${count} times`, `${count} 次`);

/** @param {number} pending */
export const pendingNote = (pending) =>
  t(
    `${pending === 1 ? "1 game is" : `${pending} games are`} still being analysed, so this may change.`,
    `还有 ${pending} 局正在分析，结果可能会变。`,
  );
