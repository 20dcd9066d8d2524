// Everything on the table that can be pressed. What can be chosen is lit; the rest explains itself.

import { h } from "../../core/dom.js";
import { cardChip, cardFace, cardName } from "./card.js";
import { valuesOf } from "./context.js";

/** @typedef {import("./context.js").Context} Context */

/** The attributes of a button for a card, a general or a suit. @param {import("api").PickValue | undefined} item @param {Context} context */
export function choosable(item, { draft, suggestion, edit }) {
  if (item === undefined) return {};
  const lit = draft?.items.includes(item);
  return {
    "data-item": item,
    "data-lit": lit,
    "data-suggested": valuesOf(suggestion, "cards", "card", "general").includes(item),
    "aria-pressed": lit && String(draft?.chosen.items.includes(item)),
    onclick: lit && edit((it) => it.toggleItem(item)),
  };
}

/** @param {import("./card.js").Face} card @param {string} zone @param {Context} context */
function cardAttributes(card, zone, context) {
  return {
    key: `${zone}-${card.id}`,
    "data-help": card.key,
    "data-title": cardName(card, context.words),

    ...choosable(card.id, context),
  };
}

/** @param {import("./card.js").Face} card @param {string} zone @param {Context} context */
export function cardButton(card, zone, context) {
  const place = context.draft?.ordered ? context.draft.chosen.items.indexOf(card.id ?? -1) + 1 : 0;
  return h(
    "button",
    { class: "piece card", ...cardAttributes(card, zone, context) },
    cardFace(card, context.words),
    place > 0 && h("span", { class: "place" }, place),
  );
}

/** @param {import("./card.js").Face} card @param {string} zone @param {Context} context */
export function chipButton(card, zone, context) {
  return h("button", { class: "piece chip", ...cardAttributes(card, zone, context) }, cardChip(card, context.words));
}
