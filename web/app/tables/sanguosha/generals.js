// Generals' portraits, and what the catalogue says of each.

import { h } from "../../core/dom.js";
import { generalEmblem } from "./art/generals.js";

/** @typedef {import("../../core/words.js").Words} Words */

const KINGDOMS = ["wei", "shu", "wu", "qun"];

/** @param {string | null} general */
export const portrait = (general) => h("span", { class: "portrait" }, generalEmblem(general));

/** By catalogue. @type {WeakMap<object, Map<string, string>>} */
const indexes = new WeakMap();

/** The key of each thing that has a name. @param {Words} words */
function keysByName({ texts }) {
  const names = () => Object.entries(texts).filter(([key]) => key.startsWith("name."));
  const index = indexes.get(texts) ?? new Map(names().map(([key, name]) => [name, key.slice("name.".length)]));
  indexes.set(texts, index);
  return index;
}

/**
 * A view gives no kingdom or skills for a general who is not seated, but their help names both.
 * @param {string} general @param {Words} words
 */
export function profileOf(general, words) {
  const terms = words.say(`help.${general}`).split(/\s*[,.:()，。：、（）]\s*/);
  return {
    kingdom: KINGDOMS.find((it) => words.say(`kingdom.${it}`) === terms[0]),
    skills: terms.flatMap((term) => keysByName(words).get(term) ?? []),
  };
}
