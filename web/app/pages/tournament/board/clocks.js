// Clock faces that go on counting between one reading and the next.

import { showClock } from "../../../components/clock.js";
import { h } from "../../../core/dom.js";

/** @param {string} game @param {number} seat */
const keyOf = (game, seat) => `clock ${game} ${seat}`;

/** It is blank until `Clocks` fills it in. @param {string} game @param {number} seat */
export const clockFace = (game, seat) =>
  h("span", { class: "clock", role: "timer", key: keyOf(game, seat), permanent: true });

export class Clocks {
  #board;
  /** The server's time less ours. A reading may be old, so the one that puts it latest is nearest. */
  #skew = -Infinity;
  /** By the key of its face. @type {Map<string | null, import("api").SeatClock>} */
  #readings = new Map();

  /** @param {HTMLElement} board It holds the faces. */
  constructor(board) {
    this.#board = board;
  }

  /** @param {import("api").TournamentGame[]} games */
  set(games) {
    this.#readings.clear();
    for (const { id, clocks } of games) {
      if (!clocks) continue;
      this.#skew = Math.max(this.#skew, Date.parse(clocks.now) - Date.now());
      clocks.seats.forEach((clock, seat) => this.#readings.set(keyOf(id, seat), clock));
    }
  }

  tick() {
    for (const face of this.#board.querySelectorAll(".clock")) {
      const clock = this.#readings.get(face.getAttribute("data-key"));
      if (clock) showClock(face, clock, this.#skew);
    }
  }
}
