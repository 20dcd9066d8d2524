// A teacher's next comment. Once begun, it keeps its step and its privacy along with its text.

import { h } from "../../../core/dom.js";
import { draftOf } from "../../../core/drafts.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { Composer } from "./composer.js";

export class NewComment {
  /** The step that the text was begun at. @type {number | undefined} */
  pinnedTo;
  #onScreen = 0;
  #pin = h("p", { class: "row small pinned" });

  /**
   * @param {string} key Names the draft.
   * @param {(comment: {seq: number, text: string, shared: boolean}) => Promise<unknown>} save @param {() => unknown} saved
   */
  constructor(key, save, saved) {
    const draft = draftOf(key);
    this.pinnedTo = draft?.seq;
    const shared = h("input", { type: "checkbox", checked: draft?.shared ?? true });
    this.composer = new Composer({
      key,
      label: "",
      verb: t("Add comment", "添加评语"),
      save: (text) => save({ seq: this.#seq, text, shared: shared.checked }),
      saved,
      extra: h("label", { class: "check small" }, shared, t("The pupil sees it", "学生可见")),
      details: () => ({ seq: this.#seq, shared: shared.checked }),
    });
    this.composer.box.addEventListener("input", () => {
      this.pinnedTo = this.composer.written ? this.#seq : undefined;
      this.#draw();
    });
    this.elements = [this.composer.element, this.#pin];
    this.#draw();
  }

  get #seq() {
    return this.pinnedTo ?? this.#onScreen;
  }

  /** @param {number} seq The step on screen. */
  show(seq) {
    this.#onScreen = seq;
    this.#draw();
  }

  #draw() {
    const seq = this.#seq;
    const here = this.#onScreen;
    const onclick = () => {
      this.pinnedTo = here;
      this.composer.keep();
      this.#draw();
      this.composer.box.focus();
    };
    this.composer.label = t(`Comment on step ${seq}`, `给第 ${seq} 步写评语`);
    this.#pin.hidden = seq === here;
    patch(
      this.#pin,
      t(`This comment is for step ${seq}.`, `这条评语属于第 ${seq} 步。`),
      h("button", { class: "button small", onclick }, t(`Move it to step ${here}`, `改到第 ${here} 步`)),
    );
  }
}
