// Hearing from the server as things happen: on the tab's socket, or while there is none, by HTTP streams. A tab that
// may not hold one of those open (see tabs.js) asks at short intervals instead.

import { get, getInHaste } from "./api.js";
import { sleep } from "./dom.js";
import { Refusal, isRefusal } from "./errors.js";
import { readStream } from "./event-stream.js";
import { within } from "./signals.js";
import { keepTryingSocket, socketIfQuick } from "./tab-socket.js";
import { holdingPermit, listeningPermit, whileShown } from "./tabs.js";

/**
 * @typedef {import("./socket.js").Socket} Socket
 * @typedef {{as?: import("api").Viewer, link?: string | null, after: number}} Cursor As whom to follow a game, and from where.
 */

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
 * @param {string} game
 * @param {() => Cursor} cursor Asked for at each connection, so that it can say where to resume.
 * @param {(entry: import("api").StreamEntry) => void} receive
 * @param {AbortSignal} signal
 * @param {() => void} [onResume] Called before each connection that follows a gap.
 */
export async function followGame(game, cursor, receive, signal, onResume) {
  let over = false;
  let isResuming = false;
  /** @param {import("api").StreamEntry} entry */
  function note(entry) {
    over = Boolean(entry.position.outcome);
    receive(entry);
  }

  /** @param {Socket} socket */
  function onSocket(socket) {
    if (isResuming) onResume?.();
    return socket.follow(gameSubject(game, cursor()), note, signal);
  }

  /** @param {(entry: import("api").StreamEntry) => void} receive @param {AbortSignal[]} signals */
  function readGame(receive, ...signals) {
    if (isResuming) onResume?.();
    const query = { ...cursor(), heartbeat: GAME_HEARTBEAT_SECONDS };
    return readStream({ path: `games/${game}/stream`, query, silenceMs: GAME_SILENCE_MS }, receive, ...signals);
  }

  /** Events carry no positions, so the stream is opened for just long enough to get those that are new. @param {AbortSignal} signal */
  async function catchUp(signal) {
    const latest = (await getInHaste(`games/${game}/events`, cursor(), signal)).items.at(-1);
    if (!latest) return;
    const caughtUp = new AbortController();
    /** @param {import("api").StreamEntry} entry */
    const noteUntilLatest = (entry) => {
      note(entry);
      if (entry.seq >= latest.seq) caughtUp.abort();
    };
    await readGame(noteUntilLatest, signal, caughtUp.signal);
  }

  /** @param {AbortSignal} signal */
  async function overHttp(signal) {
    const permit = holdingPermit();
    if (!permit.aborted) return readGame(note, signal, permit);
    await catchUp(signal).catch((error) => {
      if (!isRefusal(error, "rate_limited")) throw error;
    });
    await rest(signal);
    return "rested";
  }

  while (!over && !signal.aborted) {
    const ending = await connect(onSocket, overHttp, signal);
    if (ending === "no more") return;
    if (ending !== "rested") await sleep(RECONNECT_MS, signal);
    isResuming = true;
  }
}

/**
 * Calls `receive` for each notice, until `signal` aborts. It hears nothing while the tab has no socket and may hold no
 * stream, but each new connection begins with every game that is waiting.
 * @param {(notice: import("api").PlayerNotice) => void} receive
 * @param {(isListening: boolean) => void} report Called as each connection is tried, and as it ends.
 * @param {AbortSignal} signal
 */
