// The table of any game that has none of its own: the server's drawing, buttons made from the offers, and the latest
// sentences.

import { coalesce } from "../../core/coalesce.js";
import { h, sleep, useStyles } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { Table } from "../table.js";
import { moveControls } from "./controls.js";
import { draftsFor } from "./draft.js";
import { drawingElement, fetchDrawing } from "./drawing.js";

useStyles(import.meta.url, "./table.css");

/** @typedef {import("../table.js").Scene} Scene */

/** How long a position stays before the next, so that a bot's answer does not hide the move that it answers. */
const READING_MS = 450;
const SENTENCES_SHOWN = 4;

/** Positions with the same key have the same drawing. @param {import("api").Position} position */
const keyOf = ({ seq, viewer }) => `${seq} ${viewer}`;

export default class GenericTable extends Table {
  /** The API does not say whether a game has any, and this is the safe mistake. */

  #source;
  /** @type {Scene | undefined} */
  #scene;
  /** The last to arrive, or why it did not. @type {{key: string, text?: string, failure?: string} | undefined} */
  #drawing;
  /** @type {{prompt: number, drafts: import("./draft.js").Draft[]} | undefined} */
  #drafting;
  /** @type {string[]} */
  #sentences = [];
  /** In a quick run of positions, only the last is fetched. */
  #catchUp = coalesce(() => this.#fetchDrawing());

  /** @param {import("../table.js").Source} source */
  constructor(source) {
    super();
    this.#source = source;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { prompt, viewer } = scene.position;
    // The device may have changed hands, so the last viewer's drawing must not linger.
    if (viewer !== this.#scene?.position.viewer) this.#drawing = undefined;
    if (prompt && prompt.id !== this.#drafting?.prompt) {
      this.#drafting = { prompt: prompt.id, drafts: draftsFor(prompt.offers) };
    }
    this.#noteHappenings(scene);
    this.#scene = scene;
    this.#draw();
    void this.#catchUp();
  }

  /** @param {import("api").Happening[]} happenings @param {Scene} next */
  async enact(happenings, next) {
    this.show({ ...next, position: { ...next.position, prompt: null } });
    await this.#catchUp();
    const isDull = happenings.every(({ type }) => type === "passed");
    if (!isDull && !next.position.prompt) await sleep(READING_MS, this.#source.signal);
  }

  /** Sentences pile up while one viewer goes forward step by step. @param {Scene} next */
  #noteHappenings({ position, happenings = [], words }) {
    const last = this.#scene?.position;
    if (last && keyOf(last) === keyOf(position)) return;
    const follows = last?.viewer === position.viewer && last.seq + 1 === position.seq;
    const earlier = follows ? this.#sentences : [];
    const latest = happenings.map((it) => words.happening(it));
    this.#sentences = [...earlier, ...latest].slice(-Math.max(SENTENCES_SHOWN, latest.length));
  }

  async #fetchDrawing() {
    if (!this.#scene) return;
    const { position, words } = this.#scene;
    const key = keyOf(position);
    if (key === this.#drawing?.key) return;
    const outcome = await fetchDrawing(this.#source, position).then(
      (text) => ({ text: words.rename(text, this.#source.game.seats) }),
      (error) => (this.#source.signal.aborted ? undefined : { failure: explain(error) }),
    );
    if (!outcome || position.viewer !== this.#scene.position.viewer) return;
    this.#drawing = { key, ...outcome };
    this.#draw();
  }

  #draw() {
    if (!this.#scene) return;
    const { position, words } = this.#scene;
    const isCurrent = this.#drawing?.key === keyOf(position);
    const hadFocus = this.contains(document.activeElement);
    const sentences = this.#sentences.map((sentence) => h("li", {}, sentence));
    this.ariaBusy = String(!isCurrent);
    patch(
      this,
      h("div", { class: "panel drawing", key: "drawing" }, this.#picture()),
      h(
        "div",
        { class: "stack turn", key: "turn" },
        h("p", { class: "question", role: "status", tabindex: -1 }, this.#question(position, words)),
        this.#controls(this.#scene, isCurrent),
        h("ol", { class: "latest soft small", "aria-label": t("Latest moves", "最近几步") }, sentences),
      ),
    );
    // The button that made the move has gone. From the question, Tab leads to the next ones.
    if (hadFocus && !this.contains(document.activeElement)) {
      /** @type {HTMLElement} */ (this.querySelector(".question")).focus({ preventScroll: true });
    }
  }

  #picture() {
    const { text, failure } = this.#drawing ?? {};
    if (text !== undefined) return drawingElement(text);
    if (!failure) return h("p", { class: "soft" }, t("Drawing the position…", "正在绘制局面……"));
    const retry = () => {
      this.#drawing = undefined;
      this.#draw();
      void this.#catchUp();
    };
    return [
      h("p", { class: "bad", role: "alert" }, failure),
      h("button", { class: "button small", onclick: retry }, t("Draw it again", "重新绘制")),
    ];
  }

  /** @param {import("api").Position} position @param {Scene["words"]} words */
  #question({ prompt, waiting_for, viewer, paused }, words) {
    if (prompt) return words.prompt(prompt);
    const others = waiting_for.filter((seat) => seat !== viewer);
    return !paused && others.length > 0 && words.say("page.waiting_for", { seats: others });
  }

  /**
   * Nobody is asked to move while the drawing shows an older position. A half-made move is kept meanwhile.
   * @param {Scene} scene @param {boolean} isCurrent
   */
  #controls({ position: { prompt }, words }, isCurrent) {
    if (!prompt || !this.#drafting) return undefined;
    const context = { words, play: this.play, changed: () => this.#draw() };
    const controls = moveControls(this.#drafting.drafts, context);
    const attributes = { class: "stack moves", key: `prompt ${prompt.id}`, "aria-label": t("Your move", "你的着法") };
    return h("fieldset", { ...attributes, disabled: !isCurrent }, ...controls);
  }
}

customElements.define("fupan-generic-table", GenericTable);
