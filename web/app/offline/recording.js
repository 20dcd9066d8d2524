// A finished game as a page has it: the happenings of the checked file, and the pictures that came with it.

import { changed, onlyHides } from "./changes.js";

/**
 * @typedef {import("api").Viewer} Viewer
 * @typedef {import("../pages/replay/recording.js").Place} Place
 * @typedef {import("api").Event & {isRetold: boolean}} Event `isRetold` if it says what the file does not.
 *
 * @typedef {object} Frame What one step changed. The lists go by viewer: each seat, the public, and all.
 * @property {unknown} table Who is awaited, and so on.
 * @property {unknown[]} views
 * @property {unknown[]} told From the file's happenings to the viewer's.
 */

/** Every step, from the checked file alone. @param {import("../checker/record.js").Replay} replay @returns {Event[]} */
export function eventsOf({ entries, reasons = [] }) {
  const reasonsBySeq = new Map(reasons.map(({ seq, text }) => [seq, text]));
  return entries.map(({ seq, at, action, happenings }) => ({
    seq,
    at,
    seat: action.seat ?? null,
    happenings: /** @type {import("api").Happening[]} */ (happenings),
    reason: reasonsBySeq.get(seq),
    isRetold: false,
  }));
}

export class PackedRecording {
  /** @type {Map<Viewer, {events: Event[], positions: any[]}>} */
  #byViewer = new Map();
  #events;
  /** @type {Frame[]} */
  #frames;

  /** @param {import("../checker/record.js").Replay} replay @param {string[]} pictures @param {AbortSignal} signal */
  constructor(replay, pictures, signal) {
    const { header, names, outcome } = replay;
    const seats = names.map((name, seat) => ({ seat, name, mine: false }));
    /** Only what tables read of it. @type {import("api").Game} */
    this.game = /** @type {any} */ ({ ...header, seats, outcome });
    this.signal = signal;
    this.#events = eventsOf(replay);
    this.#frames = pictures.map((line) => JSON.parse(line));
    this.last = this.#events.length - 1;
    this.first = this.#events.length - pictures.length;
  }

  /** @param {number} seq */
  clamp(seq) {
    return Math.min(this.last, Math.max(this.first, Math.round(seq)));
  }

  /** Indexed by `seq`. @param {Viewer} viewer */
  events(viewer) {
    return this.#seenBy(viewer).events;
  }

  /** For a game with no table of its own, `view` is the lines of its drawing in each language. @param {Place} place @returns {import("api").Position} */
  position({ seq, viewer }) {
    const outcome = seq === this.last ? this.game.outcome : null;
    return { ...this.#seenBy(viewer).positions[seq - this.first], seq, viewer, outcome, prompt: null };
  }

  /** @param {Viewer} viewer */
  #seenBy(viewer) {
    const seen = this.#byViewer.get(viewer) ?? this.#unfold(viewer);
    this.#byViewer.set(viewer, seen);
    return seen;
  }

  /** @param {Viewer} viewer */
  #unfold(viewer) {
    const column = typeof viewer === "number" ? viewer : this.game.seats.length + Number(viewer === "all");
    /** @type {any} */
    let table = null;
    /** @type {unknown} */
    let view = null;
    const positions = this.#frames.map((frame) => {
      table = changed(table, frame.table);
      view = changed(view, frame.views[column]);
      return { ...table, view };
    });
    const events = this.#events.map((event) => {
      if (viewer === "all" || event.seq < this.first) return event;
      const happenings = changed(event.happenings, this.#frames[event.seq - this.first].told[column]);
      return { ...event, happenings, isRetold: !onlyHides(happenings, event.happenings) };
    });
    return { events, positions };
  }
}
