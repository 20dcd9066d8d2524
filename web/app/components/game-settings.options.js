// A form for a ruleset's options, built from their JSON Schema. The server judges the values.

import { field, h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { plainWords } from "../core/words.js";
import { presentationOf } from "../tables/presentation.js";

/**
 * @typedef {object} Schema The part of JSON Schema that options use.
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {Schema[]} [oneOf]
 * @property {string[]} [enum]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @typedef {import("../tables/presentation.js").OptionLabel} Wording
 * @typedef {{element: HTMLElement, read: () => unknown}} Control `read` gives undefined for an empty box.
 * @typedef {{practice: boolean, seats?: number}} Circumstances
 * @typedef {import("../tables/presentation.js").Variant} Variant
 */

/** Null only ever means "the default". @param {Schema} schema */
const withoutNull = (schema) => schema.oneOf?.find(({ type }) => type !== "null") ?? schema;

/** @type {(schema: Schema | undefined, type: string) => boolean} */
const is = (schema, type) => [schema?.type].flat().includes(type);

/** @type {(title: string, ...content: import("../core/dom.js").Child[]) => HTMLElement} */
const folded = (title, ...content) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, ...content));

/** @param {Wording} wording @param {boolean} checked @returns {Control} */
function checkbox({ label, hint }, checked) {
  const box = h("input", { type: "checkbox", checked });
  const words = hint ? h("span", {}, label, " ", h("span", { class: "soft small" }, hint)) : label;
  return { element: h("label", { class: "check" }, box, words), read: () => box.checked };
}

/** @param {Wording} wording @param {unknown} initial @returns {Control} */
function text({ label, hint }, initial) {
  const input = h("input", { autocomplete: "off", value: initial });
  return { element: field(label, input, hint), read: () => input.value || undefined };
}

/** @param {Schema} schema @param {Wording} wording @param {unknown} initial @returns {Control} */
function integer({ minimum: min, maximum: max }, { label, hint }, initial) {
  const input = h("input", { type: "number", min, max, value: initial });
  const range = max !== undefined && min !== undefined ? t(`${min} to ${max}`, `${min} 至 ${max}`) : undefined;
  return { element: field(label, input, hint ?? range), read: () => (input.value ? input.valueAsNumber : undefined) };
}

/** @param {Wording} wording @param {unknown} initial @returns {Control} */
function integers({ label, hint }, initial) {
  const listed = Array.isArray(initial);
  const title = t("Whole numbers, with commas between", "用逗号分隔的整数");
  const input = h("input", { pattern: "[\\d\\s,，、]*", title, value: listed && initial.join(", ") });
  const read = () => input.value.match(/\d+/g)?.map(Number) ?? (listed ? [] : undefined);
  return { element: field(label, input, hint), read };
}

/** @param {string[]} values @param {Wording} wording @param {unknown} initial @returns {Control} */
function oneOf(values, { label, hint, name = plainWords }, initial) {
  const select = h(
    "select",
    {},
    values.map((value) => h("option", { value, selected: value === initial }, name(value))),
  );
  return { element: field(label, select, hint), read: () => select.value };
}

/** @param {string[]} values @param {Wording} wording @param {unknown} initial @returns {Control} */
function someOf(values, { label, hint, name = plainWords }, initial) {
  const boxes = values.map((value) =>
    checkbox({ label: name(value) }, Array.isArray(initial) && initial.includes(value)),
  );
  const list = h(
    "div",
    { class: "choices" },
    boxes.map((box) => box.element),
  );
  return {
    element: folded(label, hint && h("p", { class: "soft small" }, hint), list),
    read: () => values.filter((_, place) => boxes[place].read()),
  };
}

/** @param {Record<string, Schema>} fields @param {Wording} wording @param {unknown} initial @returns {Control} */
function group(fields, { label, hint, name = plainWords }, initial) {
  const parts = Object.entries(fields).map(([key, schema]) => ({
    key,
    ...control(withoutNull(schema), { label: name(key) }, Object(initial)[key]),
  }));
  const list = h(
    "div",
    { class: "fields parts" },
    parts.map((part) => part.element),
  );
  return {
    element: folded(label, hint && h("p", { class: "soft small" }, hint), list),
    read: () => Object.fromEntries(parts.map(({ key, read }) => [key, read()])),
  };
}

/** @param {Wording} wording @param {unknown} [initial] @returns {Control} */
function json({ label, hint }, initial) {
  const read = () => (box.value.trim() ? JSON.parse(box.value) : undefined);
  const oninput = () => {
    try {
      read();
      box.setCustomValidity("");
    } catch {
      box.setCustomValidity(t("This is not valid JSON.", "这不是有效的 JSON。"));
    }
  };
  const box = h("textarea", { rows: 4, spellcheck: "false", autocapitalize: "off", oninput }, JSON.stringify(initial));
  return { element: folded(t("Advanced", "高级"), field(label, box, hint)), read };
}

