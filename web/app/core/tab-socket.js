// The tab's one socket. It is opened when something is to be followed, and replaced when it is lost, the player
// changes, or another game's page is opened. Whenever there is none, HTTP does its work.

import { HASTE_MS, reportBriefTrouble } from "./api.js";
import { sleep } from "./dom.js";
import { me, sessionChanges } from "./session.js";
import { Socket } from "./socket.js";

const SHORTEST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;
/** A socket that is lost sooner than this lengthens the pause, as one that never opened does. */
const STEADY_MS = 60_000;
const GAME_PAGE = /^#\/game\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/;

/** It may be opening, open or ended. @type {Socket | undefined} */
let latest;
/** The attempt under way, with the pause before it. @type {Promise<void> | undefined} */
let attempt;
/** How many sockets in a row have been lost. */
let losses = 0;
/** False from when one is late, or is sure to be, until one opens. */
let isWorthWaitingFor = true;
let hasEverOpened = false;

/** The socket, if one is open for whoever is signed in now. */
export function currentSocket() {
  closeIfOutdated();
  return latest?.isOpen ? latest : undefined;
}

/** The same, but it opens one if need be. It waits 2 seconds at most, and not at all where that has been in vain. */
export async function socketIfQuick() {
  if (currentSocket() || !isWorthWaitingFor) return currentSocket();
  const isLate = await Promise.race([tryToOpen().then(() => false), sleep(HASTE_MS).then(() => true)]);
  // Where sockets used to work, it is the network that has gone.
  if (isLate && hasEverOpened) reportBriefTrouble();
  isWorthWaitingFor = Boolean(currentSocket());
  return currentSocket();
}

/** Tries less and less often, and resolves when a socket is open or `signal` has aborted. @param {AbortSignal} signal */
export async function keepTryingSocket(signal) {
  while (!signal.aborted && !currentSocket()) await tryToOpen();
}

function tryToOpen() {
  attempt ??= pauseAndOpen().finally(() => (attempt = undefined));
  return attempt;
}

function longestPause() {
  return Math.min(LONGEST_PAUSE_MS, SHORTEST_PAUSE_MS * 2 ** (losses - 1));
}

async function pauseAndOpen() {
  // A hall of pages loses its sockets together, and must not come back together.
  if (losses) await sleep(longestPause() * (0.5 + Math.random() / 2));
  do {
    latest = new Socket(me()?.token, gameOfPage());
    countIfLost(latest);
    await latest.open();
    closeIfOutdated();
  } while (isOutdated(latest));
  isWorthWaitingFor = latest.isOpen;
  hasEverOpened ||= latest.isOpen;
}

/** @param {Socket} socket */
function countIfLost(socket) {
  const began = Date.now();
  socket.ended.addEventListener("abort", () => {
    const wasSteady = Date.now() - began >= STEADY_MS;
    if (wasSteady || !socket.wasLost) losses = 0;
    if (socket.wasLost) losses += 1;
    if (longestPause() >= HASTE_MS) isWorthWaitingFor = false;
  });
}

function gameOfPage() {
  return GAME_PAGE.exec(location.hash)?.[1];
}

/** A balancer gives a game's players one server only if their sockets name that game. @param {Socket} socket */
function isOutdated(socket) {
  const game = gameOfPage();
  return socket.token !== me()?.token || (game !== undefined && game !== socket.game);
}

function closeIfOutdated() {
  if (latest && isOutdated(latest)) latest.close();
}

sessionChanges.addEventListener("change", closeIfOutdated);
// A phone that has slept, or changed networks, may hold a dead socket that looks open.
document.addEventListener("visibilitychange", () => document.hidden || latest?.check());
addEventListener("online", () => latest?.check());
// The browser would keep a suspended page's socket alive, and the server would take its player to be there.
document.addEventListener("freeze", () => latest?.close());
addEventListener("pagehide", () => latest?.close());
