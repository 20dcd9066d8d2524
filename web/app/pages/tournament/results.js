// Reading what a tournament's stream does not carry, such as the standings, when the stream says that it has changed.

import { coalesce } from "../../core/coalesce.js";
import { sleep } from "../../core/dom.js";
import { reportStaleness } from "../../core/poll.js";

/** A whole hall hears of each result together, so each page waits between one and two of these. */
const BETWEEN_READS_MS = 2500;
const FAILURES_TO_REPORT = 2;

/** It differs whenever any result may. @param {import("api").Tournament} tournament */
export const versionOf = ({ seq, games_over }) => `${seq} ${games_over}`;

/**
 * Runs `read` when there is a new version, but not often, and again if it fails. It never runs twice at once.
 * @param {() => Promise<void>} read @param {AbortSignal} signal
 * @returns {{now: () => Promise<void>, note: (version: string) => void}} The first version noted is read at once.
 */
export function rereading(read, signal) {
  /** @type {string | undefined} */
  let noted;
  let failures = 0;

  const now = coalesce(async () => {
    try {
      await read();
      failures = 0;
      reportStaleness(read, undefined);
    } catch (error) {
      if (signal.aborted) return;
      failures += 1;
      if (failures >= FAILURES_TO_REPORT) reportStaleness(read, error);
      void soon();
    }
  });

  const soon = coalesce(async () => {
    await sleep(BETWEEN_READS_MS * Math.random(), signal);
    if (signal.aborted) return;
    await now();
    await sleep(BETWEEN_READS_MS * 2 ** Math.min(failures, 3), signal);
  });

  /** @param {string} version */
  function note(version) {
    if (noted === undefined) void now();
    else if (version !== noted) void soon();
    noted = version;
  }

  signal.addEventListener("abort", () => reportStaleness(read, undefined));
  return { now, note };
}
