// Acts out happenings with stand-ins, on a layer above the table.

import { h, sleep } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { aimOf, drawArrows, locate, seatAt } from "./arrows.js";
import { cardBack, cardFace, faceOf } from "./card.js";

/** @typedef {import("./card.js").Face} Face */

const [FLIGHT_MS, STAGGER_MS, READING_MS, CRY_MS] = [260, 45, 380, 900];
const MOST_IN_FLIGHT = 5;
const [CENTRE, DRAW_PILE, DISCARD_PILE] = [
  ".in-play",
  '[data-pile="draw"] .sgs-card',
  '[data-pile="discard"] .sgs-card',
];

export class Theatre {
  element = h("div", { class: "theatre", "aria-hidden": "true" });

  /** @param {HTMLElement} table */
  constructor(table) {
    this.table = table;
  }

  /** Takes away what was left lying. Cries fade by themselves. */
  clear() {
    this.element.querySelectorAll(":scope > :not(.cry)").forEach((it) => it.remove());
  }

  /** Whatever has no case here, such as a pass, takes no time. @param {import("api").Happening} it @param {import("../../core/words.js").Words} words */
  async act(it, words) {
    /** @param {{count?: number, cards?: Face[] | null}} moved */
    const pieces = ({ cards, count = 0 }) =>
      cards?.map((card) => cardFace(card, words)) ?? Array.from({ length: count }, cardBack);
    const skillName = (/** @type {string} */ skill) => words.say(`name.${skill}`);
    switch (it.type) {
      case "drew":
        return this.#fly(pieces(it), DRAW_PILE, seatAt(it.seat));
      case "used":
      case "played":
        this.clear();
        this.#lift(it.card.cards);
        if (it.skill) this.#cry(it.seat, skillName(it.skill));
        if (it.type === "used") this.#aim(it);
        return this.#present([cardFace(faceOf(it.card), words)], seatAt(it.seat));
      case "skill_used":
        this.#aim(it);
        return this.#cry(it.seat, skillName(it.skill));
      case "discarded":
        this.#lift(it.cards);
        return this.#fly(pieces(it), seatAt(it.seat), DISCARD_PILE);
      case "took":
        this.#lift(it.cards ?? []);
        return this.#fly(pieces(it), typeof it.from === "number" ? seatAt(it.from) : CENTRE, seatAt(it.seat));
      case "gave":
        this.#lift(it.cards ?? []);
        return this.#fly(pieces(it), seatAt(it.seat), seatAt(it.to));
      case "revealed":
        return this.#fly(pieces(it), DRAW_PILE, CENTRE);
      case "judgement_turned":
        this.clear();
        this.#cry(it.seat, t(`Judging: ${skillName(it.about)}`, `${skillName(it.about)}判定`));
        return this.#present([cardFace(it.card, words)], DRAW_PILE);
      case "judged":
        return this.#cry(it.seat, words.say("pip", it.card));
      case "passed_on":
        return this.#fly([cardFace(faceOf(it.card), words)], CENTRE, seatAt(it.to));
      case "damaged":
      case "lost_hp":
        this.#animate(it.seat, { translate: ["0", "-7px", "6px", "-4px", "2px", "0"] });
        return this.#cry(it.seat, `−${"amount" in it ? it.amount : 1}`, "hurt");
      case "healed":
        return this.#cry(it.seat, `+${it.amount}`, "healed");
      case "died":
        this.#animate(it.seat, { rotate: ["0deg", "-5deg", "0deg"], scale: [1, 0.88, 1] });
        await this.#cry(it.seat, t("Dead", "阵亡"), "hurt");
        return sleep(READING_MS);
      case "negated":
        return this.#cry(it.target, t("Negated", "已抵消"));
      case "suit_named":
        return this.#cry(it.seat, words.say(`suit.${it.suit}`));
      case "phase_skipped":
        return this.#cry(it.seat, t("Skips the ", "跳过") + words.say(`phase.${it.phase}`));
    }
  }

  /** @param {{seat: number, targets: number[], victim?: number | null}} aim */
  #aim({ seat, targets, victim }) {
    this.element.prepend(drawArrows(this.table, aimOf(seat, targets, typeof victim === "number" ? [victim] : [])));
  }

  /** Hides the real cards while their stand-ins fly. @param {Face[]} cards */
  #lift(cards) {
    for (const { id } of cards) this.table.querySelector(`[data-item="${id}"]`)?.classList.add("lifted");
  }

  /** @param {number} seat @param {PropertyIndexedKeyframes} keyframes */
  #animate(seat, keyframes) {
    this.table.querySelector(seatAt(seat))?.animate(keyframes, READING_MS);
  }

  /** @param {string} selector */
  #at(selector, shift = 0) {
    const { x, y } = locate(this.table, selector);
    return `calc(${x + shift}px - 50%) calc(${y}px - 50%)`;
  }

  /** @param {HTMLElement[]} cards @param {string} from @param {string} to */
  async #fly(cards, from, to, stay = false) {
    const flying = cards.slice(0, MOST_IN_FLIGHT);
    flying.forEach((card, place) => {
      const translate = [this.#at(from), this.#at(to, (place - (flying.length - 1) / 2) * 22)];
      const timing = { duration: FLIGHT_MS, delay: place * STAGGER_MS, easing: "ease-out" };
      this.element.append(card);
      card.animate({ translate, scale: [0.7, stay ? 1.15 : 0.8] }, { ...timing, fill: "both" });
    });
    await sleep(flying.length && FLIGHT_MS + flying.length * STAGGER_MS);
    if (!stay) flying.forEach((card) => card.remove());
  }

  /** Holds cards up in the middle, for long enough to read. @param {HTMLElement[]} cards @param {string} from */
  async #present(cards, from) {
    await this.#fly(cards, from, CENTRE, true);
    await sleep(READING_MS);
  }

  /** Words that rise from a seat. @param {number} seat @param {string} text */
  #cry(seat, text, tone = "") {
    const cry = h("span", { class: `cry ${tone}`, style: { translate: this.#at(seatAt(seat)) } }, text);
    this.element.append(cry);
    const keyframes = { opacity: [0, 1, 1, 1, 0], transform: ["translateY(1rem)", "none", "translateY(-1.5rem)"] };
    cry.animate(keyframes, CRY_MS).onfinish = () => cry.remove();
    return sleep(READING_MS);
  }
}
