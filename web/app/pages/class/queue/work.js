// Pupils' finished games: the order in which they are reviewed, and how each is summed up.

import { getAll, queryString } from "../../../core/api.js";
import { wordEnding } from "../../../core/endings.js";
import { language, t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";

/**
 * @typedef {import("api").WorkItem} Work
 * @typedef {{assignment: string | null, pupil: string | null}} Filter It goes along from one review to the next.
 */

/** @param {URLSearchParams} query @returns {Filter} */
export const filterIn = (query) => ({ assignment: query.get("assignment"), pupil: query.get("pupil") });

/** A game with no choice in it had no mistake. Those still being analysed come last. @param {Work} work */
const rank = ({ analysis }) => (analysis ? (analysis.accuracy ?? 100) : 101);

/**
 * The least accurate first.
 * @param {string} classId @param {Filter & {reviewed: boolean}} filter @param {AbortSignal} signal
 * @returns {Promise<Work[]>}
 */
export async function queueOf(classId, filter, signal) {
  const queue = await getAll(`classes/${classId}/work`, filter, signal);
  return queue.sort((one, other) => rank(one) - rank(other));
}

/** @param {string} classId @param {{game: string, pupil: string}} work @param {import("../../../core/api.js").Query} query */
export const reviewRoute = (classId, { game, pupil }, query) =>
  `#/class/${classId}/review/${game}/${pupil}${queryString(query)}`;

/** Undefined while the pupil is still in play. @param {Work} work */
export const endingOf = (work) =>
  wordEnding({ ...work, out_of_play: work.out_of_play ? [work.seat] : [] }, [work.seat]);

/** @param {Work} work */
export const resultOf = (work) => endingOf(work)?.badge ?? t("In play", "进行中");

/** With namesakes told apart. @param {import("api").Class} group @param {Work[]} work @returns {Work[]} */
export function named({ pupils }, work) {
  const nameOf = namesApart(pupils);
  return work.map((it) => ({ ...it, name: nameOf(it.pupil) ?? it.name }));
}

/** The time, with the date unless it is today's. @param {string} timestamp */
export function when(timestamp) {
  const time = new Date(timestamp);
  const today = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(language(), { timeStyle: "short", dateStyle: today ? undefined : "medium" });
}
