// What its tournament knows of a game: its place, its points, the other games at its table, and any protests.

import { get, getAll } from "../../../core/api.js";
import { sleep } from "../../../core/dom.js";
import { anySignal } from "../../../core/signals.js";
import { followEvent } from "../../../core/stream.js";
import { applyChanges } from "../../tournament/changes.js";
import { rereading, versionOf } from "../../tournament/results.js";

/** @typedef {import("api").TournamentGame} Listed */

/** In case the stream has been refused. */
const LONGEST_WAIT_MS = 60_000;

/** Fires "change". What it holds is missing until it has been read. */
export class Fixture extends EventTarget {
  /** @type {import("api").Tournament | undefined} */
  tournament;
  /** This game. @type {Listed | undefined} */
  listed;
  /** All those of its table, in order. @type {Listed[]} */
  games = [];
  #reader;

  /** @param {import("api").Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    super();
    this.game = game;
    this.signal = signal;
    this.path = `tournaments/${game.tournament}`;
    this.#reader = rereading(() => this.#read(), signal);
    this.#reader.note("");
    // The game itself matters more, and goes on without this.
    this.#follow().catch(() => {});
  }

  get table() {
    const { tournament, listed } = this;
    return listed && tournament?.rounds[listed.round - 1]?.tables[listed.table - 1];
  }

  /** The viewer, if they play in this game. */
  get myEntrant() {
    const seat = this.game.seats.findIndex(({ mine }) => mine);
    return this.listed?.entrants[seat];
  }

  /** The game to go on to at this table, for a player or for a spectator. */
  get next() {
    const { myEntrant, game } = this;
    const unfinished = this.games.filter(({ id, status }) => id !== game.id && ["waiting", "playing"].includes(status));
    const open = unfinished.filter(({ entrants }) => !myEntrant || entrants.includes(myEntrant));
    return open.find(({ status }) => status === "playing") ?? open.at(0);
  }

  get version() {
    return this.tournament && versionOf(this.tournament);
  }

  /**
   * Resolves when the tournament may have changed since it was at `version`. A hidden tab cannot tell, and does not wait.
   * @param {string | undefined} version @param {AbortSignal} signal
   */
  async movedOn(version, signal) {
    const moved = new AbortController();
    const either = anySignal(signal, moved.signal);
    const check = () => (document.hidden || this.version !== version) && moved.abort();
    this.addEventListener("change", check, { signal: either });
    document.addEventListener("visibilitychange", check, { signal: either });
    const waited = sleep(LONGEST_WAIT_MS, either);
    check();
    await waited;
    moved.abort();
  }

  refresh() {
    return this.#reader.now();
  }

  /** Calls `draw` now and at each change. @param {() => void} draw */
  keepDrawn(draw) {
    this.addEventListener("change", draw, { signal: this.signal });
    draw();
  }

  async #read() {
    const { path, game, signal } = this;
    /** @type {Listed} */
    const { round, entrants } = this.listed ?? (await get(`${path}/games`, { game: game.id }, signal)).items[0];
    // Where those who came have played on, only they are in every game of the table.
    const entrant = this.myEntrant ?? entrants.find((_, seat) => game.seats[seat].ready);
    this.games = await getAll(`${path}/games`, { round, entrant: entrant ?? entrants[0] }, signal);
    this.listed = this.games.find(({ id }) => id === game.id);
    this.dispatchEvent(new Event("change"));
  }

  #follow() {
    /** @type {import("../../tournament/changes.js").Streamed | undefined} */
    let streamed;
    /** @param {import("../../tournament/changes.js").Message} message */
    const receive = (message) => {
      streamed = applyChanges(streamed, message);
      this.tournament = streamed.tournament;
      this.#reader.note(JSON.stringify([this.tournament.seq, this.table]));
      this.dispatchEvent(new Event("change"));
    };
    return followEvent(String(this.game.tournament), {}, receive, this.signal);
  }
}
