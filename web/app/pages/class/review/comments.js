// The comments on one pupil's game, in the order of their steps.

import { getAll, post } from "../../../core/api.js";
import { h, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { poll } from "../../../core/poll.js";
import { Composer } from "./composer.js";
import { thread } from "./thread.js";

useStyles(import.meta.url, "./comments.css");

const POLL_MS = 4000;

export class Comments {
  label = t("Comments", "评语");
  /** The ids of those that are open for editing. @type {Set<string>} */
  editing = new Set();
  /** Shows a step, where there is a viewer to show it in. @type {((seq: number) => unknown) | undefined} */
  visit;
  /** @type {import("api").Comment[]} */
  #all = [];
  #threads = h("ol", { class: "threads" });
  #seq = 0;
  #about;

  /** @param {import("./page.js").Review} review */
  constructor({ group, work, signal }) {
    this.#about = { game: work.game, pupil: work.pupil };
    this.path = `classes/${group.id}/comments`;
    this.teaching = group.role === "teacher";
    this.composer = this.teaching ? this.#newComposer() : undefined;
    this.element = h("div", { class: "comments", tabindex: -1 }, this.composer?.element, this.#threads);
    this.refresh = poll((run) => this.#load(run.signal), { signal, intervalMs: POLL_MS });
  }

  /** @param {(seq: number) => unknown} visit */
  linkSteps(visit) {
    this.visit = visit;
    this.#draw();
  }

  /** Pins the next comment there, and picks out those that are. @param {number} seq */
  show(seq) {
    this.#seq = seq;
    if (this.composer) this.composer.label = t(`Comment on step ${seq}`, `给第 ${seq} 步写评语`);
    this.#markCurrent();
    if (!this.element.contains(document.activeElement)) this.#scrollToCurrent();
  }

  /** @param {string} id @param {boolean} open */
  setEditing(id, open) {
    if (open) this.editing.add(id);
    else this.editing.delete(id);
    this.#draw();
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    this.#all = await getAll(this.path, this.#about, signal);
    this.#draw();
  }

  #newComposer() {
    const shared = h("input", { type: "checkbox", checked: true });
    return new Composer({
      key: `new ${this.#about.game} ${this.#about.pupil}`,
      label: this.label,
      verb: t("Add comment", "添加评语"),
      save: (text) => post(this.path, { ...this.#about, seq: this.#seq, text, shared: shared.checked }),
      saved: () => this.refresh().then(() => this.#scrollToCurrent()),
      extra: h("label", { class: "check small" }, shared, t("The pupil sees it", "学生可见")),
    });
  }

  #draw() {
    const firsts = this.#all.filter((it) => !it.reply_to).sort((one, other) => one.seq - other.seq);
    const repliesTo = (/** @type {string} */ id) => this.#all.filter((it) => it.reply_to === id);
    const none = this.teaching
      ? t("No comments yet.", "还没有评语。")
      : t("Your teacher has not commented on this game yet.", "老师还没有给这局写评语。");
    const threads = firsts.map((it) => thread(this, it, repliesTo(it.id)));
    patch(this.#threads, threads.length ? threads : h("li", { class: "soft small" }, none));
    this.#markCurrent();
  }

  #markCurrent() {
    for (const it of this.#threads.children) {
      it.ariaCurrent = it.getAttribute("data-step") === String(this.#seq) ? "step" : null;
    }
  }

  /** Only the list scrolls: on a phone, the page must stay on the table. */
  #scrollToCurrent() {
    const current = this.#threads.querySelector("[aria-current]");
    if (current instanceof HTMLElement) this.#threads.scrollTop = current.offsetTop;
  }
}
