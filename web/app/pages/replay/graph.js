// Each seat's chance of winning, step by step. One seat stands out, so that ten can be read.

import { h, redraw, svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { chancesAt } from "./knowledge.js";

/** By seat, so that lines differ by more than colour. */
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "4 4", "13 4", "2 2 2 6", "7 2 2 2 2 2", "1 5", "11 2 5 2"];

/** @param {number} seat @param {import("../../core/dom.js").Attributes} attributes */
const line = (seat, attributes) =>
  svg("polyline", { ...attributes, "stroke-dasharray": DASHES[seat], style: { "--seat": `var(--seat-line-${seat})` } });

/** For a legend. @param {number} seat */
export const lineSample = (seat) =>
  svg("svg", { class: "sample", viewBox: "0 0 24 6", "aria-hidden": "true" }, line(seat, { points: "0,3 24,3" }));

/** For a legend. */
export const knownSample = () =>
  svg(
    "svg",
    { class: "sample", viewBox: "0 0 24 6", "aria-hidden": "true" },
    svg("polyline", { class: "known", points: "0,3 24,3" }),
  );

export class Graph {
  #cursor = h("span", { class: "cursor" });
  #plot = h("div", { class: "plot", role: "img" });
  #replay;
  #analysis;

  /** @param {import("./viewer.js").ReplayViewer} replay @param {import("api").Analysis} analysis */
  constructor(replay, analysis) {
    this.#replay = replay;
    this.#analysis = analysis;
    this.#plot.addEventListener("click", ({ clientX }) => {
      const [{ left, width }, { first, last }] = [this.#plot.getBoundingClientRect(), replay.recording];
      void replay.goTo(first + ((clientX - left) / width) * (last - first));
    });
    const scale = ["100%", "50%", "0%"].map((label) => h("span", {}, label));
    this.element = h("div", { class: "graph" }, h("div", { class: "scale", "aria-hidden": "true" }, scale), this.#plot);
  }

  /** @param {number} seq */
  pointAt(seq) {
    this.#cursor.style.left = `${this.#across(seq)}%`;
  }

  /**
   * @param {number} chosen The seat that stands out.
   * @param {import("./knowledge.js").Point[]} known Its chance as its player knew it, if that is another line.
   * @param {(moment: import("api").KeyMoment) => unknown} showMoment
   */
  draw(chosen, known, showMoment) {
    const { seats, decisions } = this.#analysis;
    const name = this.#replay.words.seat(chosen);
    const others = seats.filter(({ seat }) => seat !== chosen);
    const lines = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", class: others.length > 3 && "crowded" },
      svg("polygon", {
        points: `0,100 ${this.#points(chosen)} 100,100`,
        style: { "--seat": `var(--seat-line-${chosen})` },
      }),
      svg("path", { class: "even", d: "M0 50H100" }),
      others.map(({ seat }) => line(seat, { points: this.#points(seat) })),
      line(chosen, { class: "chosen", points: this.#points(chosen) }),
      known.length > 0 && svg("polyline", { class: "known", points: known.map((it) => this.#point(it)).join(" ") }),
    );
    /** A mark sits on the line whose figures it quotes. @param {{seq: number, after: number}} it @param {number} seat */
    const place = ({ seq, after }, seat, isOwnMistake = true) => ({
      seq,
      chance: isOwnMistake && seat === chosen && known.length ? after : chancesAt(this.#analysis, seq)[seat],
    });
    const mistakes = decisions
      .filter((it) => it.mistake)
      .map((it) => {
        const kind = it.seat === chosen ? "mistake-mark" : "mistake-mark other";
        return this.#marker(kind, place(it, it.seat), () => this.#replay.showMistake(it));
      });
    const moments = seats[chosen].key_moments.map((it, nth) =>
      this.#marker("moment-mark", place(it, chosen, it.kind === "mistake"), () => showMoment(it), nth + 1),
    );
    this.#plot.ariaLabel = t(`Graph of the winning chances, with ${name} picked out`, `胜率走势图，突出显示${name}`);
    redraw(this.#plot, lines, this.#cursor, mistakes, moments);
  }

  /** From 0 to 100. @param {number} seq */
  #across(seq) {
    const { first, last } = this.#replay.recording;
    return (100 * (seq - first)) / Math.max(1, last - first);
  }

  /** @param {number} seat */
  #points(seat) {
    const { last } = this.#replay.recording;
    const all = [...this.#analysis.chances, { seq: last, chances: chancesAt(this.#analysis, last) }];
    return all.map(({ seq, chances }) => this.#point({ seq, chance: chances[seat] })).join(" ");
  }

  /** @param {import("./knowledge.js").Point} point */
  #point({ seq, chance }) {
    return `${this.#across(seq)},${100 * (1 - chance)}`;
  }

  /**
   * A shortcut for the pointer. The lists under the graph do the same for the keyboard.
   * @param {string} kind @param {import("./knowledge.js").Point} point @param {() => unknown} choose @param {number} [label]
   */
  #marker(kind, { seq, chance }, choose, label) {
    const style = { left: `${this.#across(seq)}%`, bottom: `${100 * chance}%` };
    const onclick = (/** @type {Event} */ event) => {
      event.stopPropagation();
      choose();
    };
    return h("span", { class: kind, style, onclick, title: t(`Step ${seq}`, `第 ${seq} 步`) }, label);
  }
}
