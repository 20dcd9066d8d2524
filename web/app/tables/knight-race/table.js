// The Knight's Race table.

import { h, redraw, useStyles } from "../../core/dom.js";
import { Table } from "../table.js";
import { act } from "./acting.js";
import { Cockpit, offeredMoves } from "./cockpit.js";
import { legend, standings } from "./panels.js";
import { Track } from "./track.js";

useStyles(import.meta.url, "./table.css", "./track.css");

/** @typedef {import("../table.js").Scene} Scene */

export default class KnightRaceTable extends Table {
  /** @type {Track | undefined} */
  #track;
  /** @type {Scene | undefined} */
  #scene;
  /** Each seat's latest roll, the newest last. A view does not say, so it is known only while entries come in order. */
  #rolls = /** @type {Map<number, number>} */ (new Map());
  #cockpit = new Cockpit((move) => this.play(move));
  #panels = h("div", { class: "panels" });
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  connectedCallback() {
    this.#resizes.observe(this);
    this.#fit();
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {Scene} scene */
  show(scene) {
    const { game, position, words, suggestion } = scene;
    const { positions, owing_a_roll } = /** @type {import("api").KnightRaceView} */ (position.view);
    const track = scene.game.id === this.#scene?.game.id && this.#track ? this.#track : this.#build(game);
    this.#stopActing();
    this.#noteRolls(scene);
    this.#scene = scene;
    track.show(positions);
    const choices = offeredMoves(position.prompt);
    track.tokens.forEach(({ classList }, seat) => {
      classList.toggle("owing", owing_a_roll.includes(seat));
      classList.toggle("awaited", position.waiting_for.includes(seat));
      classList.toggle(
        "lit",
        choices.some((move) => move.with === seat),
      );
      classList.toggle("suggested", suggestion?.with === seat);
    });
    const lastRoll = [...this.#rolls].map(([seat, value]) => ({ seat, value })).at(-1);
    this.#cockpit.show(scene, Boolean(position.prompt ?? this.resign), lastRoll);
    redraw(this.#panels, standings(scene, track.length, this.#rolls), legend(words, new Set(track.tiles.values())));
  }

  /** @param {import("api").Happening[]} happenings @param {Scene} next */
  async enact(happenings, next) {
    const track = this.#track;
    if (!track) return;
    this.#stopActing();
    track.reveal(happenings.flatMap((it) => (it.type === "moved" && "tile" in it ? [it.to] : [])));
    try {
      for (const happening of happenings) await act(happening, track, this.#cockpit.die);
      this.show({ ...next, happenings });
    } catch (error) {
      // Another position has been shown meanwhile.
      if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
    }
  }

  /** @param {import("api").Game} game */
  #build(game) {
    this.#track = new Track(game, (seat) => {
      const swap = offeredMoves(this.#scene?.position.prompt ?? null).find((move) => move.with === seat);
      if (swap) this.play(swap);
    });
    redraw(this, this.#track.element, this.#cockpit.element, this.#panels);
    this.#fit();
    return this.#track;
  }

  #fit() {
    this.#track?.fit(this.offsetWidth / parseFloat(getComputedStyle(document.documentElement).fontSize));
    this.dataset.shape = this.#track?.shape.name ?? "";
  }

  #stopActing() {
    for (const animation of this.getAnimations({ subtree: true })) {
      if (!(animation instanceof CSSAnimation || animation instanceof CSSTransition)) animation.cancel();
    }
  }

  /** @param {Scene} scene */
  #noteRolls({ position, happenings = [] }) {
    const step = position.seq - (this.#scene?.position.seq ?? 0);
    if (step < 0 || step > 1) this.#rolls.clear();
    for (const it of happenings) {
      if (it.type === "took_back") this.#rolls.clear();
      if (it.type !== "rolled") continue;
      this.#rolls.delete(it.seat);
      this.#rolls.set(it.seat, it.value);
    }
  }
}

customElements.define("knight-race-table", KnightRaceTable);
