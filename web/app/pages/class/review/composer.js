// A box to write a comment in. What is written outlasts steps, redraws and visits to other pages.

import { action } from "../../../components/dialogs.js";
import { h } from "../../../core/dom.js";
import { me } from "../../../core/session.js";

const LONGEST_COMMENT = 2000;

/** @type {Map<string, string>} */
const drafts = new Map();

export class Composer {
  #key;
  #save;
  /** @type {Promise<void> | undefined} */
  #sending;

  /**
   * @param {object} options
   * @param {string} options.key Names the draft. @param {string} options.label @param {string} options.verb
   * @param {(text: string) => Promise<unknown>} options.save @param {() => unknown} options.saved
   * @param {string} [options.text] To begin from. @param {HTMLElement} [options.extra] Beside the button.
   */
  constructor({ key, label, verb, save, saved, text = "", extra }) {
    // Pupils share devices.
    this.#key = `${me()?.id} ${key}`;
    this.#save = async () => {
      this.box.readOnly = true;
      await save(this.box.value).finally(() => (this.box.readOnly = false));
      this.discard();
      await saved();
    };
    this.box = h("textarea", { key, rows: 1, maxlength: LONGEST_COMMENT, required: true });
    this.box.value = drafts.get(this.#key) ?? text;
    this.box.addEventListener("input", () => drafts.set(this.#key, this.box.value));
    this.box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.element.requestSubmit();
    });
    this.label = label;
    const button = h("button", { class: "button small", key: `send ${key}`, title: "Ctrl + Enter" }, verb);
    const onsubmit = action(() => this.send());
    this.element = h(
      "form",
      { class: "composer", key: `form ${key}`, permanent: true, onsubmit },
      this.box,
      extra,
      button,
    );
  }

  /** @param {string} text */
  set label(text) {
    this.box.ariaLabel = this.box.placeholder = text;
  }

  get written() {
    return this.box.value.trim() !== "";
  }

  /** Saves whatever is written, once however often it is asked to. */
  async send() {
    if (this.written) this.#sending ??= this.#save().finally(() => (this.#sending = undefined));
    await this.#sending;
  }

  discard() {
    this.box.value = "";
    this.box.dispatchEvent(new Event("input"));
    drafts.delete(this.#key);
  }
}