/** @param {Schema} schema @param {Wording} wording @param {unknown} usual @param {unknown} [given] @returns {Control} */
function control(schema, wording, usual, given) {
  const initial = given ?? usual;
  if (is(schema, "boolean")) return checkbox(wording, initial === true);
  if (is(schema, "integer")) return integer(schema, wording, initial);
  if (schema.enum) return oneOf(schema.enum, wording, initial);
  if (is(schema, "string")) return text(wording, initial);
  if (schema.items?.enum) return someOf(schema.items.enum, wording, initial);
  if (is(schema.items, "integer")) return integers(wording, initial);
  return schema.properties ? group(schema.properties, wording, initial) : json(wording, given);
}

/** Every game's `setup` means the same. @returns {Wording} */
const setupWording = () => ({
  label: t("Starting position, as JSON", "起始局面（JSON）"),
  hint: t(
    "The API's options.setup. Leave it empty for an ordinary start.",
    "即 API 的 options.setup。留空则正常开局。",
  ),
});

/**
 * A list whose values depend on the variant. What the user has added or taken out stays so when that changes.
 * @param {string[]} all @param {Wording} wording @param {NonNullable<Wording["valuesIn"]>} valuesIn
 * @param {string[] | undefined} given @returns {Control & {vary: (variant: Variant) => void}} It reads as undefined while it is the usual one.
 */
function varyingList(all, wording, valuesIn, given) {
  const element = h("div");
  /** @type {{offered: string[], usual: string[], read: () => string[]} | undefined} */
  let shown;
  return {
    element,
    vary(variant) {
      const { offered, usual } = valuesIn(variant, all);
      if (JSON.stringify([offered, usual]) === JSON.stringify([shown?.offered, shown?.usual])) return;
      const before = shown?.read() ?? given ?? usual;
      const usualBefore = shown?.usual ?? usual;
      const isTicked = (/** @type {string} */ value) =>
        before.includes(value) === usualBefore.includes(value) ? usual.includes(value) : before.includes(value);
      const list = someOf(offered, wording, offered.filter(isTicked));
      list.element.toggleAttribute("open", Boolean(element.querySelector("[open]")));
      redraw(element, list.element);
      shown = { offered, usual, read: () => /** @type {string[]} */ (list.read()) };
    },
    read: () => (shown?.read().join() === shown?.usual.join() ? undefined : shown?.read()),
  };
}

/**
 * All but the mode and the packs of a game that has those.
 * @param {import("./game-settings.js").Ruleset} ruleset @param {import("../core/words.js").Words} words
 * @param {object} [chosen] Options to begin with, in place of the defaults.
 */
export function optionsForm({ id, options, default_options }, words, chosen) {
  /** @type {Record<string, Wording>} */
  const known = { ...presentationOf(id).optionLabels(words), setup: setupWording() };
  const schemas = /** @type {Record<string, Schema>} */ (options.properties ?? {});
  const knownFirst = new Set([...Object.keys(known), ...Object.keys(schemas)]);
  const chosenApart = presentationOf(id).modes(words).length ? ["mode", "packs"] : [];
  const keys = [...knownFirst].filter((key) => key in schemas && !chosenApart.includes(key));
  const rows = keys.map((key) => {
    const schema = withoutNull(schemas[key]);
    const wording = known[key] ?? { label: words.field(key), hint: schemas[key].description ?? schema.description };
    if (wording.valuesIn) {
      const { element, read, vary } = varyingList(
        schema.items?.enum ?? [],
        wording,
        wording.valuesIn,
        Object(chosen)[key],
      );
      return { key, wording, read, vary, holder: h("fieldset", {}, element) };
    }
    /** @param {unknown} [value] */
    const make = (value) =>
      key === "setup" ? json(wording) : control(schema, wording, Object(default_options)[key], value);
    const { element, read } = make(Object(chosen)[key]);
    return { key, wording, read, untouched: JSON.stringify(make().read()), holder: h("fieldset", {}, element) };
  });
  const element = h(
    "fieldset",
    {},
    h("legend", {}, h("h2", {}, t("Options", "规则选项"))),
    h(
      "div",
      { class: "fields options" },
      rows.map((row) => row.holder),
    ),
  );
  return {
    element,
    /** @param {Circumstances} circumstances @param {Variant} variant */
    suit({ practice, seats }, variant) {
      for (const { key, wording, holder, vary } of rows) {
        const fitsSeats = !seats || !wording.seats || wording.seats === seats;
        const fitsMode = !wording.mode || wording.mode === variant.mode;
        const applies = key === "setup" ? practice : fitsSeats && fitsMode;
        vary?.(variant);
        holder.hidden = holder.disabled = !applies;
      }
      element.hidden = rows.every(({ holder }) => holder.hidden);
    },
    /** Only what was changed. */
    read() {
      const given = rows.filter(({ holder }) => !holder.disabled).map((row) => ({ ...row, value: row.read() }));
      const changed = given.filter(
        ({ value, untouched }) => value !== undefined && JSON.stringify(value) !== untouched,
      );
      return Object.fromEntries(changed.map(({ key, value }) => [key, value]));
    },
  };
}
