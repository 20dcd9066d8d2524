// Running a task on demand, but never twice at once.

/**
 * Gives a function that starts `task`. Calls that come while it is running share one more run, which starts afterwards.
 * So each call resolves with a run that began after it.
 * @param {() => Promise<void>} task @returns {() => Promise<void>}
 */
export function coalesce(task) {
  let running = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  let queued;
  function start() {
    queued = undefined;
    running = task();
    return running;
  }
  return () => (queued ??= running.then(start, start));
}
