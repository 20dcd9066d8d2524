// The part of a form that says what is played: the ruleset, its mode, its options and the clock.

import { h, redraw, useStyles } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { rulesets, wordsFor } from "../core/words.js";
import { emblem } from "./emblems.js";
import { clockForm } from "./game-settings.clock.js";
import { optionsForm } from "./game-settings.options.js";
import { ModeChoice } from "./mode-choice.js";

useStyles(import.meta.url, "./game-settings.css");

/**
 * @typedef {import("api").Ruleset} Ruleset
 * @typedef {{options?: object, clock?: import("api").ClockRule | null, seats?: number}} Given Settings that are being edited.
 */

/** Put it in a form, whose own validation covers it. Fires "ruleset" when another game, mode or pack is chosen. */
export class GameSettings extends HTMLElement {
  #words;
  #parts;
  #modeHolder = h("div");
  #optionsHolder = h("div");
  #clock;
  /** @type {import("./game-settings.options.js").Circumstances} */
  #circumstances = { practice: false };

  /**
   * @param {string | null} [chosen] A ruleset's id. By default, the first.
   * @param {(ruleset: Ruleset) => boolean} [isOffered] By default, every game is.
   * @param {Given} [given]
   */
  static async create(chosen, isOffered = () => true, given = {}) {
    /** @type {Ruleset[]} */
    const all = (await rulesets()).filter(isOffered);
    const words = await Promise.all(all.map(({ id }) => wordsFor(id)));
    return new GameSettings(
      all,
      words,
      Math.max(
        0,
        all.findIndex(({ id }) => id === chosen),
      ),
      given,
    );
  }

  /**
   * @param {Ruleset[]} all @param {import("../core/words.js").Words[]} words One for each.
   * @param {number} chosen @param {Given} given
   */
  constructor(all, words, chosen, given) {
    super();
    this.#words = words;
    this.ruleset = all[chosen];
    this.#circumstances.seats = given.seats;
    this.#clock = clockForm(given.clock);
    this.#parts = this.#drawParts(chosen, given.options);
    /** @param {Ruleset} ruleset @param {number} place */
    const choice = (ruleset, place) => {
      const onchange = () => {
        this.ruleset = ruleset;
        this.#parts = this.#drawParts(place);
        this.dispatchEvent(new Event("ruleset"));
      };
      const radio = h("input", { type: "radio", name: "ruleset", checked: place === chosen, onchange });
      return h("label", {}, emblem(ruleset.id), h("span", { class: "check" }, radio, ruleset.name));
    };
    /** Whatever belongs between the choice of game and its details, such as seats, goes after this. */
    this.chooser = h(
      "fieldset",
      {},
      h("legend", {}, h("h2", {}, t("Game", "游戏"))),
      h("div", { class: "rulesets" }, all.map(choice)),
      this.#modeHolder,
    );
    this.append(this.chooser, this.#optionsHolder, this.#clock.element);
    // The browser cannot point to a fault that is folded away.
    this.addEventListener("invalid", ({ target }) => unfold(/** @type {Element} */ (target)), { capture: true });
  }

  /** Shows only the options that apply. @param {import("./game-settings.options.js").Circumstances} circumstances */
  suit(circumstances) {
    this.#circumstances = circumstances;
    if (circumstances.seats) this.#parts.modes.follow(circumstances.seats);
    this.#parts.options.suit(circumstances, this.#parts.modes.variant);
  }

  get words() {
    return this.#parts.words;
  }

  /** Undefined for a game that has none. */
  get mode() {
    return this.#parts.modes.mode;
  }

  /** How many may play the game, in the mode that the user has picked. */
  get seatRange() {
    return this.#parts.modes.seatRange;
  }

  /** Fields for `POST /v1/games`. What the user left alone is undefined, so the server's defaults hold. */
  get value() {
    const changed = { ...this.#parts.modes.read(), ...this.#parts.options.read() };
    const options = Object.keys(changed).length ? changed : undefined;
    return { ruleset: this.ruleset.id, options, clock: this.#clock.read() };
  }

  /** @param {number} place @param {object} [given] */
  #drawParts(place, given) {
    const words = this.#words[place];
    const modes = new ModeChoice(this.ruleset, words, given ?? {}, () => {
      this.suit(this.#circumstances);
      this.dispatchEvent(new Event("ruleset"));
    });
    const options = optionsForm(this.ruleset, words, given);
    modes.follow(this.#circumstances.seats ?? 2);
    options.suit(this.#circumstances, modes.variant);
    redraw(this.#modeHolder, modes.element);
    redraw(this.#optionsHolder, options.element);
    return { words, modes, options };
  }
}

/** @param {Element} control */
function unfold(control) {
  control.closest("details")?.setAttribute("open", "");
}

customElements.define("fupan-game-settings", GameSettings);
