// Who is playing, who is awaited, and their clocks.

import { h, redraw, seatMark } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

const TICK_MS = 250;
const LOW_SECONDS = 10;

/** @param {number} seconds */
export function clockFace(seconds) {
  const [days, time] = [Math.floor(seconds / 86_400), new Date(seconds * 1000).toISOString()];
  return days
    ? t(`${days} d ${time.slice(11, 13)} h`, `${days} 天 ${time.slice(11, 13)} 时`)
    : time.slice(seconds < 3600 ? 14 : 11, 19);
}

export class Players extends HTMLElement {
  /** @type {import("api").SeatClock[]} */
  #clocks = [];
  /** The server's time less ours. */
  #skew = 0;
  #timer = 0;

  connectedCallback() {
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  /** Call it as a position arrives, however much later that is shown. @param {import("api").Position} position */
  setTime({ clocks }) {
    if (!clocks) return;
    this.#clocks = clocks.seats;
    this.#skew = Date.parse(clocks.now) - Date.now();
  }

  /** @param {import("api").Game} game @param {import("api").Position} position @param {import("../../core/words.js").Words} words */
  show(game, { waiting_for, outcome }, words) {
    /** @param {import("api").GameSeat} seat */
    const line = ({ seat, mine }) =>
      h(
        "li",
        { class: waiting_for.includes(seat) && "awaited" },
        seatMark(seat),
        h("span", { class: "name" }, words.seat(seat)),
        waiting_for.includes(seat) &&
          h("span", { class: "badge lit" }, mine ? t("Your turn", "轮到你") : t("Thinking", "思考中")),
        outcome?.winners.includes(seat) && h("span", { class: "badge lit" }, t("★ Won", "★ 获胜")),
        game.clock && h("span", { class: "clock", role: "timer" }),
      );
    redraw(this, h("ul", {}, game.seats.map(line)));
    this.#tick();
  }

  #tick() {
    this.querySelectorAll(".clock").forEach((face, seat) => {
      const { deadline, remaining_ms } = this.#clocks[seat];
      const seconds = Math.max(
        0,
        Math.ceil((deadline ? Date.parse(deadline) - Date.now() - this.#skew : remaining_ms) / 1000),
      );
      face.textContent = clockFace(seconds);
      face.classList.toggle("low", Boolean(deadline) && seconds <= LOW_SECONDS);
    });
  }
}

customElements.define("fupan-players", Players);
