// The comments on one pupil's game, in the order of their steps.

import { toast } from "../../../components/dialogs.js";
import { getAll, post } from "../../../core/api.js";
import { h, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { poll } from "../../../core/poll.js";
import { unsentIn } from "./composer.js";
import { NewComment } from "./new-comment.js";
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
    this.next = this.teaching ? this.#newComment() : undefined;
    this.element = h("div", { class: "comments", tabindex: -1 }, this.next?.elements, this.#threads);
    this.refresh = poll((run) => this.#load(run.signal), { signal, intervalMs: POLL_MS });
    const kept = t(
      "What you wrote has not been sent. It is kept with that game.",
      "你写的内容还没有发送，已保存在那一局里。",
    );
    signal.addEventListener("abort", () => this.unsent.length > 0 && toast(kept));
  }

  /** The boxes with something written in them: a new comment, replies and edits. */
  get unsent() {
    return unsentIn(this.element);
  }

  /** @param {(seq: number) => unknown} visit */
  linkSteps(visit) {
    this.visit = visit;
    this.#draw();
  }

  /** Pins the next comment there, and picks out those that are. @param {number} seq */
  show(seq) {
    this.#seq = seq;
    this.next?.show(seq);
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

  #newComment() {
    return new NewComment(
      `new ${this.#about.game} ${this.#about.pupil}`,
      (comment) => post(this.path, { ...this.#about, ...comment }),
      () => this.refresh().then(() => this.#scrollToCurrent()),
    );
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
    this.element.dispatchEvent(new Event("drawn"));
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
