// The Sanguosha table. It holds the scene and the draft of a move; the other modules draw them.

import { h, redraw, useStyles } from "../../core/dom.js";
import { patch } from "../../core/patch.js";
import { Table } from "../table.js";
import { answerButtons, skillButtons } from "./answers.js";
import { arrowsOf, drawArrows, locate } from "./arrows.js";
import { Bubble } from "./bubble.js";
import { adviceFor } from "./coach.js";
import { byGenerals } from "./context.js";
import { Draft } from "./draft.js";
import { explain } from "./explanations.js";
import { felt } from "./felt.js";
import { hand } from "./hand.js";
import { advanceFocus, stepFocus } from "./keyboard.js";
import { Negates, offersFor, pauseBeforeAnswering } from "./negates.js";
import { begin, finish } from "./projection.js";
import { questionLines } from "./question.js";
import { generalsOnOffer, roster } from "./roster.js";
import { seatBox } from "./seat.js";
import { askAboutOwnTricks } from "./settings.js";
import { playSound } from "./sound.js";
import { soundOf, stage } from "./staging.js";
import { Theatre } from "./theatre.js";
import { extended, thisTurn } from "./trail.js";

useStyles(import.meta.url, "./table.css", "./felt.css", "./seat.css", "./dock.css", "./roster.css", "./theatre.css");

/**
 * @typedef {import("../table.js").Scene} Scene
 * @typedef {import("./context.js").Context} Context
 * @typedef {import("./context.js").Question} Question
 * @typedef {import("./context.js").Move} Move
 */

/** @param {Scene} scene */
const promptKey = ({ game, position }) => position.prompt && `${game.id} ${position.viewer} ${position.prompt.id}`;

/** @param {Scene} scene */
const viewOf = ({ position }) => /** @type {import("api").SanguoshaView} */ (position.view);

/** @param {Scene} scene */
const questionOf = ({ position }) => /** @type {Question | undefined} */ (position.prompt ?? undefined);

export default class SanguoshaTable extends Table {
  asksForPasses = true;
  isOutOfTurn = (/** @type {import("api").Position} */ { view, viewer }) => {
    const { phase, turn } = /** @type {import("api").SanguoshaView} */ (view);
    return Boolean(phase) && turn !== viewer;
  };

