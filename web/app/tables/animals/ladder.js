// The animals in order of strength, for the rules page.

import { h, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { section } from "../reference.js";

useStyles(import.meta.url, "./ladder.css");

/** @param {import("../../core/words.js").Words} words @param {string[]} animals */
export function ladder(words, animals) {
  const rungs = animals.map((animal) => h("li", {}, h("span", {}, words.say(`animal.${animal}`))));
  return section(t("From strongest to weakest", "从强到弱"), h("ol", { class: "ladder" }, rungs));
}
