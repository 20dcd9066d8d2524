// The Sanguosha table. It holds the scene and the draft of a move; the other modules draw them.

import { h, redraw, useStyles } from "../../core/dom.js";
import { patch } from "../../core/patch.js";
import { Table } from "../table.js";
import { arrowsOf, drawArrows } from "./arrows.js";
import { answerButtons, handAndTray, questionLines } from "./dock.js";
import { Draft } from "./draft.js";
import { felt } from "./felt.js";
import { Help } from "./help.js";
import { seatBox } from "./seat.js";
import { Theatre } from "./theatre.js";

useStyles(import.meta.url, "./table.css", "./seat.css", "./dock.css");

/** @typedef {import("../table.js").Scene} Scene */

/** @param {Scene} scene */
const promptKey = ({ game, position }) => position.prompt && `${game.id} ${position.viewer} ${position.prompt.id}`;

export default class SanguoshaTable extends Table {
  asksForPasses = true;

  /** @type {Scene | undefined} */
  #scene;
  /** @type {{key: string, draft: Draft} | undefined} */
  #drafting;
  #felt = h("div", { class: "felt" });
  #near = h("div", { class: "near" });
  #question = h("div", { class: "question", role: "status", tabindex: -1 });
  #cards = h("div", { class: "cards" });
  #answers = h("div", { class: "answers" });
  #dock = h("div", { class: "dock" }, this.#near, this.#question, this.#cards, this.#answers);
  #arrows = h("div", { class: "aiming" });
  #help = new Help(this);
  #theatre = new Theatre(this);
  #resizes = new ResizeObserver(() => this.#drawArrows());

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#onKey(event));
  }

  connectedCallback() {
    redraw(
      this,
      h("div", { class: "layout" }, this.#felt, this.#dock),
      this.#arrows,
      this.#theatre.element,
      this.#help.element,
    );
    this.#resizes.observe(this);
    this.#resizes.observe(this.#felt);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {Scene} scene */
  show(scene) {
    const [key, { prompt }] = [promptKey(scene), scene.position];
    const isNew = key && prompt && key !== this.#drafting?.key;
    if (isNew) {
      this.#drafting = { key, draft: new Draft(prompt.offers, prompt.kind !== "play") };
    }
    this.#scene = scene;
    this.#help.words = scene.words;
    this.#theatre.clear();
    this.querySelectorAll(".lifted").forEach((card) => card.classList.remove("lifted"));
    this.#draw();
    // A crowded table is taller than a phone.
    if (isNew) this.#dock.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("api").Happening[]} happenings @param {Scene} next */
  async enact(happenings, next) {
    if (!this.#scene) return;
    const shown = structuredClone(this.#scene.position);
    if (promptKey(next) !== promptKey(this.#scene)) shown.prompt = null;
    const scene = (this.#scene = { ...this.#scene, position: shown, suggestion: undefined, happenings: [] });
    const view = /** @type {import("api").SanguoshaView} */ (shown.view);
    for (const it of happenings) {
      // Another position has been shown meanwhile.
      if (this.#scene !== scene || !this.isConnected) return;
      if (it.type !== "passed") shown.waiting_for = [];
      if ("hp" in it) view.seats[it.seat].hp = it.hp;
      if (it.type === "died") Object.assign(view.seats[it.seat], { alive: false, role: it.role });
      if (it.type === "turn_began") {
        Object.assign(view, { turn: it.seat, phase: "start", resolving: [], table: [], judgement: null });
        this.#theatre.clear();
      }
      this.#draw();
      await this.#theatre.act(it, next.words);
    }
  }

  get #draft() {
    return this.#scene?.position.prompt ? this.#drafting?.draft : undefined;
  }

  /** @returns {import("./context.js").Context | undefined} */
  get #context() {
    if (!this.#scene) return undefined;
    const { position, words, suggestion, suggestionText, happenings } = this.#scene;
    return {
      latest: happenings?.findLast((it) => it.type !== "passed"),
      position,
      words,
      suggestion,
      suggestionText,
      view: /** @type {import("api").SanguoshaView} */ (position.view),
      near: typeof position.viewer === "number" ? position.viewer : 0,
      question: /** @type {import("./context.js").Question | undefined} */ (position.prompt ?? undefined),
      draft: this.#draft,
      edit: (change) => (event) => this.#edit(change, event.detail === 0),
      send: (move = this.#draft?.move) => move && this.play(move),
    };
  }

  #draw() {
    const context = this.#context;
    if (!context) return;
    const hadFocus = this.contains(document.activeElement);
    this.toggleAttribute("data-asking", Boolean(context.draft));
    this.dataset.seats = String(context.view.seats.length);
    patch(this.#felt, felt(context));
    patch(this.#near, seatBox(context.view.seats[context.near], context));
    patch(this.#question, questionLines(context));
    patch(this.#cards, handAndTray(context));
    patch(this.#answers, answerButtons(context));
    this.#drawArrows();
    if (hadFocus && !this.contains(document.activeElement)) this.#question.focus({ preventScroll: true });
    this.#help.review();
  }

  #drawArrows() {
    const context = this.#context;
    if (context) redraw(this.#arrows, drawArrows(this, arrowsOf(context)));
  }

  /** @param {(draft: Draft) => void} change @param {boolean} byKeyboard Focus then moves on to the next step. */
  #edit(change, byKeyboard) {
    const draft = this.#draft;
    if (!draft) return;
    change(draft);
    this.#draw();
    if (!byKeyboard || !draft.touched) return;
    const onItem = document.activeElement?.hasAttribute("data-item");
    if (onItem && draft.hasRoom) return;
    const unchosen = draft.wanted?.part === "items" ? ".cards [data-lit]" : '.nameplate[aria-pressed="false"]';
    /** @type {HTMLElement | null} */ (this.querySelector(draft.move ? '[data-key="confirm"]' : unchosen))?.focus();
  }

  /** Escape cancels, and the left and right arrows step through what can be chosen. @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Escape") {
      if (this.#help.element.hidden) this.#edit((draft) => draft.clear(), false);
      this.#help.hide();
    }
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || !this.#draft || event.altKey) return;
    /** @type {HTMLElement[]} */
    const stops = [
      ...this.querySelectorAll(/** @type {"button"} */ (".nameplate[data-lit], .cards [data-lit], .answers :enabled")),
    ];
    const here = stops.findIndex((it) => it === document.activeElement);
    stops.at(here < 0 ? Math.min(step, 0) : (here + step) % stops.length)?.focus();
    event.preventDefault();
  }
}

customElements.define("fupan-sanguosha", SanguoshaTable);
