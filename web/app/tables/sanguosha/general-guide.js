// Generals with their skills, for teaching.

import { h, useStyles } from "../../core/dom.js";
import { glossary } from "../reference.js";
import { portrait, profileOf } from "./generals.js";

useStyles(import.meta.url, "./general-guide.css");

/** @param {string[]} keys @param {import("../../core/words.js").Words} words */
export function generalGuide(keys, words) {
  /** @param {string} key */
  const entry = (key) =>
    h(
      "li",
      {},
      h(
        "header",
        {},
        portrait(key),
        h("div", {}, h("h3", {}, words.say(`name.${key}`)), h("p", { class: "soft small" }, words.say(`help.${key}`))),
      ),
      glossary(words, profileOf(key, words).skills),
    );
  return h("ul", { class: "sgs-generals" }, keys.map(entry));
}
