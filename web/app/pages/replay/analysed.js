// Requests that need a game's analysis. While it is being made, the server answers with its progress instead.

import { pollUntil } from "../../core/poll.js";

const POLL_MS = 700;

/**
 * Sends the request until its real answer comes.
 * @param {(signal: AbortSignal) => Promise<any>} send @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress] @returns {Promise<any>}
 */
export function onceAnalysed(send, signal, onProgress) {
  /** @param {import("../../core/poll.js").Run} run */
  async function ask(run) {
    const reply = await send(run.signal);
    if (!("progress" in reply)) return reply;
    onProgress?.(reply.progress);
  }
  return pollUntil(ask, { signal, intervalMs: POLL_MS });
}
