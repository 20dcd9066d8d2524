// Every step in words. A long game is listed a stretch at a time, which keeps the page quick.

import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { tell } from "./sentences.js";

const STRETCH = 200;

export class StepList {
  label = t("Steps", "逐步记录");
  element = h("div", { class: "step-list", onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event) });
  /** What the rows were made from. @type {unknown[]} */
  #source = [];
  /** @type {Map<number, HTMLElement>} */
  #rows = new Map();
  /** @type {HTMLElement | undefined} */
  #current;
  #replay;

  /** @param {import("./stepper.js").Stepper} replay */
  constructor(replay) {
    this.#replay = replay;
  }

  /** @param {import("api").Event[]} events @param {number} seq @param {Map<number, import("api").Decision>} mistakes */
  show(events, seq, mistakes) {
    const hadFocus = this.element.contains(document.activeElement);
    const start = seq - ((seq - this.#replay.recording.first) % STRETCH);
    const source = [events, start, mistakes];
    if (source.some((it, place) => it !== this.#source[place])) this.#list(events, start, mistakes);
    this.#source = source;
    // Only the current row is a tab stop. The arrow keys reach the rest.
    if (this.#current) Object.assign(this.#current, { ariaCurrent: null, tabIndex: -1 });
    this.#current = this.#rows.get(seq);
    if (this.#current) Object.assign(this.#current, { ariaCurrent: "step", tabIndex: 0 });
    if (hadFocus) this.#current?.focus({ preventScroll: true });
    this.opened();
  }

  /** Scrolls the list to the current row, and never the page. */
  opened() {
    if (!this.#current) return;
    const [{ offsetTop, offsetHeight }, { scrollTop, clientHeight }] = [this.#current, this.element];
    const inSight = offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight;
    if (!inSight) this.element.scrollTop = offsetTop - clientHeight / 3;
  }

  /** @param {import("api").Event[]} events @param {number} start @param {Map<number, unknown>} mistakes */
  #list(events, start, mistakes) {
    const { recording, words } = this.#replay;
    const jump = (/** @type {number} */ seq) => () => this.#replay.goTo(seq);
    /** @param {import("api").Event} event */
    const row = (event) =>
      h(
        "button",
        { class: "step", tabindex: -1, onclick: jump(event.seq) },
        h("span", { class: "number" }, event.seq),
        h("span", {}, tell(event, words)),
        mistakes.has(event.seq) &&
          h("span", { class: "mistake-mark", role: "img", "aria-label": t("Mistake", "失误") }),
      );
    /** @param {number} seq @param {string} label */
    const more = (seq, label) =>
      recording.clamp(seq) === seq && h("button", { class: "button quiet small", onclick: jump(seq) }, label);
    this.#rows = new Map(events.slice(start, start + STRETCH).map((event) => [event.seq, row(event)]));
    redraw(
      this.element,
      more(start - 1, t("↑ Earlier steps", "↑ 更早的记录")),
      [...this.#rows.values()],
      more(start + STRETCH, t("↓ Later steps", "↓ 之后的记录")),
    );
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    void this.#replay.goTo(this.#replay.place.seq + offset);
  }
}
