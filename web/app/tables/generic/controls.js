// The buttons that make a move, worded with the catalogue's sentences.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { isList } from "./draft.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Value} Value
 * @typedef {object} Context
 * @property {import("../../core/words.js").Words} words
 * @property {(move: import("api").OfferedMove) => void} play
 * @property {() => void} changed Called when a draft has.
 */

/** @param {Draft[]} drafts @param {Context} context */
export function moveControls(drafts, context) {
  const ready = drafts.filter(({ questions }) => questions.length === 0);
  const open = drafts.filter(({ questions }) => questions.length > 0);
  const look = drafts.length === 1 ? "button primary" : "button";
  const buttons = ready.map((draft) => playButton(draft, look, context));
  return [
    open.map((draft) => (takesOneTap(draft) ? oneTapChoice(draft, context) : form(draft, context))),
    buttons.length > 0 && h("div", { class: "row", key: "ready" }, buttons),
  ];
}

/** @param {Draft} draft */
const takesOneTap = ({ questions, picks }) => questions.length === 1 && !isList(picks[questions[0]]);

/** @param {Draft} draft @param {string} look @param {Context} context */
function playButton({ move, sketch }, look, { words, play }) {
  return h("button", { class: look, disabled: !move, onclick: move && (() => play(move)) }, words.move(sketch));
}

/** With only one value to choose, choosing it plays the move. @param {Draft} draft @param {Context} context */
function oneTapChoice({ questions, picks, sketch }, { words, play }) {
  const { field, from } = picks[questions[0]];
  /** @param {Value} value */
  const button = (value) => {
    const move = { ...sketch, [field]: value };
    const label = words.valueIn(move, field);
    const sentence = words.move(move);
    const name = sentence.includes(label) ? sentence : t(`${sentence}: ${label}`, `${sentence}：${label}`);
    return h("button", { class: "button", "aria-label": name, onclick: () => play(move) }, label);
  };
  return h("fieldset", { class: "offer" }, h("legend", {}, words.move(sketch)), valueList(from.map(button)));
}

/** Values to choose, and then a button that reads as the move will. @param {Draft} draft @param {Context} context */
function form(draft, context) {
  const pickers = draft.questions.map((place) => picker(draft, place, context));
  return h("div", { class: "offer stack" }, pickers, playButton(draft, "button primary", context));
}

/** @param {Draft} draft @param {number} place @param {Context} context */
function picker(draft, place, { words, changed }) {
  const pick = draft.picks[place];
  const chosen = draft.chosen(place);
  const available = draft.available(place);
  /** @param {Value} value */
  const button = (value) => {
    const onclick = () => {
      draft.toggle(place, value);
      changed();
    };
    const isChosen = chosen.includes(value);
    return h(
      "button",
      { class: "button", "aria-pressed": String(isChosen), disabled: !available.includes(value), onclick },
      words.valueIn({ ...draft.sketch, [pick.field]: value }, pick.field),
      pick.ordered && isChosen && h("span", { class: "order" }, chosen.indexOf(value) + 1),
    );
  };
  const advice = isList(pick) && h("span", { class: "soft" }, " · ", howMany(pick));
  return h("fieldset", {}, h("legend", {}, words.field(pick.field), advice), valueList(pick.from.map(button)));
}

/** @param {HTMLElement[]} buttons */
const valueList = (buttons) => h("div", { class: "values" }, buttons);

/** @param {import("api").Pick} pick */
function howMany({ min, max, ordered }) {
  let count = t(`${min} to ${max}`, ` ${min} 至 ${max} 个`);
  if (min === max) count = t(`${min}`, ` ${min} 个`);
  else if (min === 0) count = t(`up to ${max}`, `至多 ${max} 个`);
  return ordered ? t(`choose ${count}, in order`, `按顺序选${count}`) : t(`choose ${count}`, `选${count}`);
}
