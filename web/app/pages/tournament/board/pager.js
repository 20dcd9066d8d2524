// On a wall nobody can scroll, so the board shows as many tables as fit, and turns its own pages.

import { isOnTheWall } from "../../../components/full-screen.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";

const PAGE_MS = 10_000;
const BOTTOM_MARGIN_PX = 8;

export class Pager {
  controls = h("div", { class: "row pager" });
  #grid;
  #redraw;
  #page = 0;
  #isHeld = false;
  #timer = 0;
  /** How many cards fitted last time. */
  #fit = 1;

  /** @param {HTMLElement} grid @param {() => void} redraw It must call `show`. @param {AbortSignal} signal */
  constructor(grid, redraw, signal) {
    this.#grid = grid;
    this.#redraw = redraw;
    document.addEventListener("fullscreenchange", redraw, { signal });
    addEventListener("resize", redraw, { signal });
    signal.addEventListener("abort", () => clearInterval(this.#timer));
    this.#wind();
  }

  /** @param {(() => HTMLElement)[]} cards Only those in sight are made. */
  show(cards) {
    if (!isOnTheWall() || !cards.length) {
      patch(this.controls);
      return patch(
        this.#grid,
        cards.map((card) => card()),
      );
    }
    this.#showPage(cards);
    const fit = this.#measure();
    if (fit === this.#fit) return;
    this.#fit = fit;
    this.#showPage(cards);
  }

  /** @param {(() => HTMLElement)[]} cards */
  #showPage(cards) {
    const pages = Math.ceil(cards.length / this.#fit);
    this.#page = (this.#page + pages) % pages;
    const shown = cards.slice(this.#page * this.#fit, (this.#page + 1) * this.#fit);
    patch(
      this.#grid,
      shown.map((card) => card()),
    );
    patch(this.controls, pages > 1 && this.#buttons(pages));
  }

  /** Every card on the wall is as tall as any other. */
  #measure() {
    const { gridTemplateColumns, rowGap } = getComputedStyle(this.#grid);
    const gap = parseFloat(rowGap);
    const height = this.#grid.children[0].getBoundingClientRect().height;
    const room = innerHeight - (this.#grid.getBoundingClientRect().top + scrollY) - BOTTOM_MARGIN_PX;
    const rows = Math.max(1, Math.floor((room + gap) / (height + gap)));
    return rows * gridTemplateColumns.split(" ").length;
  }

  /** @param {number} pages */
  #buttons(pages) {
    /** @param {number} by @param {string} label @param {string} sign */
    const turner = (by, label, sign) => {
      const onclick = () => {
        this.#wind();
        this.#turn(by);
      };
      return h("button", { class: "button small", "aria-label": label, "data-repeatable": true, onclick }, sign);
    };
    const hold = () => {
      this.#isHeld = !this.#isHeld;
      this.#redraw();
    };
    const page = this.#page + 1;
    return [
      turner(-1, t("Previous page", "上一页"), "‹"),
      h("strong", {}, t(`Page ${page} of ${pages}`, `第 ${page} 页，共 ${pages} 页`)),
      turner(1, t("Next page", "下一页"), "›"),
      h(
        "button",
        { class: "button small", "aria-pressed": String(this.#isHeld), onclick: hold },
        t("Hold this page", "停在本页"),
      ),
    ];
  }

  #wind() {
    clearInterval(this.#timer);
    this.#timer = setInterval(() => isOnTheWall() && !this.#isHeld && this.#turn(1), PAGE_MS);
  }

  /** @param {number} by */
  #turn(by) {
    this.#page += by;
    this.#redraw();
  }
}
