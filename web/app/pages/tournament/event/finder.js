// Keeps a long list short: a box to search it, and a button for more of it.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { likeness } from "../../../core/namesakes.js";

export class Finder {
  #label;
  #step;
  #changed;
  #limit;
  #typed = "";

  /** @param {string} label @param {number} step How many are shown at first. @param {() => void} changed */
  constructor(label, step, changed) {
    this.#label = label;
    this.#step = this.#limit = step;
    this.#changed = changed;
  }

  /**
   * The items to draw, with what goes before and after them.
   * @template Item @param {Item[]} items
   * @param {(item: Item) => (string | number | null | undefined)[]} termsOf A number must be typed whole.
   */
  sift(items, termsOf) {
    const sought = likeness({ name: this.#typed });
    /** @param {string | number | null | undefined} term */
    const fits = (term) =>
      typeof term === "string" ? likeness({ name: term }).includes(sought) : String(term) === sought;
    const found = sought ? items.filter((item) => termsOf(item).some((term) => term && fits(term))) : items;
    const isLong = items.length > this.#step / 2;
    return {
      box: (isLong || sought !== "") && this.#box(),
      shown: found.slice(0, this.#limit),
      foot: this.#foot(found.length),
    };
  }

  #box() {
    const oninput = (/** @type {Event} */ { currentTarget }) => {
      this.#typed = /** @type {HTMLInputElement} */ (currentTarget).value;
      this.#limit = this.#step;
      this.#changed();
    };
    // Enter would submit a form that it stands in.
    const onkeydown = (/** @type {KeyboardEvent} */ event) => void (event.key === "Enter" && event.preventDefault());
    const label = this.#label;
    const named = { key: "search", "aria-label": label, placeholder: label };
    return h("input", { type: "search", value: this.#typed, ...named, oninput, onkeydown });
  }

  /** @param {number} found */
  #foot(found) {
    if (!found && this.#typed) return h("p", { class: "soft", key: "none" }, t("Nothing matches.", "没有找到。"));
    const left = found - this.#limit;
    const onclick = () => {
      this.#limit += 2 * this.#step;
      this.#changed();
    };
    const label = t(`Show more (${left} left)`, `显示更多（还有 ${left} 项）`);
    return left > 0 && h("button", { class: "button small", type: "button", key: "more", onclick }, label);
  }
}