  /** @type {Scene | undefined} */
  #scene;
  /** `isAnswered` while an earlier decision is about to answer it. @type {{key: string, draft: Draft, isAnswered: boolean} | undefined} */
  #drafting;
  /** By viewer, since a device may be shared. @type {Map<unknown, Negates>} */
  #negatesBySeat = new Map();
  /** As of the position last shown. @type {import("api").Happening[]} */
  #trail = [];
  /** Those of the next entry that have been acted out. @type {import("api").Happening[]} */
  #acted = [];
  #felt = h("div", { class: "felt" });
  #near = h("div", { class: "near" });
  #question = h("div", { class: "question", role: "status", tabindex: -1 });
  #skills = h("div", { class: "skills" });
  #cards = h("div", { class: "cards" });
  #answers = h("div", { class: "answers" });
  #pointing = h("div", { class: "pointing", "aria-hidden": "true" });
  #bubble = new Bubble(this, (subject) => (this.#context ? explain(subject, this.#context) : []));
  #theatre = new Theatre(this);
  #resizes = new ResizeObserver(() => this.#point(this.#context));

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#onKey(event));
  }

  connectedCallback() {
    const dock = h("div", { class: "dock" }, this.#near, this.#question, this.#skills, this.#cards, this.#answers);
    const layout = h("div", { class: "layout" }, this.#felt, dock);
    redraw(this, layout, this.#pointing, this.#theatre.element, this.#bubble.element);
    this.#resizes.observe(this);
    this.#resizes.observe(this.#felt);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#followTrail(scene);
    this.#scene = scene;
    this.#negates.review(viewOf(scene));
    const [key, question] = [promptKey(scene), questionOf(scene)];
    const isNew = key && question && key !== this.#drafting?.key;
    if (isNew) this.#takeUp(key, question, scene);
    this.#draw();
    if (!isNew || !this.#draft) return;
    this.scrollIntoView({ block: "nearest" });
    const isAtPlay = question.kind === "play" && thisTurn(this.#trail).some(({ type }) => type === "used");
    if (!isAtPlay && question.offers.some(({ move }) => move.type !== "pass")) playSound("your_turn");
  }

  /** @param {import("api").Happening[]} happenings @param {Scene} next */
  async enact(happenings, next) {
    const worthActing = happenings.filter(({ type }) => type !== "passed");
    if (!this.#scene || !worthActing.length) return;
    const position = { ...structuredClone(this.#scene.position), waiting_for: [] };
    if (promptKey(next) !== promptKey(this.#scene)) position.prompt = null;
    const scene = (this.#scene = { ...this.#scene, position, suggestion: undefined });
    for (const it of worthActing) {
      begin(viewOf(scene), it);
      const context = this.#draw();
      const sound = soundOf(it);
      if (sound) playSound(sound);
      if (context) await stage(it, this.#theatre, context);
      // Another position has been shown meanwhile.
      if (this.#scene !== scene || !this.isConnected) return;
      finish(viewOf(scene), it);
      this.#acted.push(it);
    }
  }

  /** The trail goes on while entries come in order. One that was not acted out gets one sound. @param {Scene} next */
  #followTrail({ position, happenings = [] }) {
    const last = this.#scene?.position;
    const steps = last?.viewer === position.viewer ? position.seq - last.seq : undefined;
    const goesOn = steps === 1 && !happenings.some(({ type }) => type === "took_back");
    const sound = happenings.map(soundOf).findLast(Boolean);
    if (goesOn && sound && !this.#acted.length) playSound(sound);
    if (goesOn && position.outcome?.winners.some((seat) => seat === position.viewer)) playSound("win");
    if (steps !== 0) this.#trail = extended(goesOn ? this.#trail : [], happenings);
    if (steps && !goesOn) this.#negatesBySeat.clear();
    this.#acted = [];
  }

  /** @param {string} key @param {Question} question @param {Scene} scene */
  #takeUp(key, question, scene) {
    const decided = this.#negates.answer(question, askAboutOwnTricks.isOn());
    const seat = Number(scene.position.viewer);
    // Where the server passes for a seat, a second pass would only be refused.
    const isLeftToServer =
      scene.game.seats[seat]?.auto_pass && question.offers.every(({ move }) => move.type === "pass");
    const draft = new Draft(offersFor(question), question.kind !== "play");
    const drafting = (this.#drafting = { key, draft, isAnswered: Boolean(decided) && !isLeftToServer });
    if (!decided || !drafting.isAnswered) return;
    const answer = () => {
      const isStillAsked = drafting.isAnswered && this.isConnected && this.#scene && promptKey(this.#scene) === key;
      // If the move fails, the player is asked after all.
      drafting.isAnswered = false;
      if (isStillAsked) this.play(decided);
    };
    setTimeout(answer, pauseBeforeAnswering(scene, seat));
  }

  get #negates() {
    const viewer = this.#scene?.position.viewer;
    const negates = this.#negatesBySeat.get(viewer) ?? new Negates();
    this.#negatesBySeat.set(viewer, negates);
    return negates;
  }

  get #draft() {
    return this.#scene?.position.prompt && !this.#drafting?.isAnswered ? this.#drafting?.draft : undefined;
  }

  /** @returns {Context | undefined} */
  get #context() {
    if (!this.#scene) return undefined;
    const { game, position, words, suggestion, suggestionText } = this.#scene;
    const [view, draft] = [viewOf(this.#scene), this.#draft];
    const me = typeof position.viewer === "number" ? position.viewer : undefined;
    return {
      view,
      position,
      me,
      near: me ?? 0,
      players: words,
      words: byGenerals(words, view, me),
      trail: extended(this.#trail, this.#acted),
      isLesson: game.campaign_level === 1,
      question: draft && questionOf(this.#scene),
      draft,
      plan: this.#negates.plan,
      suggestion,
      suggestionText,
      edit: (change) => (event) => draft === this.#draft && this.#edit(change, event.detail === 0),
      send: (move = draft?.move) => move && draft === this.#draft && this.#send(move),
      dropPlan: () => this.#dropPlan(),
      redraw: () => this.#draw(),
    };
  }

  /** @param {Move} move */
  #send(move) {
    const question = this.#scene && questionOf(this.#scene);
    if (question) this.play(this.#negates.decide(question, move, Number(this.#scene?.position.viewer)));
  }

  #dropPlan() {
    this.#negates.plan = undefined;
    if (this.#drafting) this.#drafting.isAnswered = false;
    this.#draw();
  }

  #draw() {
    const context = this.#context;
    if (!context) return undefined;
    const { view, near, draft } = context;
    const hadFocus = this.contains(document.activeElement);
    const isChoosing = generalsOnOffer(context).length > 0;
    this.toggleAttribute("data-asking", Boolean(draft));
    this.toggleAttribute("data-choosing", isChoosing);
    patch(this.#felt, felt(context));
    patch(this.#near, seatBox(view.seats[near], context));
    patch(this.#question, questionLines(context));
    patch(this.#skills, skillButtons(context));
    patch(this.#cards, isChoosing && roster(context), (!isChoosing || view.seats[near].hand_size > 0) && hand(context));
    patch(this.#answers, answerButtons(context));
    this.#point(context);
    if (hadFocus && !this.contains(document.activeElement)) this.#question.focus({ preventScroll: true });
    this.#bubble.review();
    return context;
  }

  /** Draws what is measured from the layout: the arrows, and the first level's pointer. @param {Context | undefined} context */
  #point(context) {
    if (!context) return;
    const arrows = arrowsOf(context);
    const advice = adviceFor(context);
    const spot = advice && locate(this, advice.at);
    const style = spot && { left: `${spot.x}px`, top: `${spot.y - spot.halfHeight}px` };
    patch(
      this.#pointing,
      arrows.length > 0 && drawArrows(this, arrows),
      style && h("span", { class: "pointer", style }),
    );
  }

  /** @param {(draft: Draft) => void} change @param {boolean} byKeyboard Focus then moves on to the next step. */
  #edit(change, byKeyboard) {
    const draft = this.#draft;
    if (!draft) return;
    change(draft);
    this.#draw();
    if (byKeyboard) advanceFocus(this, draft);
  }

  /** Escape cancels, and the left and right arrows step through what can be chosen. @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Escape") {
      if (this.#bubble.element.hidden) this.#edit((draft) => draft.clear(), false);
      this.#bubble.hide();
    }
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || !this.#draft || event.altKey) return;
    stepFocus(this, step);
    event.preventDefault();
  }
}

customElements.define("fupan-sanguosha", SanguoshaTable);
