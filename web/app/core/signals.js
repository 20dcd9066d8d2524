// Combining abort signals. Our oldest browsers lack AbortSignal.any.

/** Aborts with the first of `signals` to do so. Until then it keeps a listener on each. @param {AbortSignal[]} signals */
export function anySignal(...signals) {
  const first = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) first.abort(signal.reason);
    else signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
  }
  return first.signal;
}

/**
 * Runs `task` with a signal that aborts when any of `signals` does, which is no failure, and when the task ends.
 * @template Result @param {AbortSignal[]} signals @param {(signal: AbortSignal) => Promise<Result>} task
 */
export async function within(signals, task) {
  const ended = new AbortController();
  const signal = anySignal(...signals, ended.signal);
  try {
    return await task(signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    ended.abort();
  }
}
