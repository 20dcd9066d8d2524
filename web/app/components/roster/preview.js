// What the server made of a list of people, for its sender to check.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @returns {Record<string, string>} */
const commonEncodings = () => ({
  "UTF-8": "Unicode",
  GBK: t("simplified Chinese", "简体中文"),
  Big5: t("traditional Chinese", "繁体中文"),
  "UTF-16LE": "Unicode",
  "windows-1252": t("Western European", "西欧文字"),
});

/** @param {{name: string, number?: string | null}[]} people @param {string[]} notes */
export function namesAndNotes(people, notes) {
  const names = people.map(({ name, number }) =>
    h("li", {}, number && [h("span", { class: "soft" }, number), " "], h("bdi", {}, name)),
  );
  const remarks = notes.map((note) => h("li", { lang: "en" }, note));
  return [
    h("ul", { class: "found", tabindex: 0, "aria-label": t("Names found", "读到的名单") }, names),
    notes.length > 0 && h("ul", { class: "notes notice small", "aria-label": t("Notes", "提示") }, remarks),
  ];
}

/**
 * @param {string | undefined} current Undefined if the server refused the file without saying how it read it.
 * @param {string[]} likely Listed first.
 * @param {(encoding: string | undefined) => unknown} choose
 */
export function encodingChoice(current, likely, choose) {
  const scripts = commonEncodings();
  const names = new Set([...(current ? [current] : []), ...likely, ...Object.keys(scripts)]);
  const options = [...names].map((name) =>
    h("option", { value: name, selected: name === current }, name, scripts[name] && ` · ${scripts[name]}`),
  );
  const select = h(
    "select",
    { key: "encoding", onchange: () => choose(select.value || undefined) },
    h("option", { value: "" }, t("Guess", "自动识别")),
    options,
  );
  return h("label", { class: "row small" }, t("Garbled names? Change the encoding", "姓名是乱码？换一种编码"), select);
}
