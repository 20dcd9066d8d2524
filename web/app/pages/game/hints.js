// A hint in a practice game. The server works it out from what the player knows, and no more.

import { action } from "../../components/dialogs.js";
import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

export class Hints {
  /** The last that was given. @type {import("api").Hint | undefined} */
  #hint;
  #live;
  #redraw;

  /** @param {import("./live-game.js").LiveGame} live @param {() => void} redraw */
  constructor(live, redraw) {
    this.#live = live;
    this.#redraw = redraw;
  }

  /** A hint lasts as long as its prompt. @param {import("api").Position} position */
  for({ prompt }) {
    return prompt && prompt.id === this.#hint?.prompt ? this.#hint : undefined;
  }

  /** Between turns it stays, disabled, so that its neighbour does not move under a finger. */
  button() {
    const { game, position, inPlay } = this.#live;
    if (!game.practice || game.class || game.tournament || game.embargoed || !inPlay.length) return undefined;
    const disabled = !position.prompt || position.paused;
    const onclick = action(() => this.#ask());
    return h("button", { class: "button small", key: "hint", disabled, onclick }, t("Hint", "提示"));
  }

  notice() {
    const { game, position, words } = this.#live;
    const text = this.for(position)?.text;
    if (!text) return undefined;
    const label = h("b", {}, t("Hint: ", "提示："));
    return h("p", { class: "notice hint", role: "status" }, label, words.rename(t(text.en, text.zh), game.seats));
  }

  async #ask() {
    const { path, page, position, board } = this.#live;
    const seat = typeof position.viewer === "number" ? position.viewer : undefined;
    this.#hint = await get(`${path}/hint`, { seat }, page.signal);
    this.#redraw();
    board.querySelector(".hint")?.scrollIntoView({ block: "nearest" });
  }
}
