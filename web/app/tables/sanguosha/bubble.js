// The bubble that explains whatever is hovered, focused or tapped. A tap on what is lit chooses it, so that
// takes a long press.

import { h, redraw } from "../../core/dom.js";
import { EXPLAINED } from "./explanations.js";

const GAP_PX = 8;
const LONG_PRESS_MS = 450;

/** @param {Event} event */
function subjectOf({ target }) {
  const subject = target instanceof Element && target.closest(EXPLAINED);
  return subject instanceof HTMLElement ? subject : undefined;
}

export class Bubble {
  element = h("div", { class: "bubble", id: "sgs-help", role: "tooltip", hidden: true });
  /** @type {HTMLElement | undefined} */
  #subject;
  #explain;
  #pressTimer = 0;
  /** A long press ends in a click, which must choose nothing. */
  #wasLongPress = false;

  /** @param {HTMLElement} table @param {(subject: HTMLElement) => import("../../core/dom.js").Leaf[]} explain */
  constructor(table, explain) {
    this.#explain = explain;
    table.addEventListener("pointermove", (event) => event.pointerType === "mouse" && this.#hover(subjectOf(event)));
    table.addEventListener("pointerleave", ({ pointerType, relatedTarget }) => {
      // After a click, the shield against double taps comes under the mouse.
      const isShielded = relatedTarget instanceof Element && relatedTarget.matches(".tap-shield");
      if (pointerType === "mouse" && !isShielded) this.hide();
    });
    table.addEventListener("pointerdown", (event) => this.#press(event));
    table.addEventListener("pointerup", () => clearTimeout(this.#pressTimer));
    table.addEventListener("pointercancel", () => clearTimeout(this.#pressTimer));
    table.addEventListener("contextmenu", (event) => this.#wasLongPress && event.preventDefault());
    table.addEventListener("focusin", (event) => {
      const subject = subjectOf(event);
      if (subject?.matches(':focus-visible:not([aria-pressed="true"])')) this.#show(subject);
    });
    table.addEventListener("focusout", ({ target }) => target === this.#subject && this.hide());
    // Captured, to see the subject as it was before its own listener redraws it.
    table.addEventListener("click", (event) => this.#click(event), { capture: true });
  }

  hide() {
    this.#show(undefined);
  }

  /** Call it after a redraw, which may have changed the subject or taken it away. */
  review() {
    const subject = this.#subject;
    if (!subject) return;
    const { scrollTop } = this.element;
    this.hide();
    if (subject.isConnected && subject.matches(EXPLAINED)) this.#show(subject);
    this.element.scrollTop = scrollTop;
  }

  /** What is chosen is explained on the felt, and a seat's bubble would hide the other targets. @param {HTMLElement | undefined} subject */
  #hover(subject) {
    this.#show(subject?.closest('[aria-pressed="true"], .seat [data-lit]') ? undefined : subject);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const subject = subjectOf(event);
    clearTimeout(this.#pressTimer);
    this.#wasLongPress = false;
    this.element.classList.toggle("touched", event.pointerType !== "mouse");
    if (!subject || event.pointerType === "mouse") return;
    this.#pressTimer = setTimeout(() => {
      this.#wasLongPress = true;
      this.#show(subject);
    }, LONG_PRESS_MS);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const subject = subjectOf(event);
    if (this.#wasLongPress && event.detail > 0) event.stopPropagation();
    else this.#show(subject?.closest("[data-lit]") ? undefined : subject);
    this.#wasLongPress = false;
  }

  /** @param {HTMLElement | undefined} subject */
  #show(subject) {
    if (subject === this.#subject) return;
    this.#subject?.removeAttribute("aria-describedby");
    this.#subject = subject;
    this.element.hidden = !subject;
    if (!subject) return;
    subject.setAttribute("aria-describedby", this.element.id);
    redraw(this.element, this.#explain(subject));
    this.#place(subject.getBoundingClientRect());
  }

  /** Above the subject if there is room, and always on the screen. @param {DOMRect} box */
  #place(box) {
    const { offsetWidth: width, offsetHeight: height, style } = this.element;
    const clamp = (/** @type {number} */ at, /** @type {number} */ most) =>
      `${Math.max(GAP_PX, Math.min(at, most - GAP_PX))}px`;
    const above = box.top - height - GAP_PX;
    style.left = clamp(box.left + (box.width - width) / 2, document.documentElement.clientWidth - width);
    style.top = clamp(above >= GAP_PX ? above : box.bottom + GAP_PX, innerHeight - height);
  }
}
