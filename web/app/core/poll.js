// Asking the server again and again, for what no stream tells of.

import { coalesce } from "./coalesce.js";
import { Refusal, explain } from "./errors.js";
import { anySignal } from "./signals.js";

/**
 * @typedef {() => Promise<void>} Refresh Runs the task now, or straight after the run under way. It never rejects.
 *
 * @typedef {object} Run What a task is given.
 * @property {AbortSignal} signal For its requests. Aborted when the poll ends, or the run has taken too long.
 * @property {Refresh} refresh For the buttons that it draws. The task itself must not await it.
 *
 * @typedef {object} Schedule
 * @property {AbortSignal} signal Ends the poll.
 * @property {number | (() => number)} intervalMs From the end of one run to the start of the next.
 * @property {boolean} [whileHidden] Go on in a hidden tab. By default, a poll rests until the tab is shown.
 */

/** Enough for a long poll, or for several requests in a row on a slow network. */
const LONGEST_RUN_MS = 90_000;
const SHORTEST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** A single failure is usually mended by the next run, so the user is not troubled with it. */
const FAILURES_TO_REPORT = 2;

/** Why each failing poll or stream fails, in the user's language. @type {Map<unknown, string>} */
const reasons = new Map();

/** Fires "change" when `reason`, which says why the page is out of date, may have changed. */
export const staleness = Object.assign(new EventTarget(), { reason: /** @type {string | undefined} */ (undefined) });

/** @param {unknown} source @param {unknown} error Undefined once `source` works again. */
export const reportStaleness = (source, error) => report(source, error === undefined ? undefined : explain(error));

/** @param {unknown} source @param {string | undefined} reason */
function report(source, reason) {
  if (reason) reasons.set(source, reason);
  else reasons.delete(source);
  [staleness.reason] = reasons.values();
  staleness.dispatchEvent(new Event("change"));
}

/**
 * Runs `task` at intervals, one run at a time. A failure never ends the poll: it is tried again, less and less often.
 * The first run is after one interval, so call the result to have it at once.
 * @param {(run: Run) => Promise<unknown>} task @param {Schedule} schedule @returns {Refresh}
 */
export function poll(task, { signal, intervalMs, whileHidden = false }) {
  const refresh = coalesce(run);
  let failures = 0;
  let timer = 0;
  // Runs share these until one is overdue, or each would leave a listener on `signal`.
  let deadline = new AbortController();
  let limited = anySignal(signal, deadline.signal);

  async function run() {
    if (signal.aborted) return;
    clearTimeout(timer);
    if (limited.aborted) {
      deadline = new AbortController();
      limited = anySignal(signal, deadline.signal);
    }
    const watchdog = setTimeout(() => deadline.abort(new DOMException("no answer", "TimeoutError")), LONGEST_RUN_MS);
    try {
      await task({ signal: limited, refresh });
      failures = 0;
      report(refresh, undefined);
    } catch (error) {
      if (signal.aborted) return;
      failures += 1;
      const reason = explain(error);
      if (failures >= FAILURES_TO_REPORT) report(refresh, reason);
    } finally {
      clearTimeout(watchdog);
      scheduleNext();
    }
  }

  function scheduleNext() {
    if (signal.aborted) return;
    const usual = typeof intervalMs === "function" ? intervalMs() : intervalMs;
    const pause = failures ? retryPause(usual, failures) : usual;
    timer = setTimeout(() => (whileHidden || !document.hidden) && refresh(), pause);
  }

  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    report(refresh, undefined);
  });
  scheduleNext();
  return refresh;
}

/** It doubles with each failure, up to a limit. @param {number} usualMs @param {number} failures */
function retryPause(usualMs, failures) {
  const doubled = Math.max(SHORTEST_RETRY_MS, usualMs) * 2 ** (failures - 1);
  return Math.min(LONGEST_RETRY_MS, doubled);
}

/**
 * Polls, starting at once, until `task` gives something other than undefined. Somebody is waiting for that answer,
 * so a refusal that asking again would not mend is thrown, as is the reason of an abort.
 * @template Answer
 * @param {(run: Run) => Promise<Answer | undefined>} task @param {Schedule} schedule @returns {Promise<Answer>}
 */
export async function pollUntil(task, schedule) {
  schedule.signal.throwIfAborted();
  const settled = new AbortController();
  const signal = anySignal(schedule.signal, settled.signal);
  return new Promise((resolve, reject) => {
    /** @param {Run} run */
    async function attempt(run) {
      try {
        const answer = await task(run);
        if (answer === undefined) return;
        resolve(answer);
      } catch (error) {
        const isFinal = error instanceof Refusal && error.code !== "rate_limited";
        if (!isFinal) throw error;
        reject(error);
      }
      settled.abort();
    }

    signal.addEventListener("abort", () => reject(signal.reason));
    const refresh = poll(attempt, { ...schedule, signal });
    void refresh();
  });
}
