// What both jungle tables are: a grid that listens to the keyboard while the viewer is playing.

import { useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { Table } from "../table.js";
import { Grid } from "./grid.js";
import { obey } from "./keys.js";

useStyles(import.meta.url, "./table.css", "./grid.css", "./token.css");

export class AnimalTable extends Table {
  /** Set by `show`, which comes before anything can be clicked. */
  scene = /** @type {import("../table.js").Scene} */ ({});
  grid = new Grid(
    (cell) => this.choose(cell),
    (cell) => this.inspect(cell),
  );
  /** What each key does, besides the arrows and space. @type {Record<string, () => void>} */
  commands = { g: () => this.resign?.() };

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const behindCurtain = this.closest("[hidden]");
    if (this.playing && !behindCurtain) obey(event, this.grid, this.commands);
  };

  connectedCallback() {
    this.classList.add("animal-table");
    document.addEventListener("keydown", this.#onKey);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#onKey);
  }

  /** False in a replay, for a spectator, and once the game is over. */
  get playing() {
    return Boolean(this.scene.position?.prompt || this.resign);
  }

  /** What to say when the viewer has nothing to play. */
  get idleStatus() {
    const { position, words } = this.scene;
    if (position.outcome) return t("The game is over.", "对局已结束。");
    const names = position.waiting_for.map((seat) => words.seat(seat)).join(words.say("list.separator"));
    return t(`${names} to play.`, `轮到${names}。`);
  }

  /** A click or space on a cell. @type {(cell: string) => void} */
  choose() {}

  /** The cursor or the pointer has come to a cell. @type {(cell: string) => void} */
  inspect() {}
}