export async function followNotices(receive, report, signal) {
  /** @param {Socket} socket */
  function onSocket(socket) {
    report(true);
    return socket.follow({ request: { type: "follow_notices" } }, receive, signal);
  }

  /** @param {AbortSignal} signal */
  async function overHttp(signal) {
    const permit = listeningPermit();
    if (permit.aborted) return;
    report(true);
    return readStream({ path: "notices", query: {}, silenceMs: SILENCE_MS }, receive, signal, permit);
  }

  while (!signal.aborted) {
    let pause = RECONNECT_MS + Math.random() * ASK_AGAIN_MS;
    try {
      await connect(onSocket, overHttp, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      pause += AFTER_REFUSAL_MS;
    }
    if (!signal.aborted) report(false);
    await sleep(pause, signal);
  }
}

/**
 * Hands over a tournament's messages, until `signal` aborts. Each connection begins with a snapshot. A hidden tab hears
 * nothing until it is shown, and a visible one that has no socket and may hold no stream takes only the snapshots.
 * @param {string} tournament @param {{games?: boolean}} query
 * @param {(message: any) => void} receive @param {AbortSignal} signal
 */
export async function followEvent(tournament, query, receive, signal) {
  const subject = { request: { type: "follow_tournament", tournament, ...query }, beginsLong: true };
  const source = { path: `tournaments/${tournament}/stream`, query, silenceMs: SILENCE_MS };

  /** @param {Socket} socket */
  const onSocket = (socket) => within([signal, whileShown()], (either) => socket.follow(subject, receive, either));

  /** @param {AbortSignal} signal */
  function overHttp(signal) {
    const permit = holdingPermit();
    if (!permit.aborted) return readStream(source, receive, signal, permit);
    const enough = new AbortController();
    /** @param {unknown} message */
    const receiveOne = (message) => {
      receive(message);
      enough.abort();
    };
    return readStream(source, receiveOne, signal, enough.signal);
  }

  while (!signal.aborted) {
    try {
      if (!document.hidden) await connect(onSocket, overHttp, signal);
    } catch (error) {
      if (!isRefusal(error, "rate_limited", "limit_reached")) throw error;
      await rest(signal);
    }
    // A hall of pages loses its connections together, and must not come back together.
    if (holdingPermit().aborted) await rest(signal);
    else await sleep(RECONNECT_MS + Math.random() * ASK_AGAIN_MS, signal);
  }
}

/**
 * Resolves when a game may have an entry after `cursor.after`.
 * @param {string} game @param {Cursor} cursor @param {AbortSignal} signal
 */
export async function waitForEntry(game, cursor, signal) {
  /** @param {Socket} socket */
  async function onSocket(socket) {
    const enough = new AbortController();
    const stop = () => enough.abort();
    const limit = setTimeout(stop, LONG_POLL_SECONDS * 1000);
    try {
      await within([signal, enough.signal], (either) => socket.follow(gameSubject(game, cursor), stop, either));
    } catch (error) {
      // A restore has taken away the entry to resume after, which reading the game will show.
      if (!isRefusal(error, "malformed_request")) throw error;
      await rest(signal);
    } finally {
      clearTimeout(limit);
    }
  }

  /** @param {AbortSignal} signal */
  function overHttp(signal) {
    const permit = holdingPermit();
    if (permit.aborted) return rest(signal);
    const query = { ...cursor, wait: LONG_POLL_SECONDS };
    return within([signal, permit], (either) => get(`games/${game}/events`, query, either));
  }

  await connect(onSocket, overHttp, signal);
}

/** @param {string} game @param {Cursor} cursor @returns {import("./socket.js").Subject} */
function gameSubject(game, cursor) {
  return { request: { type: "follow_game", game, ...cursor, link: cursor.link ?? undefined }, isUrgent: true };
}

/**
 * Makes one connection, on the socket if there is one.
 * @template Result
 * @param {(socket: Socket) => Promise<Result>} onSocket
 * @param {(signal: AbortSignal) => Promise<Result>} overHttp Its signal also aborts when a socket opens after all.
 * @param {AbortSignal} signal
 */
async function connect(onSocket, overHttp, signal) {
  const socket = await socketIfQuick();
  if (signal.aborted) return undefined;
  if (socket) return onSocket(socket);
  const superseded = new AbortController();
  return within([signal, superseded.signal], (either) => {
    void keepTryingSocket(either).then(() => superseded.abort());
    return overHttp(either);
  });
}

/** The pause between two askings. Somebody who comes back to the tab cuts it short. @param {AbortSignal} signal */
async function rest(signal) {
  const back = new AbortController();
  await within([signal, back.signal], (either) => {
    document.addEventListener("visibilitychange", () => back.abort(), { signal: either });
    return sleep(ASK_AGAIN_MS, either);
  });
}
