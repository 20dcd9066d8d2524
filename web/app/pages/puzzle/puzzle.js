// A one-move puzzle, for any page to show: the position on the game's own table, and the server's marking beside it.

import { action, toast } from "../../components/dialogs.js";
import { get, post } from "../../core/api.js";
import { h, redraw, useStyles } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { wordsFor } from "../../core/words.js";
import { tableFor } from "../../tables/presentation.js";
import { onceAnalysed } from "../replay/analysed.js";
import { answer, notYet } from "./verdicts.js";

useStyles(import.meta.url, "./puzzle.css");

/**
 * @typedef {object} Options
 * @property {string} path The puzzle's, in the API.
 * @property {string | null} [link] A viewing link.
 * @property {AbortSignal} signal
 * @property {boolean} [nameless] Whether people go by the letters of their seats.
 *
 * @typedef {object} Frame What the page puts round it.
 * @property {import("../../core/dom.js").Child} heading
 * @property {import("../../core/dom.js").Child} ways The ways out, but for `next`.
 * @property {string} [next] The address of the next puzzle.
 * @property {() => void} [onSolved]
 */

/** After so many wrong moves, the answer is given. */
const TRIES = 2;

/** @param {number} seat */
function standIn(seat) {
  const letter = String.fromCharCode(65 + seat);
  return t(`Player ${letter}`, `玩家${letter}`);
}

export class Puzzle {
  #panel = h("section", { class: "panel stack task" });
  /** @type {import("api").PuzzleAttempt[]} */
  #misses = [];
  /** The attempt that brought the solution. @type {import("api").PuzzleAttempt | undefined} */
  #ending;
  #marking = false;
  /** @type {Frame} */
  #frame = { heading: null, ways: null };
  #options;
  #table;

  /** Waits for the game's analysis, if it is still being made. @param {Options} options */
  static async open(options) {
    const { path, link, signal, nameless } = options;
    /** @type {import("api").Puzzle} */
    const posed = await onceAnalysed((signal) => get(path, { link }, signal), signal);
    const names = posed.position.seats.map(({ seat, kind, name }) =>
      nameless && kind !== "bot" ? standIn(seat) : name,
    );
    const source = { game: posed.position, link, signal, drawing: posed.drawing };
    const [table, words] = await Promise.all([tableFor(source), wordsFor(posed.ruleset, names)]);
    signal.throwIfAborted();
    return new Puzzle(posed, table, words, options);
  }

  /**
   * Use `open`.
   * @param {import("api").Puzzle} posed @param {import("../../tables/table.js").Table} table
   * @param {import("../../core/words.js").Words} words @param {Options} options
   */
  constructor(posed, table, words, options) {
    this.posed = posed;
    this.words = words;
    this.#table = table;
    this.#options = options;
    table.play = (move) => void this.#attempt({ move });
  }

  /** @param {HTMLElement} root @param {Frame} frame */
  show(root, frame) {
    this.#frame = frame;
    redraw(root, h("div", { class: "puzzle" }, this.#panel, h("div", { class: "stage" }, this.#table)));
    this.#draw();
    // A table may have scrolled to its own controls, past the task.
    scrollTo(0, 0);
  }

  /** The server's sentence, with this page's names. @param {import("api").Sentence} text */
  say = (text) => this.words.rename(t(text.en, text.zh), this.posed.position.seats);

  /** @param {{move: import("api").OfferedMove} | {give_up: true}} attempt */
  async #attempt(attempt) {
    if (this.#marking || this.#ending) return;
    const { signal } = this.#options;
    this.#marking = true;
    this.#draw();
    try {
      let result = await this.#send(attempt);
      if (!result.solution) this.#misses.push(result);
      if (!result.solution && this.#misses.length >= TRIES) result = await this.#send({ give_up: true });
      if (result.solution) this.#ending = result;
      if (result.solved) this.#frame.onSolved?.();
    } catch (error) {
      if (!signal.aborted) toast(explain(error));
    }
    if (signal.aborted) return;
    this.#marking = false;
    this.#draw();
    // On a phone the move was made far below. After a miss, a keyboard's focus stays on the table.
    this.#panel.scrollIntoView({ block: "start" });
    if (this.#ending) this.#panel.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {object} body @returns {Promise<import("api").PuzzleAttempt>} */
  #send(body) {
    const { path, link, signal } = this.#options;
    return onceAnalysed(() => post(`${path}/attempts`, body, { link }), signal);
  }

  #draw() {
    const [{ position, seat }, { words }, ending] = [this.posed, this, this.#ending];
    const { heading, ways, next } = this.#frame;
    const seats = position.seats.map((it) => ({ ...it, name: words.names[it.seat] ?? null, mine: it.seat === seat }));
    // Under another id, the table forgets the move that was tried.
    const prompt = position.prompt && { ...position.prompt, id: position.prompt.id + this.#misses.length };
    this.#table.show({
      game: { ...position, seats },
      position: { ...position, prompt: ending || this.#marking ? null : prompt },
      words,
      suggestion: /** @type {import("api").OfferedMove | undefined} */ (ending?.solution?.best),
      suggestionText: ending?.solution ? this.say(ending.solution.best_text) : undefined,
    });
    const giveUp = action(() => this.#attempt({ give_up: true }));
    const onward = ending ? t("Next puzzle", "下一题") : t("Skip", "跳过");
    patch(
      this.#panel,
      heading,
      h("div", { class: "stack verdict", key: "verdict", role: "status", tabindex: ending && 0 }, this.#verdict()),
      h(
        "div",
        { class: "row ways", key: "ways" },
        !ending &&
          h("button", { class: "button small", key: "answer", onclick: giveUp }, t("Show the answer", "看答案")),
        next && h("a", { class: ending ? "button primary" : "button small", key: "next", href: next }, onward),
        ways,
      ),
    );
  }

  #verdict() {
    const [miss, name] = [this.#misses.at(-1), this.words.seat(this.posed.seat)];
    if (this.#ending) return answer(this, this.#ending, this.#misses.length >= TRIES ? miss : undefined);
    if (miss) return notYet(this, miss);
    const task = t(
      `${name} made a mistake here. Take their place, and play a better move.`,
      `${name}在这里走错了。换你来，请走出更好的一步。`,
    );
    return [h("p", {}, task)];
  }
}
