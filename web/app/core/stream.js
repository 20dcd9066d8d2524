// Hearing from the server as things happen: Server-Sent Events over fetch, which unlike EventSource can send the token
// in a header. A tab that may not hold a connection open (see tabs.js) asks at short intervals instead.

import { HASTE_MS, get, getInHaste, reportTrouble, request } from "./api.js";
import { sleep } from "./dom.js";
import { Refusal, isRefusal } from "./errors.js";
import { anySignal } from "./signals.js";
import { holdingPermit, listeningPermit } from "./tabs.js";

/** @typedef {import("./api.js").Query} Query */

/** A game's stream asks for a heartbeat this often, so that a player learns of a dead connection in time. */
const GAME_HEARTBEAT_SECONDS = 1;
const GAME_SILENCE_MS = 3500;
/** The server's own heartbeat is every 15 seconds. */
const SILENCE_MS = 40_000;
const RECONNECT_MS = 500;
const LONG_POLL_SECONDS = 30;
const ASK_AGAIN_MS = 2000;
const AFTER_REFUSAL_MS = 30_000;

/**
 * Hands over each entry of a game, reconnecting as needed, until there are no more or `signal` aborts.
 * @param {string} path The game's.
 * @param {() => Query} query Asked for at each connection, so that it can say where to resume.
 * @param {(entry: import("api").StreamEntry) => void} receive
 * @param {AbortSignal} signal
 * @param {() => void} [onResume] Called before each connection that follows a gap.
 */
export async function followGame(path, query, receive, signal, onResume) {
  let over = false;
  let isResuming = false;
  /** @param {import("api").StreamEntry} entry */
  function note(entry) {
    over = Boolean(entry.position.outcome);
    receive(entry);
  }

  /** @param {(entry: import("api").StreamEntry) => void} receive @param {AbortSignal[]} signals */
  function listenToGame(receive, ...signals) {
    if (isResuming) onResume?.();
    const watchful = { ...query(), heartbeat: GAME_HEARTBEAT_SECONDS };
    return listen({ path: `${path}/stream`, query: watchful, silenceMs: GAME_SILENCE_MS }, receive, ...signals);
  }

  /** Events carry no positions, so the stream is opened for just long enough to get those that are new. */
  async function catchUp() {
    const latest = (await getInHaste(`${path}/events`, query(), signal)).items.at(-1);
    if (!latest) return;
    const caughtUp = new AbortController();
    /** @param {import("api").StreamEntry} entry */
    const noteUntilLatest = (entry) => {
      note(entry);
      if (entry.seq >= latest.seq) caughtUp.abort();
    };
    await listenToGame(noteUntilLatest, signal, caughtUp.signal);
  }

  while (!over && !signal.aborted) {
    const permit = holdingPermit();
    if (permit.aborted) {
      await catchUp().catch((error) => {
        if (!signal.aborted && !isRefusal(error, "rate_limited")) throw error;
      });
      await rest(signal);
    } else {
      if ((await listenToGame(note, signal, permit)) === "no more") return;
      await sleep(RECONNECT_MS, signal);
    }
    isResuming = true;
  }
}

/**
 * Calls `receive` for each notice, until `signal` aborts. It hears nothing while the tab may hold no connection, but
 * each new connection begins with every game that is waiting.
 * @param {(notice: import("api").PlayerNotice) => void} receive
 * @param {(isListening: boolean) => void} report Called as each connection is tried, and as it ends.
 * @param {AbortSignal} signal
 */
export async function followNotices(receive, report, signal) {
  while (!signal.aborted) {
    const permit = listeningPermit();
    if (!permit.aborted) {
      report(true);
      try {
        await listen({ path: "notices", query: {}, silenceMs: SILENCE_MS }, receive, signal, permit);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        report(false);
        await sleep(AFTER_REFUSAL_MS, signal);
      }
      if (!signal.aborted) report(false);
    }
    await sleep(RECONNECT_MS + Math.random() * ASK_AGAIN_MS, signal);
  }
}

/**
 * Hands over the messages of a tournament's stream, until `signal` aborts. Each connection begins with a snapshot. A
 * hidden tab hears nothing until it is shown, and a visible one that may hold no connection takes only the snapshots.
 * @param {string} path The tournament's. @param {Query} query
 * @param {(message: any) => void} receive @param {AbortSignal} signal
 */
export async function followEvent(path, query, receive, signal) {
  const source = { path: `${path}/stream`, query, silenceMs: SILENCE_MS };
  while (!signal.aborted) {
    const permit = holdingPermit();
    const enough = new AbortController();
    /** @param {unknown} message */
    const receiveOne = (message) => {
      receive(message);
      enough.abort();
    };
    try {
      if (!permit.aborted) await listen(source, receive, signal, permit);
      else if (!document.hidden) await listen(source, receiveOne, signal, enough.signal);
    } catch (error) {
      if (!isRefusal(error, "rate_limited", "limit_reached")) throw error;
      await rest(signal);
    }
    // A hall of pages loses its connections together, and must not come back together.
    if (permit.aborted) await rest(signal);
    else await sleep(RECONNECT_MS + Math.random() * ASK_AGAIN_MS, signal);
  }
}

/**
 * Resolves when a game may have an entry after `query.after`.
 * @param {string} path The game's. @param {Query} query @param {AbortSignal} signal
 */
export async function waitForEntry(path, query, signal) {
  const permit = holdingPermit();
  if (permit.aborted) return rest(signal);
  await within([signal, permit], (either) => get(`${path}/events`, { ...query, wait: LONG_POLL_SECONDS }, either));
}

/** The pause between two askings. Somebody who comes back to the tab cuts it short. @param {AbortSignal} signal */
async function rest(signal) {
  const back = new AbortController();
  await within([signal, back.signal], (either) => {
    document.addEventListener("visibilitychange", () => back.abort(), { signal: either });
    return sleep(ASK_AGAIN_MS, either);
  });
}

/**
 * Runs `task` with a signal that aborts when any of `signals` does, which is no failure, and when the task ends.
 * @template Result @param {AbortSignal[]} signals @param {(signal: AbortSignal) => Promise<Result>} task
 */
async function within(signals, task) {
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

/**
 * Hands over the messages of one connection.
 * @param {{path: string, query: Query, silenceMs: number}} source
 * @param {(message: any) => void} receive @param {AbortSignal[]} signals
 */
function listen({ path, query, silenceMs }, receive, ...signals) {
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
    // Long enough for the next connection to have answered, or to be in trouble itself.
    reportTrouble(reader, true);
    setTimeout(() => reportTrouble(reader, false), RECONNECT_MS + HASTE_MS + RECONNECT_MS);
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
