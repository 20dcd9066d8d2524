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
