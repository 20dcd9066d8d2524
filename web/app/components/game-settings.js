// The part of a form that says what is played: the ruleset, its options and the clock.

import { h, redraw, useStyles } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { rulesets, wordsFor } from "../core/words.js";
import { emblem } from "./emblems.js";
import { clockForm } from "./game-settings.clock.js";
import { optionsForm } from "./game-settings.options.js";

useStyles(import.meta.url, "./game-settings.css");

/**
 * @typedef {import("api").Ruleset} Ruleset
 * @typedef {{options?: object, clock?: import("api").ClockRule | null}} Given Settings that are being edited.
 */

/** Put it in a form, whose own validation covers it. Fires "ruleset" when another game is chosen. */
export class GameSettings extends HTMLElement {
  #words;
  #options;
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
    this.#clock = clockForm(given.clock);
    this.#options = this.#drawOptions(chosen, given.options);
    /** @param {Ruleset} ruleset @param {number} place */
    const choice = (ruleset, place) => {
      const onchange = () => {
        this.ruleset = ruleset;
        this.#options = this.#drawOptions(place);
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
    );
    this.append(this.chooser, this.#optionsHolder, this.#clock.element);
    // The browser cannot point to a fault that is folded away.
    this.addEventListener("invalid", ({ target }) => unfold(/** @type {Element} */ (target)), { capture: true });
  }

  /** Shows only the options that apply. @param {import("./game-settings.options.js").Circumstances} circumstances */
  suit(circumstances) {
    this.#circumstances = circumstances;
    this.#options.suit(circumstances);
  }

  /** Fields for `POST /v1/games`. What the user left alone is undefined, so the server's defaults hold. */
  get value() {
    return { ruleset: this.ruleset.id, options: this.#options.read(), clock: this.#clock.read() };
  }

  /** @param {number} place @param {object} [given] */
  #drawOptions(place, given) {
    const options = optionsForm(this.ruleset, this.#words[place], given);
    options.suit(this.#circumstances);
    redraw(this.#optionsHolder, options.element);
    return options;
  }
}

/** @param {Element} control */
function unfold(control) {
  control.closest("details")?.setAttribute("open", "");
}

customElements.define("fupan-game-settings", GameSettings);
