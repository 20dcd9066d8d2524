// A board of named cells, with a cursor. The cells are buttons that outlive every redraw, so focus stays put.

import { h, redraw, svg } from "../../core/dom.js";

/**
 * @typedef {object} Look How one cell is drawn.
 * @property {import("../../core/dom.js").Child[]} content
 * @property {(string | false | null | undefined)[]} label What a screen reader says after the cell's name.
 * @property {Record<string, unknown>} classes Those with a truthy value are set.
 * @property {boolean} [tabStop] Worth reaching with Tab where the arrows do something else.
 *
 * @typedef {{x: number, y: number}} Point In cells, from the top left as it is shown.
 */

/** @type {(value: number, length: number) => number} */
const wrap = (value, length) => (value + length) % length;

export class Grid {
  #cells = h("div", { class: "cells" });
  #overlay = svg("svg", { class: "overlay", "aria-hidden": "true" });
  element = h("div", { class: "grid", role: "group" }, this.#cells, this.#overlay);
  cursor = "";
  /** @type {Map<string, HTMLButtonElement>} In the order shown. */
  #buttons = new Map();
  #shape = { columns: 0, rows: 0, flipped: false };
  #steerable = false;

  /** @param {(cell: string) => void} choose @param {(cell: string) => void} [inspect] On focus, touch or hover. */
  constructor(choose, inspect = () => {}) {
    this.choose = choose;
    this.inspect = inspect;
  }

  /** @param {number} columns @param {number} rows @param {boolean} flipped Whether `a1` is at the top right. */
  layOut(columns, rows, flipped) {
    const old = this.#shape;
    if (old.columns === columns && old.rows === rows && old.flipped === flipped) return;
    this.#shape = { columns, rows, flipped };
    const names = Array.from({ length: columns * rows }, (_, place) =>
      this.#cellAt({ x: place % columns, y: Math.floor(place / columns) }),
    );
    this.#buttons = new Map(names.map((cell) => [cell, this.#button(cell)]));
    this.cursor = this.#cellAt({ x: 0, y: rows - 1 });
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(rows));
    this.#overlay.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    /** @type {(part: string, labels: string[]) => HTMLElement} */
    const axis = (part, labels) =>
      h(
        "div",
        { class: part, "aria-hidden": "true" },
        [...new Set(labels)].map((label) => h("span", {}, label)),
      );
    const [files, ranks] = [names.map((cell) => cell[0]), names.map((cell) => cell[1])];
    redraw(this.#cells, [...this.#buttons.values()], axis("files", files), axis("ranks", ranks));
  }

  /** @param {string} name @param {boolean} steerable Whether the arrows move the cursor. @param {(cell: string) => Look} look */
  draw(name, steerable, look) {
    this.#steerable = steerable;
    this.element.ariaLabel = name;
    this.element.classList.toggle("steerable", steerable);
    for (const [cell, button] of this.#buttons) {
      const { content, label, classes, tabStop } = look(cell);
      button.className = ["cell", ...Object.keys(classes).filter((it) => classes[it])].join(" ");
      button.tabIndex = tabStop && !steerable ? 0 : -1;
      redraw(button, h("span", { class: "unseen" }, [cell, ...label].filter(Boolean).join(", ")), ...content);
    }
    this.#overlay.replaceChildren();
    this.#putCursor(this.cursor);
  }

  /** @param {string} cell */
  at(cell) {
    return /** @type {HTMLButtonElement} */ (this.#buttons.get(cell));
  }

  /** Moves the cursor, round the edges, and gives it the focus. @param {number} right @param {number} down */
  steer(right = 0, down = 0) {
    const [{ x, y }, { columns, rows }] = [this.#pointOf(this.cursor), this.#shape];
    this.#putCursor(this.#cellAt({ x: wrap(x + right, columns), y: wrap(y + down, rows) }));
    this.at(this.cursor).focus();
  }

  /** Draws an arrow until the next `draw`. @param {string | SVGElement} from A cell, or a piece in hand. @param {string} to */
  point(from, to) {
    const head = this.#pointOf(to);
    // A piece from the hand waits on a nearby corner, where it hides least.
    const beside = { x: head.x + (head.x < 2 ? 0.5 : -0.5), y: head.y + (head.y < 3 ? 1.5 : -1.5) };
    const tail = typeof from === "string" ? this.#pointOf(from) : beside;
    const [across, down] = [head.x - tail.x, head.y - tail.y];
    const neck = Math.hypot(across, down) - 0.45;
    const transform = `translate(${tail.x + 0.5} ${tail.y + 0.5}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    const d = `M.25-.07H${neck}v-.15l.35.22-.35.22v-.15H.25z`;
    this.#overlay.append(svg("path", { class: "suggestion", d, transform }));
    if (typeof from === "string") return;
    this.#overlay.append(svg("svg", { x: tail.x + 0.15, y: tail.y + 0.15, width: 0.7, height: 0.7 }, from));
  }

  /** @param {string} cell */
  #button(cell) {
    const visit = () => {
      this.#putCursor(cell);
      this.inspect(cell);
    };
    // Safari does not focus a button that is clicked.
    const onclick = () => {
      visit();
      this.choose(cell);
    };
    return h("button", {
      key: cell,
      "data-cell": cell,
      onclick,
      onfocus: visit,
      onpointerenter: () => this.inspect(cell),
    });
  }

  /** @param {string} cell */
  #putCursor(cell) {
    this.at(this.cursor).classList.remove("cursor");
    if (this.#steerable) this.at(this.cursor).tabIndex = -1;
    this.cursor = cell;
    this.at(cell).classList.add("cursor");
    this.at(cell).tabIndex = 0;
  }

  /** @param {Point} point */
  #cellAt({ x, y }) {
    const { columns, rows, flipped } = this.#shape;
    return String.fromCharCode(97 + (flipped ? columns - 1 - x : x)) + (flipped ? y + 1 : rows - y);
  }

  /** @param {string} cell @returns {Point} */
  #pointOf(cell) {
    const place = [...this.#buttons.keys()].indexOf(cell);
    return { x: place % this.#shape.columns, y: Math.floor(place / this.#shape.columns) };
  }
}
