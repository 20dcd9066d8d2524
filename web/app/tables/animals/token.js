// Pieces. Side 0's are round and side 1's are square, so that colour is not all that tells them apart.

import { h, svg } from "../../core/dom.js";
import { face } from "./faces.js";

/** @typedef {import("./faces.js").Animal} Animal */

/** @param {number} side @param {number} radius @param {string} part @param {number} [drop] */
function outline(side, radius, part, drop = 0) {
  const [x, width] = [-radius, radius * 2];
  return svg("rect", { class: part, x, y: x + drop, width, height: width, rx: side ? radius - 29 : radius });
}

/** @param {string} part @param {number} offset @param {string | number} text */
function seal(part, offset, text) {
  return svg(
    "g",
    { class: part, transform: `translate(${offset} ${offset})` },
    svg("circle", { r: part === "rank" ? 16 : 14 }),
    svg("text", {}, text),
  );
}

/**
 * A piece's body, with `marks` on it.
 * @param {number} side @param {import("../../core/dom.js").Attributes} attributes
 * @param {import("../../core/dom.js").Child[]} marks
 */
export function blank(side, attributes, ...marks) {
  return svg(
    "svg",
    { class: "token", viewBox: "-50 -50 100 100", "aria-hidden": "true", "data-side": side, ...attributes },
    outline(side, 44, "foot", 4),
    outline(side, 44, "rim"),
    outline(side, 38, "plate"),
    ...marks,
  );
}

/** A game's animals, with their ranks and names. */
export class Menagerie {
  /** @param {Animal[]} animals From the strongest. @param {import("../../core/words.js").Words} words */
  constructor(animals, words) {
    this.animals = animals;
    this.words = words;
  }

  /** The weakest is 1. @param {Animal} animal */
  rank(animal) {
    return this.animals.length - this.animals.indexOf(animal);
  }

  /** @param {Animal} animal */
  name(animal) {
    return this.words.say(`animal.${animal}`);
  }

  /** @param {Animal} animal */
  marks(animal) {
    return [face(animal), seal("rank", -32, this.rank(animal)), seal("sign", 33, this.words.say(`sign.${animal}`))];
  }

  /** @param {number} side @param {Animal} animal */
  token(side, animal) {
    return blank(side, { "data-animal": animal }, this.marks(animal));
  }

  /** All of them in order, with those that are `struck` crossed out. @param {number} side @param {Animal[]} struck */
  ladder(side, struck = []) {
    /** @param {Animal} animal */
    const rung = (animal) =>
      h(
        "li",
        { class: struck.includes(animal) && "struck" },
        this.token(side, animal),
        h(struck.includes(animal) ? "s" : "span", {}, this.name(animal)),
      );
    return h("ol", { class: "ladder" }, this.animals.map(rung));
  }
}
