// Cards beside their explanations, for teaching.

import { h } from "../../core/dom.js";
import { cardFace } from "./card.js";

/** @param {string[]} keys @param {import("../../core/words.js").Words} words @returns {HTMLElement} */
export function cardGuide(keys, words) {
  /** @param {string} key */
  const entry = (key) => {
    const face = cardFace({ key }, words);
    face.ariaHidden = "true";
    const text = [h("strong", {}, words.say(`name.${key}`)), h("p", { class: "small" }, words.say(`help.${key}`))];
    return h("li", {}, face, h("div", {}, text));
  };
  return h("ul", { class: "sgs-guide" }, keys.map(entry));
}
