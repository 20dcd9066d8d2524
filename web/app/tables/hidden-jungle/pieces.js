// Hidden Jungle's pieces, which may lie face down. A back shows the ranks that its piece can still have.

import { svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { Menagerie, blank } from "../animals/token.js";

/** @typedef {import("api").HiddenJungleAnimal} Animal @typedef {import("api").HiddenJungleIdentity} Identity */

/** From the strongest. @type {Animal[]} */
export const ANIMALS = ["elephant", "tiger", "lion", "wolf", "dog", "cat", "mouse"];

/** Such as "1,4–6". @param {number[]} ranks Ascending. */
function runs(ranks) {
  return ranks
    .filter((rank) => !ranks.includes(rank - 1))
    .map((first) => {
      const last = ranks.find((rank) => rank >= first && !ranks.includes(rank + 1));
      return last === first ? first : `${first}–${last}`;
    })
    .join(",");
}

export class Pieces extends Menagerie {
  /** @param {import("../../core/words.js").Words} words */
  constructor(words) {
    super(ANIMALS, words);
  }

  /** @param {number} side @param {Partial<Identity>} identity */
  piece(side, { animal, could_be }) {
    if (animal) return this.token(side, animal);
    if (could_be?.length === 1) return blank(side, { class: "token down deduced" }, this.marks(could_be[0]));
    if (!could_be || could_be.length === ANIMALS.length) {
      return blank(side, { class: "token down" }, svg("text", { class: "clue", "font-size": 44 }, "?"));
    }
    const ranks = could_be.map((it) => this.rank(it)).sort();
    const text = runs(ranks);
    const size = Math.min(36, 124 / text.length);
    const pips = ANIMALS.map((_, step) =>
      svg("circle", { class: "pip", cx: (step - 3) * 8.5, cy: 17, r: ranks.includes(step + 1) ? 3.6 : 1.2 }),
    );
    return blank(side, { class: "token down" }, svg("text", { class: "clue", y: -8, "font-size": size }, text), pips);
  }

  /** @param {Partial<Identity>} identity */
  describe({ animal, could_be }) {
    if (animal) return this.name(animal);
    if (!could_be || could_be.length === ANIMALS.length) return t("unknown piece", "未知棋子");
    const names = could_be.map((it) => this.name(it)).join(this.words.say("list.separator"));
    return t(`piece that can be: ${names}`, `棋子，可能是${names}`);
  }
}
