// A move in the making: what is held, where it may go, and what putting it there does.

import { choices } from "../animals/offers.js";
import { Deployment } from "./deployment.js";

/**
 * @typedef {import("api").HiddenJungleAnimal} Animal
 * @typedef {{type: "summon", animal: Animal} | {type: "move", from: string}} Held A move that lacks only its `to`.
 */

export class Turn {
  /** @type {import("api").Prompt | null} */
  prompt = null;
  /** @type {Held | undefined} */
  held;
  /** @type {Deployment | undefined} */
  deployment;
  /** Whether the last thing tried was not on offer. */
  refused = false;

  /** @param {(move: import("api").OfferedMove) => void} play */
  constructor(play) {
    this.play = play;
  }

  /** @param {import("api").Position} position @param {string} game */
  follow({ prompt, viewer, waiting_for }, game) {
    if (prompt?.id !== this.prompt?.id) [this.held, this.refused] = [undefined, false];
    this.prompt = prompt;
    // An arrangement stays on show while it is being sent, or the game is paused, but never for another viewer.
    const side = this.deployment?.side;
    const stands = prompt ? prompt.id === this.deployment?.prompt : waiting_for.some((seat) => seat === side);
    if (stands && viewer === side) return;
    this.deployment = prompt?.kind === "deploy" ? new Deployment(prompt, Number(viewer), game) : undefined;
  }

  get mustFight() {
    return this.prompt?.kind === "act" && this.prompt.must_fight;
  }

  /** The cell of the piece in the air. */
  get lifted() {
    return this.held?.type === "move" ? this.held.from : undefined;
  }

  /** @returns {string[]} */
  get summonable() {
    return (this.prompt && this.deployment?.hand) ?? choices(this.prompt, { type: "summon" }, "animal");
  }

  /** @returns {string[]} */
  get movable() {
    const placed = this.prompt && this.deployment?.board.map((piece) => piece.cell);
    return placed ?? choices(this.prompt, { type: "move" }, "from");
  }

  /** The cells to light. Before anything is held, only if they are few enough to be news. */
  get lit() {
    if (this.held) return this.#destinations(this.held);
    if (this.prompt && this.deployment?.missing) return this.deployment.cells;
    return this.mustFight ? ["summon", "move"].flatMap((type) => choices(this.prompt, { type }, "to")) : [];
  }

  /** Takes an animal from the hand, or puts it back. @param {Animal} animal */
  pick(animal) {
    const again = this.held?.type === "summon" && this.held.animal === animal;
    this.held = !again && this.summonable.includes(animal) ? { type: "summon", animal } : undefined;
  }

  /** Drops what is held on the cell, or else lifts what is there. @param {string} cell */
  choose(cell) {
    if (cell === this.lifted) this.held = undefined;
    else if (this.movable.includes(cell) && !(this.held && this.lit.includes(cell)))
      this.held = { type: "move", from: cell };
    else if (this.held) this.drop(this.held, cell);
  }

  /** @param {Held} held @param {string} to */
  drop(held, to) {
    this.refused = !this.#destinations(held).includes(to);
    if (this.refused) return;
    this.held = undefined;
    if (!this.deployment) this.play({ ...held, to });
    else if (held.type === "summon") this.deployment.place(held.animal, to);
    else this.deployment.swap(held.from, to);
  }

  /** While deploying, returns a piece to the hand. @param {string} cell */
  takeBack(cell) {
    this.deployment?.takeBack(cell);
    this.held = undefined;
  }

  /** @param {Held} held */
  #destinations(held) {
    if (!this.prompt || !this.deployment) return choices(this.prompt, held, "to");
    if (held.type === "move") return this.deployment.cells;
    return this.summonable.includes(held.animal) ? this.deployment.openings : [];
  }
}
