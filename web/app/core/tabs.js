// Which tabs may hold a connection open. Over HTTP/1.1 a browser opens six to a server, for all its tabs together, and
// any further request waits. So only the few visible tabs that were used last may hold one.

import { randomHex } from "./api.js";

const MOST_HOLDERS = 3;

const thisTab = randomHex(8);
const channel = new BroadcastChannel("fupan.tabs");
/** The visible tabs that have been used since this one was. @type {Set<string>} */
const usedSince = new Set();
let permit = new AbortController();

/** Aborts when this tab must let go of its connection. It is aborted already if the tab may hold none. */
export const holdingPermit = () => permit.signal;

function review() {
  if (document.hidden || usedSince.size >= MOST_HOLDERS) permit.abort();
  else if (permit.signal.aborted) permit = new AbortController();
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
announce();
