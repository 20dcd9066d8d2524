// Pupils' finished games: the order in which they are reviewed, and how each is summed up.

import { getAll, queryString } from "../../../core/api.js";
import { language, t } from "../../../core/i18n.js";

/**
 * @typedef {import("api").WorkItem} Work
 * @typedef {{assignment: string | null, pupil: string | null}} Filter It goes along from one review to the next.
 */

/** @param {URLSearchParams} query @returns {Filter} */
export const filterIn = (query) => ({ assignment: query.get("assignment"), pupil: query.get("pupil") });

/** Games that are still being analysed come last. @param {Work} work */
const cost = ({ analysis }) => analysis?.mistake_cost ?? -1;

/**
 * The costliest first.
 * @param {string} classId @param {Filter & {reviewed: boolean}} filter @param {AbortSignal} signal
 * @returns {Promise<Work[]>}
 */
export async function queueOf(classId, filter, signal) {
  const queue = await getAll(`classes/${classId}/work`, filter, signal);
  return queue.sort((one, other) => cost(other) - cost(one));
}

/** @param {string} classId @param {{game: string, pupil: string}} work @param {import("../../../core/api.js").Query} query */
export const reviewRoute = (classId, { game, pupil }, query) =>
  `#/class/${classId}/review/${game}/${pupil}${queryString(query)}`;

/** @param {Work} work */
export function resultOf({ outcome, seat, status }) {
  if (!outcome) return t("In play", "进行中");
  if (outcome.draw) return t("Draw", "和局");
  if (status === "aborted") return t("Unfinished", "未下完");
  return outcome.winners.includes(seat) ? t("★ Won", "★ 获胜") : t("Lost", "落败");
}

/** The time, with the date unless it is today's. @param {string} timestamp */
export function when(timestamp) {
  const time = new Date(timestamp);
  const today = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(language(), { timeStyle: "short", dateStyle: today ? undefined : "medium" });
}
