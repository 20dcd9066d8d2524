// The server's restores from backups, and which contradicted receipts they explain.

import { get } from "./api.js";
import { language, t } from "./i18n.js";

/** @typedef {import("api").Restore} Restore */

/** As the verifier allows: a backup may hold steps from just after its time. */
const SLACK_MS = 60_000;
/** This browser's clock may be further out. */
const CLOCK_SLACK_MS = 10 * 60_000;

/** @param {string} time */
export const timeOf = (time) => new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "medium" });

/** @param {Restore} restore @param {number} time By this browser's clock. */
const spans = ({ backup_taken_at, restored_at }, time) =>
  time > Date.parse(backup_taken_at) - CLOCK_SLACK_MS && time < Date.parse(restored_at) + CLOCK_SLACK_MS;

/** The latest restore that lost what was done at `time`. @param {number} time By this browser's clock. */
export async function restoreAround(time) {
  /** @type {import("api").RestoreRecord} */
  const { restores } = await get("restores");
  return restores.findLast((restore) => spans(restore, time));
}

/**
 * The restore that could have lost the step of a receipt which a replay of this server's contradicts.
 * @param {import("api").Replay} replay @param {Partial<import("api").Receipt>} receipt
 * @param {number} [givenAt] When this browser got the receipt, if that is known.
 * @returns {Promise<Restore | undefined>}
 */
export async function restoreCovering({ header, entries }, { commitment, seq = 0 }, givenAt) {
  if (commitment !== header.commitment) return undefined;
  /** @type {import("api").RestoreRecord} */
  const { restores } = await get("restores");
  const times = entries.map(({ at }) => Date.parse(at));
  return restores.find((restore) => {
    const from = Date.parse(restore.backup_taken_at);
    const until = Date.parse(restore.restored_at);
    const lastKept = times.findLastIndex((time) => time < until);
    const wasUnfinished = lastKept >= 0 && lastKept < times.length - 1;
    const wasGivenBetween = !givenAt || spans(restore, givenAt);
    return wasUnfinished && seq > lastKept && times[lastKept] <= from + SLACK_MS && wasGivenBetween;
  });
}

/** @param {Restore} restore */
export function explainRestore(restore) {
  const from = timeOf(restore.backup_taken_at);
  const until = timeOf(restore.restored_at);
  return t(
    `A recorded restore covers it: on ${until} the server went back to a backup from ${from}. That explains a receipt which was given between those times, and no other.`,
    `这可以用一次已记录的数据恢复来解释：服务器于 ${until} 恢复到了 ${from} 的备份。只有在这两个时间之间取得的回执才属于这种情况。`,
  );
}
