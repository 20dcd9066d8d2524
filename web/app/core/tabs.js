// Which tabs may hold an HTTP stream open. Over HTTP/1.1 a browser opens six to a server, for all its tabs together, and
// any further request waits. So only the two visible tabs that were used last may hold any: each up to two, for a game
// and its tournament. The very last holds one more, for notices. That leaves one for everything else.
// A socket is not among the six, so every tab may have one.

import { randomHex } from "./api.js";

const MOST_HOLDERS = 2;

const thisTab = randomHex(8);
const channel = new BroadcastChannel("fupan.tabs");
/** The visible tabs that have been used since this one was. @type {Set<string>} */
const usedSince = new Set();
let permit = new AbortController();
let noticesPermit = new AbortController();
let shown = new AbortController();

/** Aborts when this tab must let go of its connection. It is aborted already if the tab may hold none. */
export const holdingPermit = () => permit.signal;

/** The same, for the stream of notices. */
export const listeningPermit = () => noticesPermit.signal;

/** Aborts when this tab is hidden. */
export const whileShown = () => shown.signal;

/** @param {AbortController} held @param {number} mostHolders */
function reviewed(held, mostHolders) {
  const mayHold = !document.hidden && usedSince.size < mostHolders;
  if (!mayHold) held.abort();
  return mayHold && held.signal.aborted ? new AbortController() : held;
}

function review() {
  permit = reviewed(permit, MOST_HOLDERS);
  noticesPermit = reviewed(noticesPermit, 1);
  shown = reviewed(shown, Infinity);
}

function announce() {
  usedSince.clear();
  channel.postMessage({ tab: thisTab, visible: !document.hidden });
  review();
}

channel.addEventListener("message", ({ data: { tab, visible } }) => {
  if (visible) usedSince.add(tab);
  else usedSince.delete(tab);
  review();
});
document.addEventListener("visibilitychange", announce);
addEventListener("focus", announce);
addEventListener("pagehide", () => channel.postMessage({ tab: thisTab, visible: false }));
announce();
