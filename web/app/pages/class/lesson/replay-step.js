// The step of a replay at which an exercise begins.

import { addressOf } from "../../../components/share.js";
import { get, queryString } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { explain } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { wordsFor } from "../../../core/words.js";
import { part } from "./controls.js";

const REPLAY_ROUTE = /#\/(?:replay|game|class\/[\w-]+\/review)\/([\da-f-]{36})[^?]*(\?.*)?$/;

/** Reads a link to a replay or to a review. @param {string} address */
function parseLink(address) {
  const [, game, search] = REPLAY_ROUTE.exec(address.trim()) ?? [];
  const query = new URLSearchParams(search);
  return game ? { game, at: Number(query.get("at")) || 0, link: query.get("link") ?? undefined } : undefined;
}

export class ReplayStep {
  /** Those of the linked game; 0 until it is found. */
  seats = 0;
  #address = h("input", { required: true, autocomplete: "off", spellcheck: "false", oninput: () => this.#look() });
  #at = h("input", { type: "number", required: true, min: 0 });
  #found = h("p", { class: "small", role: "status" });

  /** Fires "change" on its element when it has looked a link up. @param {URLSearchParams} query The page's. */
  static async create(query) {
    const [step, from] = [new ReplayStep(), query.get("from")];
    if (!from) return step;
    step.#address.value = addressOf(`/replay/${from}${queryString({ at: query.get("at"), link: query.get("link") })}`);
    await step.#look();
    return step;
  }

  element = part(
    h(
      "div",
      { class: "step" },
      field(t("Link to the replay", "棋谱链接"), this.#address),
      field(t("Step", "第几步"), this.#at),
    ),
    this.#found,
  );

  get value() {
    const place = parseLink(this.#address.value);
    return place && { ...place, at: this.#at.valueAsNumber };
  }

  async #look() {
    const address = this.#address.value;
    const place = parseLink(address);
    if (!place) {
      const advice = t(
        "Open a replay at the step you want, and copy its address.",
        "打开棋谱，翻到想要的那一步，再复制网址。",
      );
      return this.#tell(advice, true);
    }
    this.#at.valueAsNumber = place.at;
    this.#tell("", false);
    try {
      /** @type {import("api").Game} */
      const game = await get(`games/${place.game}`, { link: place.link });
      const name = (await wordsFor(game.ruleset)).say("name");
      if (address !== this.#address.value) return;
      if (!game.outcome) return this.#tell(t("That game is not over yet.", "那一局还没有结束。"), true);
      this.seats = game.seats.length;
      this.#at.max = String(game.seq - 1);
      this.#tell(t(`${name}, ${game.seq} steps long.`, `${name}，共 ${game.seq} 步。`), false);
      this.element.dispatchEvent(new Event("change", { bubbles: true }));
    } catch (error) {
      if (address === this.#address.value) this.#tell(explain(error), true);
    }
  }

  /** @param {string} text @param {boolean} isFault */
  #tell(text, isFault) {
    this.#found.textContent = text;
    this.#found.classList.toggle("bad", isFault);
    this.#address.setCustomValidity(isFault ? text : "");
  }
}
