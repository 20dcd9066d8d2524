// The games that the Event tab shows. An organiser has the current round's from the stream. Any others are read when
// a result may have changed, and in a large round only at a few tables, so that a full hall asks for next to nothing.

import { getAll } from "../../../core/api.js";
import { sleep } from "../../../core/dom.js";
import { reportStaleness } from "../../../core/poll.js";
import { anySignal } from "../../../core/signals.js";

/**
 * @typedef {import("./view.js").View} View @typedef {import("./view.js").Game} Game
 * @typedef {import("./view.js").Table} Table
 * @typedef {{query: {round: number, entrant?: string}, version: string}} Source It is read again when `version` changes.
 */

const SMALL_ROUND = { tables: 32, games: 1000 };
const BETWEEN_READS_MS = 2000;

export class RoundGames {
  #changed;
  #signal;
  /** @type {Map<string, Game>} */
  #live = new Map();
  /** @type {Map<string, Game>} */
  #read = new Map();
  /** By query. @type {Map<string, string>} */
  #versions = new Map();
  /** The first game of each table whose games are unfolded. @type {Set<string>} */
  #unfolded = new Set();
  /** @type {Source[]} */
  #wanted = [];
  #isReading = false;
  #resting = new AbortController();

  /** @param {() => void} changed @param {AbortSignal} signal */
  constructor(changed, signal) {
    this.#changed = changed;
    this.#signal = signal;
  }

  /** @param {string} id */
  get(id) {
    return this.#live.get(id) ?? this.#read.get(id);
  }

  /** Whether each move and each arrival is heard of. @param {Game} game */
  isLive({ id }) {
    return this.#live.has(id);
  }

  /** @param {Game[]} games From the stream. */
  setLive(games) {
    this.#live = new Map(games.map((game) => [game.id, game]));
  }

  /** @param {Table} table */
  isUnfolded({ games }) {
    return this.#unfolded.has(games[0]);
  }

  /** @param {Table} table @param {boolean} open */
  unfold({ games }, open) {
    if (open) this.#unfolded.add(games[0]);
    else this.#unfolded.delete(games[0]);
    this.#changed();
  }

  /** Reads whatever `view` lacks. @param {View} view @param {number} shown The round on screen. */
  keepUp(view, shown) {
    this.#wanted = this.#sources(view, shown);
    const isAskedFor = this.#wanted.some(({ query }) => !this.#versions.has(JSON.stringify(query)));
    if (isAskedFor) this.#resting.abort();
    if (!this.#isReading) void this.#readAll(view.path);
  }

  /** @param {View} view @param {number} shown @returns {Source[]} */
  #sources(view, shown) {
    const { seq, games_over, rounds } = view.tournament;
    const anyResult = `${seq} ${games_over}`;
    const isStreamed = (/** @type {number} */ round) => view.organising && round === rounds.length;
    /** @param {Table} table */
    function versionOf(table) {
      if (table.points) return JSON.stringify(table);
      // The end of a table's only game shows in the table, but a ruling on it does not.
      return table.games.length === 1 ? String(seq) : anyResult;
    }
    /** Only those who played on are in all of its games. @param {Table} table */
    const oneTable = (table) => ({
      query: {
        round: table.round,
        entrant: table.entrants.find((it) => !table.forfeited.includes(it)) ?? table.entrants[0],
      },
      version: versionOf(table),
    });
    const tables = view.tables(shown).filter(({ games }) => games.length);
    const isSmall =
      tables.length <= SMALL_ROUND.tables && tables.flatMap(({ games }) => games).length <= SMALL_ROUND.games;
    /** @type {Source[]} */
    const sources = isSmall
      ? [{ query: { round: shown }, version: anyResult }]
      : tables.filter((table) => this.isUnfolded(table)).map(oneTable);
    const mine = view.myTable();
    // Its games are needed only to tell which of several is next.
    if (mine && mine.games.length > 1 && !(isSmall && mine.round === shown)) sources.push(oneTable(mine));
    return sources.filter(({ query: { round } }) => round > 0 && !isStreamed(round));
  }

  #stale() {
    return this.#wanted.filter(({ query, version }) => this.#versions.get(JSON.stringify(query)) !== version);
  }

  /** @param {string} path */
  async #readAll(path) {
    this.#isReading = true;
    while (this.#stale().length && !this.#signal.aborted) {
      for (const source of this.#stale()) await this.#readOne(path, source);
      const resting = (this.#resting = new AbortController());
      this.#changed();
      // By chance, so that a hall of pages does not ask at the same moment.
      await sleep(BETWEEN_READS_MS * (1 + Math.random()), anySignal(this.#signal, resting.signal));
      resting.abort();
    }
    reportStaleness(this, undefined);
    this.#isReading = false;
  }

  /** @param {string} path @param {Source} source */
  async #readOne(path, { query, version }) {
    // After a failure it stays stale, and waits its turn.
    this.#versions.set(JSON.stringify(query), "");
    try {
      for (const game of await getAll(`${path}/games`, query, this.#signal)) this.#read.set(game.id, game);
      this.#versions.set(JSON.stringify(query), version);
    } catch (error) {
      if (!this.#signal.aborted) reportStaleness(this, error);
    }
  }
}
