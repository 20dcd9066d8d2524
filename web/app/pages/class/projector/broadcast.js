// Follows a game as the public sees it. Its last entry unveils every secret, so in a game that has any the table
// and the log stop short of it.

import { get, getAll } from "../../../core/api.js";
import { prefersStillness } from "../../../core/dom.js";
import { followGame } from "../../../core/stream.js";
import { hasSecrets } from "../../../tables/presentation.js";

/** Further behind than this, entries are shown without being acted out. */
const LONGEST_BACKLOG = 30;

/**
 * @typedef {object} Stage
 * @property {import("api").Game} game With letters for names.
 * @property {import("../../../tables/table.js").Table} table
 * @property {import("../../../core/words.js").Words} words
 * @property {import("../../../components/log.js").Log} log
 * @property {(position: import("api").Position) => void} tell Called with every position, shown or not.
 * @property {AbortSignal} signal
 */

export class Broadcast {
  #stage;
  #shown = Promise.resolve();
  #received;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#received = stage.game.seq;
  }

  async run() {
    const { game, table, tell, signal } = this.#stage;
    const path = `games/${game.id}`;
    /** @type {import("api").Position} */
    const position = this.#unveils(game) ? await get(path, { as: "public", at: game.seq - 1 }, signal) : game;
    const events = (await getAll(`${path}/events`, { as: "public" }, signal)).filter(({ seq }) => seq <= position.seq);
    table.show(this.#scene(position, events.at(-1)?.happenings));
    this.#write(events);
    tell(game);
    if (game.outcome) return;
    /** @param {import("api").StreamEntry} entry */
    const receive = (entry) => {
      this.#received = entry.seq;
      this.#shown = this.#shown.then(() => this.#show(entry)).catch(console.error);
    };
    await followGame(game.id, () => ({ as: "public", after: this.#received }), receive, signal);
  }

  /** @param {import("api").StreamEntry} entry */
  async #show(entry) {
    const { table, tell, signal } = this.#stage;
    if (signal.aborted) return;
    if (!this.#unveils(entry.position)) {
      const scene = this.#scene(entry.position, entry.happenings);
      const quick = this.#received - entry.seq > LONGEST_BACKLOG || document.hidden || prefersStillness();
      if (!quick) await table.enact(entry.happenings, scene).catch(console.error);
      table.show(scene);
      this.#write([entry]);
    }
    tell(entry.position);
  }

  /** @param {import("api").Position} position */
  #unveils(position) {
    return hasSecrets(this.#stage.game) && position.outcome !== null;
  }

  /** @param {import("api").Position} position @param {import("api").Happening[]} [happenings] */
  #scene(position, happenings) {
    const { game, words } = this.#stage;
    return { game, words, position, happenings };
  }

  /** A referee's reason is free text, which could name anybody. @param {import("api").Event[]} events */
  #write(events) {
    const { log, words } = this.#stage;
    log.add(
      events.map((event) => ({ ...event, reason: undefined })),
      words,
    );
  }
}
