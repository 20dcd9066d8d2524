// Generals' portraits, and the choice of one.

import { h } from "../../core/dom.js";
import { generalCharacter } from "./art.js";
import { choosable } from "./controls.js";

const KINGDOMS = ["wei", "shu", "wu", "qun"];

/** @param {string} general @param {string | null | undefined} kingdom */
export function portrait(general, kingdom) {
  return h("span", { class: "portrait", "data-kingdom": kingdom, "aria-hidden": "true" }, generalCharacter(general));
}

/**
 * A view gives no kingdom or skills for a general who is not yet seated, but their help names both.
 * @param {string} general @param {import("../../core/words.js").Words} words
 */
function profile(general, words) {
  const help = words.say(`help.${general}`);
  const named = Object.entries(words.texts).filter(([key, name]) => key.startsWith("name.") && help.includes(name));
  named.sort(([, one], [, other]) => help.indexOf(one) - help.indexOf(other));
  return {
    help,
    kingdom: KINGDOMS.find((it) => help.startsWith(words.say(`kingdom.${it}`))),
    skills: named.map(([key]) => key.slice("name.".length)),
  };
}

/** @param {string} general @param {import("./context.js").Context} context */
export function candidate(general, context) {
  const { words } = context;
  const { help, kingdom, skills } = profile(general, words);
  return h(
    "button",
    { class: "piece candidate", key: general, ...choosable(general, context) },
    h("span", { class: "who" }, portrait(general, kingdom), h("strong", {}, words.say(`name.${general}`))),
    h("span", { class: "soft" }, help),
    skills.map((skill) =>
      h("span", { class: "ability" }, h("b", {}, words.say(`name.${skill}`)), " ", words.say(`help.${skill}`)),
    ),
  );
}
