// Reading Server-Sent Events over fetch, which unlike EventSource can send the token in a header.

import { HASTE_MS, reportBriefTrouble, request } from "./api.js";
import { within } from "./signals.js";

/**
 * Hands over the messages of one connection, until it ends or any of `signals` aborts.
 * @param {{path: string, query: import("./api.js").Query, silenceMs: number}} source
 * @param {(message: any) => void} receive @param {AbortSignal[]} signals
 * @returns {Promise<"no more" | undefined>} "no more" if connecting again would bring nothing.
 */
export function readStream({ path, query, silenceMs }, receive, ...signals) {
  return within(signals, async (signal) => {
    const response = await request("GET", path, { query, signal, patienceMs: HASTE_MS }, (it) => it);
    if (response.status === 204 || !response.body) return "no more";
    for await (const line of lines(response.body, silenceMs, signal)) {
      if (line.startsWith("data:") && !signal.aborted) receive(JSON.parse(line.slice("data:".length)));
    }
  });
}

/**
 * Ends when the connection does, or falls silent. `signal` closes it.
 * @param {NonNullable<Response["body"]>} body @param {number} silenceMs @param {AbortSignal} signal
 */
async function* lines(body, silenceMs, signal) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const close = () => void reader.cancel().catch(() => {});
  if (signal.aborted) close();
  signal.addEventListener("abort", close);
  function giveUp() {
    reportBriefTrouble();
    close();
  }
  for (let unfinished = ""; ;) {
    const watchdog = setTimeout(giveUp, silenceMs);
    const chunk = await reader.read().catch(() => undefined);
    clearTimeout(watchdog);
    if (!chunk || chunk.done) return;
    const parts = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
    unfinished = parts.pop() ?? "";
    yield* parts;
  }
}
