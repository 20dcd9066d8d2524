// A game's options, in words.

import { t } from "../core/i18n.js";
import { plainWords } from "../core/words.js";
import { presentationOf } from "../tables/presentation.js";

/** @typedef {(part: string) => string} Namer */

/** @param {unknown} value @param {Namer} name @returns {string} */
function wordValue(value, name) {
  if (typeof value === "string") return name(value);
  if (typeof value === "boolean") return value ? t("yes", "是") : t("no", "否");
  if (Array.isArray(value)) return value.map((item) => wordValue(item, name)).join(t(", ", "、")) || t("none", "无");
  if (typeof value !== "object" || value === null) return String(value);
  const parts = Object.entries(value).map(([part, held]) => `${name(part)} ${wordValue(held, name)}`);
  return parts.join(t("; ", "；"));
}

/**
 * One line for each option that has a value, unless that follows from the mode and the packs.
 * @param {{ruleset: string, options: object}} game @param {import("../core/words.js").Words} words
 * @param {string[]} [names] By default, all.
 */
export function optionTerms({ ruleset, options }, words, names = Object.keys(options)) {
  const labels = presentationOf(ruleset).optionLabels(words);
  const given = Object.entries(options).filter(
    ([key, value]) => names.includes(key) && value !== null && !labels[key]?.isUsualIn?.(options, value),
  );
  return given.map(([key, value]) => {
    const { label, noun = label, name = plainWords } = labels[key] ?? { label: words.field(key) };
    return noun + t(": ", "：") + wordValue(value, name);
  });
}
