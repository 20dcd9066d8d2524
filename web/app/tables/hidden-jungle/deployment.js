// A deployment that is being arranged, and has not been sent.

import { draftOf, keepDraft } from "../../core/drafts.js";

/** @typedef {import("api").HiddenJungleAnimal} Animal */

/** A piece is named such as `tiger_2`. @param {import("api").PickValue} piece */
export const animalOf = (piece) => /** @type {Animal} */ (String(piece).split("_")[0]);

export class Deployment {
  /** Pieces by cell. @type {Map<string, string>} */
  #placed;
  #draftName;

  /** @param {import("api").Prompt} prompt @param {number} side @param {string} game */
  constructor(prompt, side, game) {
    this.#draftName = `deployment ${game} ${prompt.id}`;
    this.#placed = new Map(draftOf(this.#draftName)?.placed);
    const picks = prompt.offers.flatMap((offer) => offer.picks);
    const [pieces, cells] = ["pieces", "cells"].map((field) => picks.find((pick) => pick.field === field));
    this.prompt = prompt.id;
    this.side = side;
    this.pieces = pieces?.from.map(String) ?? [];
    this.cells = cells?.from.map(String) ?? [];
    this.needed = cells?.min ?? 0;
  }

  /** So that it outlasts the page. */
  keep() {
    keepDraft(this.#draftName, { placed: [...this.#placed] });
  }

  get missing() {
    return this.needed - this.#placed.size;
  }

  get #spare() {
    const used = [...this.#placed.values()];
    return this.pieces.filter((piece) => !used.includes(piece));
  }

  get hand() {
    return this.#spare.map(animalOf);
  }

  /** @returns {import("api").HiddenJungleBoardPiece[]} */
  get board() {
    return [...this.#placed].map(([cell, piece]) => ({
      cell,
      side: this.side,
      animal: animalOf(piece),
      could_be: null,
    }));
  }

  get move() {
    return { type: "deploy", pieces: [...this.#placed.values()], cells: [...this.#placed.keys()] };
  }

  /** Where a piece from the hand can go. Once enough are placed, it can only replace one. */
  get openings() {
    return this.missing ? this.cells : [...this.#placed.keys()];
  }

  /** Whatever was on the cell goes back to the hand. @param {Animal} animal @param {string} cell */
  place(animal, cell) {
    const piece = this.#spare.find((it) => animalOf(it) === animal);
    if (piece) this.#placed.set(cell, piece);
  }

  /** Exchanges what is on two cells, either of which may be empty. @param {string} from @param {string} to */
  swap(from, to) {
    /** @type {(cell: string) => string} */
    const other = (cell) => (cell === from ? to : cell === to ? from : cell);
    this.#placed = new Map([...this.#placed].map(([cell, piece]) => [other(cell), piece]));
  }

  /** @param {string} cell */
  takeBack(cell) {
    this.#placed.delete(cell);
  }
}
