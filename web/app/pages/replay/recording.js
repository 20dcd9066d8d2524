// What the server knows of a finished game. None of it changes, so it is fetched once.

import { get, getAll } from "../../core/api.js";
import { onceAnalysed } from "./analysed.js";

/** @typedef {{seq: number, viewer: import("api").Viewer}} Place A step, as somebody saw it. */

const POSITIONS_KEPT = 300;
/** Next to the step on screen, these are the likeliest to be wanted. */
const NEIGHBOURS = [1, 2, -1];

/**
 * Forgets a failure, so that it can be tried again.
 * @template Key, Value
 * @param {Map<Key, Promise<Value>>} cache @param {Key} key @param {() => Promise<Value>} load
 */
function cached(cache, key, load) {
  const known = cache.get(key);
  if (known) return known;
  const loading = load();
  cache.set(key, loading);
  loading.catch(() => cache.delete(key));
  return loading;
}

/** @param {Place} place */
const keyOf = ({ seq, viewer }) => `${seq} ${viewer}`;

/** @param {{type: string}} happening */
const isStart = ({ type }) => type === "started";

export class Recording {
  /** @type {Map<string, Promise<import("api").Position>>} */
  #positions = new Map();
  /** @type {Map<import("api").Viewer, Promise<import("api").Event[]>>} */
  #events = new Map();
  /** The entry that began play. Those before it have no position. */
  first = 0;

  /** @param {import("api").Game} game @param {string | null} link @param {AbortSignal} signal */
  constructor(game, link, signal) {
    this.game = game;
    this.link = link;
    this.signal = signal;
    this.path = `games/${game.id}`;
    this.last = game.seq;
  }

  /** Call it before all else. @param {import("api").Viewer} viewer Any, but theirs are then at hand. */
  async findStart(viewer) {
    const events = await this.events(viewer);
    this.first = events.find(({ happenings }) => happenings.some(isStart))?.seq ?? 0;
  }

  /** The nearest step that exists. @param {number} seq */
  clamp(seq) {
    return Math.min(this.last, Math.max(this.first, Math.round(seq)));
  }

  /** Every entry, indexed by `seq`. @param {import("api").Viewer} viewer */
  events(viewer) {
    return cached(this.#events, viewer, () =>
      getAll(`${this.path}/events`, { as: viewer, link: this.link }, this.signal),
    );
  }

  /** @param {Place} place */
  has(place) {
    return this.#positions.has(keyOf(place));
  }

  /** It has no prompt, since nothing can be played. @param {Place} place */
  position(place) {
    const [oldest] = this.#positions.keys();
    if (this.#positions.size > POSITIONS_KEPT) this.#positions.delete(oldest);
    const query = { at: place.seq, as: place.viewer, link: this.link };
    return cached(this.#positions, keyOf(place), async () => ({
      ...(await get(this.path, query, this.signal)),
      prompt: null,
    }));
  }

  /** @param {Place} place */
  prefetchAround({ seq, viewer }) {
    for (const offset of NEIGHBOURS) void this.position({ seq: this.clamp(seq + offset), viewer });
  }

  /** @param {(share: number) => void} [onProgress] @returns {Promise<import("api").Analysis>} */
  analysis(onProgress) {
    return onceAnalysed((signal) => get(`${this.path}/analysis`, { link: this.link }, signal), this.signal, onProgress);
  }
}
