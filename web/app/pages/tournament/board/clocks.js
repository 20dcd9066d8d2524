// Clock faces that go on counting between one poll and the next.

import { h } from "../../../core/dom.js";
import { clockFace } from "../../game/players.js";

const LOW_SECONDS = 10;

export class Clocks {
  /** The server's time less ours. */
  #skew = 0;
  /** @type {Map<HTMLElement, number>} */
  #deadlines = new Map();

  /** @param {string | undefined} now The server's time. */
  synchronise(now) {
    if (now) this.#skew = Date.parse(now) - Date.now();
  }

  /** @param {import("api").SeatClock} clock */
  face({ deadline, remaining_ms }) {
    const face = h("span", { class: "clock", role: "timer" }, clockFace(Math.max(0, Math.ceil(remaining_ms / 1000))));
    if (deadline) this.#deadlines.set(face, Date.parse(deadline));
    return face;
  }

  tick() {
    for (const [face, deadline] of this.#deadlines) {
      if (!face.isConnected) this.#deadlines.delete(face);
      const seconds = Math.max(0, Math.ceil((deadline - Date.now() - this.#skew) / 1000));
      face.textContent = clockFace(seconds);
      face.classList.toggle("low", seconds <= LOW_SECONDS);
    }
  }
}
