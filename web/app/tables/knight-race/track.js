// The track, and the knights on it.

import { h, redraw, svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { knight, sign } from "./art.js";
import { placeOf, shapeFor, slotsAround } from "./layout.js";

/** @typedef {import("./layout.js").Slot} Slot */

/** A long track is cut afresh only when a knight can see less far than this, so that it mostly holds still. */
const SIGHT = 10;

/** How knights who share a cell stand, by how many they are: offsets in knights' widths. */
const HUDDLES = [
  [[0, 0]],
  [
    [-0.3, -0.14],
    [0.3, 0.14],
  ],
  [
    [0, -0.42],
    [-0.4, 0.32],
    [0.4, 0.32],
  ],
  [
    [-0.4, -0.42],
    [0.4, -0.42],
    [-0.4, 0.42],
    [0.4, 0.42],
  ],
];

export class Track {
  /** @type {Slot[]} */
  #slots = [];
  /** Each drawn cell's index among the slots. @type {Map<number, number>} */
  #indexes = new Map();
  /** @type {(number | null)[]} */
  #positions = [];
  #rows = 1;
  #ground = h("div", { class: "ground" });

  /** @param {import("api").Game} game @param {(seat: number) => void} onKnightClick */
  constructor(game, onKnightClick) {
    const { length, tiles } = /** @type {{length: number, tiles: import("api").KnightRaceTiles}} */ (game.options);
    const kinds = /** @type {import("api").KnightRaceTile[]} */ (Object.keys(tiles));
    this.length = length;
    this.tiles = new Map(kinds.flatMap((kind) => (tiles[kind] ?? []).map((cell) => [cell, kind])));
    this.shape = shapeFor(0, length);
    this.tokens = game.seats.map(({ seat }) =>
      h("div", { class: "token", "data-seat": seat, onclick: () => onKnightClick(seat) }, knight(seat), sign("pause")),
    );
    const label = t(`The track, from cell 0 to cell ${length - 1}`, `赛道，从第 0 格到第 ${length - 1} 格`);
    this.element = h("div", { class: "track", role: "img", "aria-label": label }, this.#ground, this.tokens);
  }

  /** @param {number} width In rem. */
  fit(width) {
    const shape = shapeFor(width, this.length);
    if (shape.across === this.shape.across) return;
    this.shape = shape;
    this.#draw();
  }

  /** @param {(number | null)[]} positions @param {number[]} visited Other cells that have to be drawn. */
  show(positions, visited = []) {
    this.#positions = [...positions];
    const anchors = [...positions.filter((cell) => cell !== null), ...visited];
    const inSight = anchors.flatMap((cell) => [cell, Math.min(cell + SIGHT, this.length - 1)]);
    if (this.#slots.length && inSight.every((cell) => this.#indexes.has(cell))) return this.#standKnights();
    this.#slots = slotsAround(this.length, anchors);
    this.#indexes = new Map(this.#slots.flatMap(({ first, last }, index) => (first === last ? [[first, index]] : [])));
    this.#draw();
  }

  /** Makes sure that `cells` are drawn, leaving the knights where they are. @param {number[]} cells */
  reveal(cells) {
    this.show(this.#positions, cells);
  }

  /** @param {number} seat @param {number} cell */
  put(seat, cell) {
    this.#positions[seat] = cell;
    this.#standKnights();
  }

  /** The cell that a seat's knight stands on. @param {number} seat */
  cellUnder(seat) {
    return this.#ground.querySelector(`[data-cell="${this.#positions[seat]}"]`);
  }

  /** A cell's centre, as CSS. One that is left out is at the gap that stands for it. @param {number} cell */
  centreOf(cell) {
    const { x, y } = placeOf(
      this.#slots.findIndex(({ last }) => cell <= last),
      this.shape,
    );
    return { left: `${(100 * (x + 0.5)) / this.shape.across}%`, top: `${(100 * (y + 0.5)) / this.#rows}%` };
  }

  #draw() {
    const places = this.#slots.map((_, index) => placeOf(index, this.shape));
    this.#rows = (places.at(-1)?.y ?? 0) + 1;
    this.element.style.setProperty("--columns", String(this.shape.across));
    redraw(
      this.#ground,
      svg(
        "svg",
        { class: "road", viewBox: `-0.5 -0.5 ${this.shape.across} ${this.#rows}`, preserveAspectRatio: "none" },
        svg("polyline", { points: places.map(({ x, y }) => `${x},${y}`).join(" ") }),
      ),
      this.#slots.map((slot, index) => this.#cell(slot, places[index])),
    );
    this.#standKnights();
  }

  /** @param {Slot} slot @param {{x: number, y: number}} place */
  #cell({ first, last }, { x, y }) {
    const style = { "grid-area": `${y + 1} / ${x + 1}` };
    if (first < last) return h("div", { class: "cell", "data-sign": "gap", style }, sign("gap"));
    const name = first === 0 ? "start" : first === this.length - 1 ? "goal" : this.tiles.get(first);
    const attributes = { class: "cell", "data-cell": first, "data-sign": name, style };
    return h("div", attributes, h("span", { class: first > 999 && "long" }, first), name && sign(name));
  }

  #standKnights() {
    this.#positions.forEach((cell, seat) => {
      const token = this.tokens[seat];
      token.hidden = cell === null;
      if (cell === null) return;
      const crowd = this.#positions.flatMap((other, its) => (other === cell ? [its] : []));
      const [x, y] = HUDDLES[crowd.length - 1][crowd.indexOf(seat)];
      Object.assign(token.style, this.centreOf(cell));
      token.style.setProperty("--huddle", `${100 * x}%, ${100 * y}%`);
      token.dataset.crowd = String(crowd.length);
    });
  }
}
