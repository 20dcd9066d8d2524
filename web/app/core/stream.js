// Server-Sent Events over fetch, which unlike EventSource can send the token in a header.

import { request } from "./api.js";
import { sleep } from "./dom.js";

/** The server sends a comment every 15 seconds. */
const SILENCE_MS = 40_000;
const RECONNECT_MS = 500;

/**
 * Hands over each message, reconnecting as needed, until there are no more or `signal` aborts.
 * @param {string} path
 * @param {() => import("./api.js").Query} query Asked for at each connection, so that it can say where to resume.
 * @param {(message: any) => void} receive
 * @param {AbortSignal} signal
 */
export async function follow(path, query, receive, signal) {
  try {
    for (;;) {
      const response = await request("GET", path, { query: query(), signal }, (it) => it);
      if (response.status === 204 || !response.body) return;
      for await (const line of lines(response.body)) {
        if (line.startsWith("data:") && !signal.aborted) receive(JSON.parse(line.slice("data:".length)));
      }
      await sleep(RECONNECT_MS, signal);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Ends when the connection does, or falls silent. @param {NonNullable<Response["body"]>} body */
async function* lines(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ;) {
    const watchdog = setTimeout(() => void reader.cancel(), SILENCE_MS);
    const chunk = await reader.read().catch(() => undefined);
    clearTimeout(watchdog);
    if (!chunk || chunk.done) return;
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop() ?? "";
    yield* parts;
  }
}
