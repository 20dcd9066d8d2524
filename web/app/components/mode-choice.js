// The part of a form that chooses a game's mode and its packs.

import { h, useStyles } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { presentationOf } from "../tables/presentation.js";
import { playerCount } from "./seat-counts.js";

useStyles(import.meta.url, "./mode-choice.css");

/** @typedef {import("../tables/presentation.js").Mode} Mode @typedef {import("../tables/presentation.js").Variant} Variant */

/** @param {HTMLInputElement} input @param {import("../core/dom.js").Child} title @param {string} about */
const card = (input, title, about) =>
  h(
    "label",
    { class: "check" },
    input,
    h("span", {}, h("strong", {}, title), h("span", { class: "soft small" }, about)),
  );

/** Until the user picks a mode, the mode follows the number of seats. From then on, the seats follow the mode. */
export class ModeChoice {
  #ruleset;
  #modes;
  #packs;
  #seats = 2;
  /** @type {Mode | undefined} */
  #picked;
  #hasPickedPacks;

  /**
   * @param {import("api").Ruleset} ruleset @param {import("../core/words.js").Words} words
   * @param {Variant} given @param {() => void} changed Called when the user changes either.
   */
  constructor(ruleset, words, given, changed) {
    const modes = presentationOf(ruleset.id).modes(words);
    const allowsGivenPacks = (/** @type {Mode} */ mode) => given.packs?.every((pack) => mode.packs.includes(pack));
    const implied = modes.findIndex(allowsGivenPacks) > 0 ? modes.find(allowsGivenPacks) : undefined;
    this.#ruleset = ruleset;
    this.#picked = modes.find(({ id }) => id === given.mode) ?? implied;
    this.#hasPickedPacks = Boolean(given.packs);
    this.#modes = modes.map((mode) => {
      const pick = () => {
        this.#picked = mode;
        this.#draw();
        changed();
      };
      const radio = h("input", { type: "radio", name: "mode", onchange: pick });
      const count = playerCount({ min_seats: mode.seats[0], max_seats: mode.seats[1] });
      const title = [words.say(`mode.${mode.id}`), " ", h("span", { class: "badge" }, count)];
      return { mode, radio, label: card(radio, title, words.say(`about_mode.${mode.id}`)) };
    });
    const pickPacks = () => {
      this.#hasPickedPacks = true;
      changed();
    };
    this.#packs = [...new Set(modes.flatMap(({ packs }) => packs))].map((id) => {
      const box = h("input", { type: "checkbox", checked: given.packs?.includes(id), onchange: pickPacks });
      return { id, box, label: card(box, words.say(`pack.${id}`), words.say(`about_pack.${id}`)) };
    });
    /** @param {string} title @param {{label: HTMLElement}[]} choices */
    const group = (title, choices) =>
      h(
        "fieldset",
        {},
        h("legend", {}, h("h2", {}, title)),
        h(
          "div",
          {},
          choices.map(({ label }) => label),
        ),
      );
    this.element = h(
      "div",
      { class: "mode-choice", hidden: !modes.length },
      group(t("Mode", "模式"), this.#modes),
      group(t("Packs", "扩展包"), this.#packs),
    );
    this.#draw();
  }

  /** Undefined for a game that has none. */
  get mode() {
    return this.#picked ?? this.#usualMode;
  }

  get #usualMode() {
    const modes = this.#modes.map(({ mode }) => mode);
    return modes.find(({ seats: [fewest, most] }) => fewest <= this.#seats && this.#seats <= most) ?? modes.at(0);
  }

  /** How many may play. @returns {import("./seat-counts.js").SeatRange} */
  get seatRange() {
    const { min_seats, max_seats } = this.#ruleset;
    return this.#picked
      ? { min_seats: this.#picked.seats[0], max_seats: this.#picked.seats[1] }
      : { min_seats, max_seats };
  }

  /** @returns {Variant} */
  get variant() {
    const ticked = this.#packs.filter(({ box }) => box.checked && !box.disabled);
    return { mode: this.mode?.id, packs: ticked.map(({ id }) => id) };
  }

  /** @param {number} seats */
  follow(seats) {
    this.#seats = seats;
    this.#draw();
  }

  /** Only what differs from the server's defaults. @returns {object} */
  read() {
    const { mode, packs = [] } = this.variant;
    return {
      ...(this.mode !== this.#usualMode && { mode }),
      ...(this.mode && packs.join() !== this.mode.usualPacks.join() && { packs }),
    };
  }

  #draw() {
    const { mode } = this;
    for (const it of this.#modes) it.radio.checked = it.mode === mode;
    for (const { id, box, label } of this.#packs) {
      label.hidden = box.disabled = !mode?.packs.includes(id);
      if (!this.#hasPickedPacks) box.checked = Boolean(mode?.usualPacks.includes(id));
    }
  }
}
