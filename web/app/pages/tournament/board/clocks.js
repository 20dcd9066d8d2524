// Clock faces that go on counting between one poll and the next.

import { showClock } from "../../../components/clock.js";
import { h } from "../../../core/dom.js";

export class Clocks {
  /** The server's time less ours. */
  #skew = 0;
  /** @type {Map<HTMLElement, import("api").SeatClock>} */
  #running = new Map();

  /** @param {string | undefined} now The server's time. */
  synchronise(now) {
    if (now) this.#skew = Date.parse(now) - Date.now();
  }

  /** @param {import("api").SeatClock} clock */
  face(clock) {
    const face = h("span", { class: "clock", role: "timer" });
    showClock(face, clock, this.#skew);
    if (clock.deadline) this.#running.set(face, clock);
    return face;
  }

  tick() {
    for (const [face, clock] of this.#running) {
      if (!face.isConnected) this.#running.delete(face);
      showClock(face, clock, this.#skew);
    }
  }
}
