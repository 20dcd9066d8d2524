// Who is playing, who is awaited, and their clocks.

import { showClock } from "../../components/clock.js";
import { programMark } from "../../components/program-mark.js";
import { h, seatMark } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";

const TICK_MS = 250;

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

  /** In milliseconds, for the first of `seats` to run out. @param {number[]} seats */
  timeLeft(seats) {
    const deadlines = seats.flatMap((seat) => this.#clocks[seat]?.deadline ?? []);
    return Math.min(...deadlines.map((deadline) => Date.parse(deadline) - Date.now() - this.#skew));
  }

  /**
   * @param {import("api").Game} game @param {import("api").Position} position
   * @param {import("../../core/words.js").Words} words @param {boolean} [isOutOfTurn] The viewer is only answering.
   */
  show(game, { viewer, waiting_for, out_of_play, outcome, paused }, words, isOutOfTurn) {
    const myPart = isOutOfTurn ? t("Your answer", "请响应") : t("Your turn", "轮到你");
    const awaited = paused ? [] : waiting_for;
    // A phone has room for two.
    const byConcern = new Set([viewer, ...waiting_for, ...game.seats.map(({ seat }) => seat)]);
    const foremost = [...byConcern].filter((it) => typeof it === "number").slice(0, 2);
    /** @param {import("api").GameSeat} seat */
    const line = ({ seat, mine, program }) =>
      h(
        "li",
        {
          class: [awaited.includes(seat) && "awaited", foremost.includes(seat) && "foremost"].filter(Boolean).join(" "),
        },
        seatMark(seat),
        h("span", { class: "name" }, words.seat(seat)),
        programMark({ program }),
        !outcome && out_of_play.includes(seat) && h("span", { class: "badge" }, t("Out", "已出局")),
        awaited.includes(seat) && h("span", { class: "badge lit" }, mine ? myPart : t("Thinking", "思考中")),
        // An organiser may have set another result.
        !game.tournament && outcome?.winners.includes(seat) && h("span", { class: "badge lit" }, t("★ Won", "★ 获胜")),
        game.clock && h("span", { class: "clock", key: "clock", role: "timer", permanent: true }),
      );
    patch(this, h("ul", {}, game.seats.map(line)));
    this.#tick();
  }

  #tick() {
    this.querySelectorAll(".clock").forEach((face, seat) => showClock(face, this.#clocks[seat], this.#skew));
  }
}

customElements.define("fupan-players", Players);
