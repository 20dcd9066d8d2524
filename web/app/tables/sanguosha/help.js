// The bubble that explains whatever has `data-help`, a list of the catalogue's keys, when it is hovered,
// focused or tapped.

import { h, redraw } from "../../core/dom.js";

const GAP_PX = 8;

export class Help {
  element = h("div", { class: "help", id: "sgs-help", role: "tooltip", hidden: true });
  /** @type {import("../../core/words.js").Words | undefined} */
  words;
  /** @type {HTMLElement | undefined} */
  #subject;

  /** @param {HTMLElement} table */
  constructor(table) {
    /** @param {Event} event */
    const subjectOf = ({ target }) => {
      const subject = target instanceof Element && target.closest("[data-help]");
      return subject instanceof HTMLElement ? subject : undefined;
    };
    table.addEventListener("pointermove", (event) => {
      const subject = subjectOf(event);
      // What has been chosen is explained beside the question.
      if (event.pointerType === "mouse") this.#show(subject?.ariaPressed === "true" ? undefined : subject);
    });
    table.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.hide());
    table.addEventListener("focusin", (event) => {
      const subject = subjectOf(event);
      this.#show(subject?.matches(':focus-visible:not([aria-pressed="true"])') ? subject : undefined);
    });
    table.addEventListener("focusout", () => this.hide());
    /** @param {Event} event */
    const onClick = (event) => {
      const subject = subjectOf(event);
      this.#show(subject?.hasAttribute("data-lit") ? undefined : subject);
    };
    // Captured, to see the subject as it was before its own listener redraws it.
    table.addEventListener("click", onClick, { capture: true });
  }

  hide() {
    this.#show(undefined);
  }

  /** Call it after a redraw, which may have changed the subject or taken it away. */
  review() {
    const subject = this.#subject;
    this.hide();
    if (subject?.isConnected) this.#show(subject);
  }

  /** @param {HTMLElement | undefined} subject */
  #show(subject) {
    if (subject === this.#subject) return;
    const { element, words } = this;
    this.#subject?.removeAttribute("aria-describedby");
    this.#subject = subject;
    element.hidden = !subject;
    if (!subject || !words) return;
    subject.setAttribute("aria-describedby", element.id);
    const { help = "", title, note } = subject.dataset;
    const entry = (/** @type {string} */ key) => {
      const name = words.say(`name.${key}`);
      return h("p", {}, !title?.includes(name) && h("b", {}, name, " "), words.say(`help.${key}`));
    };
    redraw(
      element,
      title && h("strong", {}, title),
      help.split(" ").filter(Boolean).map(entry),
      note && h("p", {}, note),
    );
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
