// In an exercise, what the whole class chose at the decision on screen.

import { get } from "../../../core/api.js";
import { h, redraw, sleep } from "../../../core/dom.js";
import { explain } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { anySignal } from "../../../core/signals.js";

/** The server goes through every game of the class, so a step that is scrubbed past is not asked about. */
const SETTLE_MS = 150;

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Choices {
  label = t("The class", "全班");
  element = h("div", { class: "choices stack", tabindex: 0 });
  /** @type {import("../../replay/viewer.js").ReplayViewer | undefined} */
  #replay;
  #asking = new AbortController();
  #review;

  /** @param {import("./page.js").Review} review */
  constructor(review) {
    this.#review = review;
  }

  /** @param {import("../../replay/viewer.js").ReplayViewer} replay */
  follow(replay) {
    this.#replay = replay;
    for (const type of ["step", "analysis"]) replay.addEventListener(type, () => this.opened());
  }

  opened() {
    const [replay, { work }] = [this.#replay, this.#review];
    if (!replay || this.element.hidden) return;
    this.#asking.abort();
    if (!replay.analysis) return this.#say(t("Being analysed…", "正在分析……"));
    const { seq } = replay.place;
    const own = replay.analysis.decisions.filter(({ seat }) => seat === work.seat);
    // The one about to be made, or else the one just made.
    const decision = own.findLast((it) => it.seq === seq + 1 || it.seq === seq);
    if (decision) return void this.#ask(decision);
    const nearest = own.find((it) => it.seq > seq) ?? own.at(-1);
    if (!nearest)
      return this.#say(t(`${work.name} had no choice to make.`, `${work.name}在这局里没有需要选择的地方。`));
    const onclick = () => {
      this.element.focus();
      void replay.goTo(nearest.seq - 1, work.seat);
    };
    this.#say(
      t(`${work.name} had no choice to make at this step.`, `这一步不需要${work.name}做选择。`),
      h("button", { class: "button small", onclick }, t("Go to a decision", "跳到需要选择的一步")),
    );
  }

  /** @param {string} text @param {HTMLElement} [more] */
  #say(text, more) {
    redraw(this.element, h("p", { class: "soft" }, text), more);
  }

  /** @param {import("api").Decision} decision */
  async #ask(decision) {
    const { group, work } = this.#review;
    this.#asking = new AbortController();
    const signal = anySignal(this.#asking.signal, this.#review.signal);
    try {
      await sleep(SETTLE_MS, signal);
      this.#draw(decision, await get(`classes/${group.id}/choices`, { game: work.game, seq: decision.seq }, signal));
    } catch (error) {
      if (!signal.aborted) this.#say(explain(error));
    }
  }

  /** @param {import("api").Decision} decision @param {import("api").ClassChoices} found */
  #draw({ seq, best }, { choices, elsewhere, undecided }) {
    const { group, work } = this.#review;
    const nameOf = namesApart(group.pupils);
    /** @param {import("api").Player[]} pupils */
    const namesOf = (pupils) => pupils.map(({ id, name }) => nameOf(id) ?? name).join(t(", ", "、"));
    const deciding = t(`Still deciding: ${namesOf(undecided)}`, `还在考虑：${namesOf(undecided)}`);
    const total = choices.reduce((sum, { pupils }) => sum + pupils.length, 0);
    /** @param {import("api").ClassChoice} choice */
    const bar = ({ move, text, pupils }) =>
      h(
        "li",
        {},
        h(
          "div",
          { class: "row" },
          h("strong", {}, text),
          same(move, best) && h("span", { class: "badge good" }, t("✓ Best", "✓ 最佳")),
          pupils.some(({ id }) => id === work.pupil) && h("span", { class: "badge lit" }, work.name),
        ),
        h(
          "div",
          { class: "tally" },
          h("div", { class: "bar" }, h("div", { style: { width: `${(100 * pupils.length) / total}%` } })),
          h("strong", {}, `${pupils.length} / ${total}`),
        ),
        h("p", { class: "soft" }, namesOf(pupils)),
      );
    const absent = t(`Not in this position: ${namesOf(elsewhere)}`, `没有走到这个局面：${namesOf(elsewhere)}`);
    redraw(
      this.element,
      h("h3", {}, t(`What the class chose at step ${seq}`, `全班在第 ${seq} 步的选择`)),
      h("ul", { class: "stack" }, choices.map(bar)),
      undecided.length > 0 && h("p", { class: "soft" }, deciding),
      elsewhere.length > 0 && h("p", { class: "soft" }, absent),
    );
  }
}
