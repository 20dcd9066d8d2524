// Putting a wrong guess right: the encoding, the sheet and the columns.

import { field, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/**
 * @typedef {import("api").RosterImport} Found
 * @typedef {object} Choices The server guesses whatever is missing.
 * @property {string} [encoding]
 * @property {string} [sheet]
 * @property {string} [name_column]
 * @property {string} [surname_column]
 * @property {string} [number_column]
 * @property {Record<string, boolean>} [ticks] By cell.
 * @typedef {(change: (old: Choices) => Choices) => unknown} Choose
 */

const NONE = "none";

/** @returns {Record<string, string>} */
const commonEncodings = () => ({
  "UTF-8": "Unicode",
  GBK: t("simplified Chinese", "简体中文"),
  Big5: t("traditional Chinese", "繁体中文"),
  "UTF-16LE": "Unicode",
  "windows-1250": t("Central European", "中欧文字"),
  "windows-1251": t("Cyrillic", "西里尔文"),
  "windows-1252": t("Western European", "西欧文字"),
  "windows-1254": t("Turkish", "土耳其文"),
  Shift_JIS: t("Japanese", "日文"),
  "EUC-KR": t("Korean", "韩文"),
});

/** @param {Choices} choices */
export function asQuery({ ticks = {}, ...others }) {
  /** @param {boolean} ticked */
  const cells = (ticked) => Object.keys(ticks).filter((cell) => ticks[cell] === ticked);
  return { ...others, skip: cells(false).join() || undefined, keep: cells(true).join() || undefined };
}

/**
 * @param {string} key @param {string} label @param {string[][]} options Each a value and its text.
 * @param {string} current @param {(value: string) => unknown} choose
 */
function menu(key, label, options, current, choose) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === current }, text));
  const select = h("select", { key, onchange: () => choose(select.value) }, items);
  return field(label, select);
}

/** @param {Found} found @param {Choose} choose */
export function encodingMenu({ encoding, encodings }, choose) {
  if (!encoding) return undefined;
  const scripts = commonEncodings();
  const options = encodings.map((name) => [name, scripts[name] ? `${name} · ${scripts[name]}` : name]);
  const label = t("Garbled names? Change the encoding", "姓名是乱码？换一种编码");
  return menu("encoding", label, options, encoding, (chosen) => choose((old) => ({ ...old, encoding: chosen })));
}

/** @param {Found} found @param {Choose} choose */
export function sheetMenu({ sheet, sheets }, choose) {
  if (sheets.length < 2) return undefined;
  const options = sheets.map((name) => [name, name]);
  // Another sheet has other columns and rows, so the other choices are forgotten.
  return menu("sheet", t("Sheet", "工作表"), options, sheet ?? "", (chosen) => choose(() => ({ sheet: chosen })));
}

/** @param {Found} found @param {Choose} choose */
export function columnMenus(found, choose) {
  if (found.columns.length < 2) return [];
  const columns = found.columns.map(({ letters, label }) => [letters, `${letters} · ${label}`]);
  const optional = [[NONE, t("None", "无")], ...columns];
  const required = found.name_column ? columns : [["", t("Choose…", "请选择…")], ...columns];
  const name = found.name_column ?? "";
  const surname = found.surname_column ?? NONE;
  const number = found.number_column ?? NONE;
  /** @param {Choices} changed */
  const set = (changed) => choose((old) => ({ ...old, ...changed }));
  return [
    menu("name", t("Column of names", "姓名列"), required, name, (chosen) =>
      set({ name_column: chosen, surname_column: surname === chosen ? NONE : surname, ticks: {} }),
    ),
    menu("surname", t("Column of surnames, if separate", "姓氏列（如单列）"), optional, surname, (chosen) =>
      set({ surname_column: chosen }),
    ),
    menu("number", t("Column of numbers", "学号列"), optional, number, (chosen) => set({ number_column: chosen })),
  ];
}
