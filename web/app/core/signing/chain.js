// Hash chains. One is kept whole, with its tip first, so that a reload has nothing to hash again.

import { encode, toHex } from "./formulas.js";

const LINK_BYTES = 32;
/** With the eight new chains that a seat may have, these outlast the longest game. */
const LINKS = 2500;

async function makeChain() {
  const chain = new Uint8Array(LINKS * LINK_BYTES);
  let link = crypto.getRandomValues(new Uint8Array(LINK_BYTES));
  const message = encode("chain", link);
  for (let place = LINKS - 1; place >= 0; place--) {
    chain.set(link, place * LINK_BYTES);
    message.set(link, message.length - LINK_BYTES);
    link = new Uint8Array(await crypto.subtle.digest("SHA-256", message));
  }
  return chain;
}

/** @type {Promise<Uint8Array> | undefined} */
let spare;

/** Hashes while the player is still reading the page, so that joining need not wait for it. */
export function prepareChain() {
  spare ??= makeChain();
}

/** One that has never been given out. */
export function newChain() {
  const chain = spare ?? makeChain();
  spare = undefined;
  return chain;
}

/** In hex, or undefined past the end. @param {Uint8Array} chain @param {number} place The tip's is 0. */
export function linkAt(chain, place) {
  const link = chain.subarray(place * LINK_BYTES, (place + 1) * LINK_BYTES);
  return link.length ? toHex(link) : undefined;
}
