// The random stream of docs/replay-format.md, and the state of one game's luck.

import { bytesOf, mac } from "./hashes.js";

/**
 * @typedef {{prompt: number, link: string}} PromptsLink
 * @typedef {import("./record.js").Tagged} Tagged
 *
 * @typedef {object} Step An entry, as a game's luck needs it.
 * @property {Partial<Tagged>} move Empty if the entry has none.
 * @property {number} seat
 * @property {Tagged[]} happenings
 * @property {boolean} isStart
 * @property {boolean} isTimeout
 *
 * @typedef {object} Tally
 * @property {() => void} count For each draw that has been checked.
 * @property {(en: string, zh: string) => void} skip For what cannot be.
 */

/** 0 to `length - 1`. @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** @param {Uint8Array} key @param {string[]} links */
export const mixed = (key, links) => links.reduce((soFar, link) => mac(soFar, "mix", bytesOf(link, 32)), key);

/** @param {Uint8Array} key @param {string} purpose @param {number} number @returns {Generator<number, never>} */
function* wordsOf(key, purpose, number) {
  for (let block = 0; ; block++) {
    const bytes = new DataView(mac(key, "rng", purpose, number, block).buffer);
    for (let offset = 0; offset < bytes.byteLength; offset += 4) yield bytes.getUint32(offset);
  }
}

/** One roll or shuffle. */
class Draw {
  /** @param {Generator<number, never>} words */
  constructor(words) {
    this.words = words;
  }

  /** @param {number} bound At least 1. */
  below(bound) {
    let word;
    do word = this.words.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % bound));
    return word % bound;
  }

  /** @template T @param {T[]} source */
  shuffle(source) {
    const items = [...source];
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}

/** A game with no luck needs no more than this. A takeback copies it, so it has no private members. */
export class Luck {
  /** By purpose. @type {Map<string, number>} */
  draws = new Map();
  /** Those since the last draw. @type {PromptsLink[]} */
  links = [];
  /** Whether the key has changed since the pile was shuffled. */
  isStale = false;
  /** It grows at each draw, and whenever a card leaves a pile. */
  uses = 0;

  /** @param {import("./record.js").Replay["header"]} header @param {Uint8Array} key */
  constructor({ options, seats }, key) {
    this.key = key;
    this.options = options;
    this.seats = seats.length;
  }

  /** @returns {this} */
  copy() {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), structuredClone({ ...this }));
  }

  /** @param {PromptsLink} link */
  addLink(link) {
    this.links.push(link);
    this.isStale = true;
  }

  settleLinks() {
    const inOrder = this.links.splice(0).sort((one, other) => one.prompt - other.prompt);
    this.key = mixed(
      this.key,
      inOrder.map(({ link }) => link),
    );
  }

  /** @param {string} purpose */
  draw(purpose) {
    const number = this.draws.get(purpose) ?? 0;
    this.settleLinks();
    this.draws.set(purpose, number + 1);
    this.uses++;
    return new Draw(wordsOf(this.key, purpose, number));
  }
}
