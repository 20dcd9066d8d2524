// The layer above the table, on which cards fly and blows land. `staging.js` says what each happening looks like.

import { h, sleep } from "../../core/dom.js";
import { drawArrows, locate, seatAt } from "./arrows.js";
import { quickPace } from "./settings.js";

const [FLIGHT_MS, STAGGER_MS, READING_MS, LINGER_MS] = [280, 45, 380, 950];
const QUICK = 0.4;
const MOST_IN_FLIGHT = 5;
const SPREAD_PX = 20;

/** @param {number} milliseconds */
const paced = (milliseconds) => milliseconds * (quickPace.isOn() ? QUICK : 1);

export class Theatre {
  element = h("div", { class: "theatre", "aria-hidden": "true" });
  #table;

  /** @param {HTMLElement} table */
  constructor(table) {
    this.#table = table;
  }

  /** Long enough to read a word or two. */
  pause(share = 1) {
    return sleep(paced(READING_MS * share));
  }

  /** @param {HTMLElement[]} cards @param {string} from @param {string} to Selectors. */
  async fly(cards, from, to) {
    const flying = cards.slice(0, MOST_IN_FLIGHT);
    flying.forEach((card, place) => {
      const translate = [this.#at(from), this.#at(to, (place - (flying.length - 1) / 2) * SPREAD_PX)];
      const timing = { duration: paced(FLIGHT_MS), delay: paced(place * STAGGER_MS), easing: "ease-out" };
      this.element.append(card);
      card.animate({ translate, scale: [0.6, 0.9], rotate: ["-8deg", "0deg"] }, { ...timing, fill: "both" });
    });
    await sleep(flying.length && paced(FLIGHT_MS + flying.length * STAGGER_MS));
    flying.forEach((card) => card.remove());
  }

  /** Holds cards up in the middle, for long enough to read. @param {HTMLElement[]} cards @param {string} from @param {string} to */
  async present(cards, from, to) {
    const held = h("div", { class: "held" }, cards.slice(0, MOST_IN_FLIGHT));
    const keyframes = { translate: [this.#at(from), this.#at(to)], scale: [0.5, 1.2] };
    this.element.append(held);
    held.animate(keyframes, { duration: paced(FLIGHT_MS), easing: "ease-out", fill: "both" });
    await sleep(paced(FLIGHT_MS + READING_MS));
    held.remove();
  }

  /** Arrows that shoot out, and fade. @param {import("./arrows.js").Arrow[]} arrows */
  shoot(arrows) {
    if (!arrows.length) return;
    const volley = drawArrows(this.#table, arrows);
    this.#linger(volley, { opacity: [1, 1, 1, 0] });
    for (const arrow of volley.querySelectorAll(".arrow > g"))
      arrow.animate({ scale: ["0 1", "1 1"] }, paced(FLIGHT_MS));
  }

  /** Words that rise from a seat, in place of its last. @param {number} seat @param {import("../../core/dom.js").Child} content */
  cry(seat, content, tone = "") {
    this.element.querySelector(`[data-crier="${seat}"]`)?.remove();
    const cry = h("span", { class: `cry ${tone}`, "data-crier": seat }, content);
    const keyframes = { opacity: [0, 1, 1, 1, 0], transform: ["translateY(0.6rem)", "none", "translateY(-1rem)"] };
    this.#linger(cry, keyframes);
    const { x, y } = locate(this.#table, seatAt(seat));
    const half = cry.offsetWidth / 2;
    const within = Math.max(half, Math.min(x, this.element.offsetWidth - half));
    cry.style.translate = `calc(${within}px - 50%) calc(${y}px - 50%)`;
    return this.pause();
  }

  /** A picture that swells over a seat. @param {number} seat @param {Element | undefined} picture @param {string} tone */
  burst(seat, picture, tone) {
    const burst = h("span", { class: `burst ${tone}`, style: { translate: this.#at(seatAt(seat)) } }, picture);
    this.#linger(burst, { scale: [0.3, 1.1, 1.25], opacity: [1, 1, 0] }, 0.7);
  }

  /** @param {number} seat @param {PropertyIndexedKeyframes} keyframes */
  move(seat, keyframes) {
    this.#table.querySelector(seatAt(seat))?.animate(keyframes, paced(READING_MS));
  }

  /** Shows something that takes itself away, while play goes on. @param {Element} thing @param {PropertyIndexedKeyframes} keyframes */
  #linger(thing, keyframes, share = 1) {
    this.element.append(thing);
    thing.animate(keyframes, paced(LINGER_MS * share)).onfinish = () => thing.remove();
  }

  /** @param {string} selector */
  #at(selector, shift = 0) {
    const { x, y } = locate(this.#table, selector);
    return `calc(${x + shift}px - 50%) calc(${y}px - 50%)`;
  }
}
