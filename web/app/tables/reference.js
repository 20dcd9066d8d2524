// What the reference under a game's rules is built with. The rules page has the styles.

import { h } from "../core/dom.js";

/** @typedef {import("../core/words.js").Words} Words */

/** Whatever the catalogue has a `help.KEY` for. @param {Words} words */
export function helpKeys(words) {
  const keys = Object.keys(words.texts).filter((key) => key.startsWith("help."));
  return keys.map((key) => key.slice("help.".length));
}

/** @param {string} title @param {import("../core/dom.js").Child} content */
export const section = (title, content) => h("section", { class: "stack" }, h("h2", {}, title), content);

/** @param {Words} words @param {string[]} keys @param {(key: string) => string} name */
export function glossary(words, keys, name = (key) => words.say(`name.${key}`)) {
  return h(
    "dl",
    {},
    keys.map((key) => h("div", {}, h("dt", {}, name(key)), h("dd", {}, words.say(`help.${key}`)))),
  );
}
