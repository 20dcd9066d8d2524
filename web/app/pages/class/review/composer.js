// A box to write a comment in. What is written outlasts steps, redraws, reloads and visits to other pages.

import { action } from "../../../components/dialogs.js";
import { h } from "../../../core/dom.js";
import { draftOf, keepDraft } from "../../../core/drafts.js";

const LONGEST_COMMENT = 2000;

/** By form, for those that are on screen. @type {WeakMap<Element, Composer>} */
const composers = new WeakMap();

/** Every composer in `parent` that has something to send. @param {Element} parent */
export function unsentIn(parent) {
  const all = [...parent.querySelectorAll(".composer")].flatMap((form) => composers.get(form) ?? []);
  return all.filter((composer) => composer.written);
}

export class Composer {
  #key;
  #save;
  #details;
  /** @type {Promise<void> | undefined} */
  #sending;

  /**
   * @param {object} options
   * @param {string} options.key Names the draft. @param {string} options.label @param {string} options.verb
   * @param {(text: string) => Promise<unknown>} options.save @param {() => unknown} options.saved
   * @param {string} [options.text] To begin from. @param {HTMLElement} [options.extra] Beside the button.
   * @param {() => object} [options.details] Whatever else must be kept with the text.
   */
  constructor({ key, label, verb, save, saved, text = "", extra, details }) {
    this.#key = key;
    this.#details = details;
    this.#save = async () => {
      this.box.readOnly = true;
      await save(this.box.value).finally(() => (this.box.readOnly = false));
      this.discard();
      await saved();
    };
    this.box = h("textarea", { key, rows: 1, maxlength: LONGEST_COMMENT, required: true });
    this.box.value = draftOf(key)?.text ?? text;
    this.box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.element.requestSubmit();
    });
    this.label = label;
    const button = h("button", { class: "button small", key: `send ${key}`, title: "Ctrl + Enter" }, verb);
    const onsubmit = action(() => this.send());
    this.element = h(
      "form",
      { class: "composer", key: `form ${key}`, permanent: true, onsubmit, oninput: () => this.keep() },
      this.box,
      extra,
      button,
    );
    composers.set(this.element, this);
  }

  /** @param {string} text */
  set label(text) {
    this.box.ariaLabel = this.box.placeholder = text;
  }

  get written() {
    return this.box.value.trim() !== "";
  }

  keep() {
    keepDraft(this.#key, this.written ? { ...this.#details?.(), text: this.box.value } : undefined);
  }

  /** Saves whatever is written, once however often it is asked to. */
  async send() {
    if (this.written) this.#sending ??= this.#save().finally(() => (this.#sending = undefined));
    await this.#sending;
  }

  discard() {
    this.box.value = "";
    this.box.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
