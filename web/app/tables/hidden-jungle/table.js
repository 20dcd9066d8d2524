// Hidden Jungle's table: take an animal from the hand or the board, and put it on a cell.

import { h, redraw, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { AnimalTable } from "../animals/animal-table.js";
import { keyGuide } from "../animals/keys.js";
import { actOut } from "./action.js";
import { drawBoard } from "./board.js";
import { armyPanel, cluePanel, deploymentButtons, handPanel, instruction } from "./panels.js";
import { ANIMALS, Pieces } from "./pieces.js";
import { Turn } from "./turn.js";

useStyles(import.meta.url, "./table.css");

export default class HiddenJungleTable extends AnimalTable {
  /** @param {import("api").Happening[]} happenings */
  isWorthStudying = (happenings) => happenings.some(({ type }) => type === "fought" || type === "scouted");
  #turn = new Turn((move) => this.play(move));
  /** The cell whose clues are shown in full. */
  #inspected = "";
  #status = h("p", { class: "status", role: "status" });
  #hand = h("div");
  #clues = h("section", { class: "panel clues" });
  #armies = h("div");
  #notes = h("div", { class: "notes" }, this.#status, this.#hand, this.#clues, this.#armies);

  constructor() {
    super();
    for (const animal of ANIMALS) {
      this.commands[animal[0]] = this.#control(() => this.#turn.drop({ type: "summon", animal }, this.grid.cursor));
    }
    this.commands.escape = this.#control(() => (this.#turn.held = undefined));
    this.commands.backspace = this.commands.delete = this.#control(() => this.#turn.takeBack(this.grid.cursor));
  }

  /** @param {import("../table.js").Scene} scene */
  show(scene) {
    this.scene = scene;
    this.#turn.follow(scene.position, scene.game.id);
    if (!this.firstChild) this.append(h("div", { class: "layout" }, this.grid.element, this.#notes));
    this.grid.layOut(this.#view.size, this.#view.size, this.#nearSide === 1);
    this.#draw();
  }

  /** @param {import("api").Happening[]} happenings */
  async enact(happenings) {
    await actOut(/** @type {import("api").HiddenJungleHappening[]} */ (happenings), this.grid, this.#pieces);
  }

  /** @param {string} cell */
  choose(cell) {
    this.#control(() => this.#turn.choose(cell))();
  }

  /** @param {string} cell */
  inspect(cell) {
    this.#inspected = cell;
    const { side = 0, animal, could_be } = this.#view.board.find((piece) => piece.cell === cell) ?? {};
    const enemy = !animal && could_be ? { name: cell, side, could_be } : undefined;
    const options = /** @type {import("api").HiddenJungleOptions} */ (this.scene.game.options);
    redraw(this.#clues, cluePanel(this.#pieces, options, 1 - this.#nearSide, enemy));
  }

  /** The view, with any unsent deployment in it. @returns {import("api").HiddenJungleView} */
  get #view() {
    const view = /** @type {import("api").HiddenJungleView} */ (this.scene.position.view);
    if (!this.#turn.deployment) return view;
    const { side, board, hand } = this.#turn.deployment;
    const army = { on_board: board.length, in_hand: hand.length, hand, fallen: [] };
    return { ...view, board, sides: view.sides.map((other, place) => (place === side ? army : other)) };
  }

  get #nearSide() {
    return this.scene.position.viewer === 1 ? 1 : 0;
  }

  get #pieces() {
    return new Pieces(this.scene.words);
  }

  /** A listener. With no prompt it does nothing, and so leaves an animation alone. @param {() => unknown} change */
  #control(change) {
    return () => {
      if (!this.#turn.prompt) return;
      this.#turn.refused = false;
      change();
      this.#turn.deployment?.keep();
      this.#draw();
    };
  }

  #draw() {
    const [view, pieces, turn, near] = [this.#view, this.#pieces, this.#turn, this.#nearSide];
    drawBoard(this.grid, this.scene, { view, pieces, turn, steerable: this.playing });
    this.inspect(this.#inspected);
    this.#status.classList.toggle("asking", Boolean(turn.prompt));
    redraw(
      this.#status,
      h("span", {}, instruction(turn, pieces) ?? this.idleStatus),
      turn.mustFight && h("span", { class: "badge must-fight" }, t("Must fight", "必须进攻")),
      view.actions_left !== null &&
        h("span", { class: "actions-left" }, h("b", {}, view.actions_left), " ", t("actions left", "剩余行动")),
    );
    const handShown = this.#drawHand();
    redraw(
      this.#armies,
      [1 - near, near].map((side) => armyPanel(pieces, side, view.sides[side], side !== near || !handShown)),
      this.playing && keyGuide([ANIMALS.map((animal) => animal[0].toUpperCase()), t("summon", "召唤象虎狮狼狗猫鼠")]),
    );
  }

  /** @returns {boolean} Whether the viewer has a hand to play from. */
  #drawHand() {
    const { deployment, prompt, held, lifted, summonable: usable } = this.#turn;
    const animals = this.playing && this.#view.sides[this.#nearSide].hand;
    /** @param {import("api").HiddenJungleAnimal} animal */
    const pick = (animal) => this.#control(() => this.#turn.pick(animal))();
    const takeBack = lifted ? this.#control(() => this.#turn.takeBack(lifted)) : undefined;
    const hadFocus = this.#hand.contains(document.activeElement);
    redraw(
      this.#hand,
      animals &&
        handPanel(this.#pieces, this.#nearSide, pick, {
          animals,
          usable,
          held: held?.type === "summon" && held.animal,
        }),
      prompt && deployment && deploymentButtons(deployment, (move) => this.play(move), takeBack),
    );
    if (hadFocus && !this.#hand.contains(document.activeElement)) this.grid.steer();
    return Boolean(animals);
  }
}

customElements.define("fupan-hidden-jungle", HiddenJungleTable);
