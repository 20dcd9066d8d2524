// The things that can be chosen. What can be chosen now is lit, and the rest explains itself.

import { h } from "../../core/dom.js";
import { cardFace, cardName } from "./card.js";
import { valuesOf } from "./context.js";

/** @typedef {import("./context.js").Context} Context */

/** The attributes of a button for a card, a general or a suit. @param {import("api").PickValue | undefined} item @param {Context} context */
export function choosable(item, { draft, suggestion, edit }) {
  if (item === undefined) return {};
  const lit = draft?.items.includes(item);
  return {
    "data-item": item,
    "data-lit": lit,
    "data-suggested": valuesOf(suggestion, "cards", "card", "general", "generals", "suit").includes(item),
    "aria-pressed": lit && String(draft?.chosen.items.includes(item)),
    onclick: lit && edit((it) => it.toggleItem(item)),
  };
}

/** Where `item` comes, counted from 1, if the order matters and it is chosen. @param {unknown} item @param {Context} context */
export function placeOf(item, { draft }) {
  return (draft?.ordered && draft.chosen.items.findIndex((it) => it === item) + 1) || undefined;
}

/** The attributes that make an element explain a card. @param {import("./card.js").Face} card @param {Context} context */
export const explaining = (card, { words }) => ({ "data-help": card.key, "data-title": cardName(card, words) });

/**
 * @param {import("./card.js").Face} card @param {Context} context
 * @param {{label?: string, note?: string}} [more] Words to show on it, and to add to its explanation.
 */
export function cardButton(card, context, { label, note } = {}) {
  const place = placeOf(card.id, context);
  return h(
    "button",
    {
      class: "piece card",
      key: `card-${card.id}`,
      "data-note": note,
      ...explaining(card, context),
      ...choosable(card.id, context),
    },
    cardFace(card, context.words),
    label && h("span", { class: "label" }, label),
    place && h("span", { class: "place" }, place),
  );
}

/**
 * Cards that share a row, and overlap once they are too small to read.
 * @param {string} kind @param {string} label @param {HTMLElement[]} cards
 */
export function fan(kind, label, cards) {
  const style = { "--count": Math.max(1, cards.length) };
  return h("div", { class: `fan ${kind}`, key: kind, role: "group", "aria-label": label, style }, cards);
}
