// A card, drawn whole or as a chip. What it does when pressed is up to the caller.

import { h, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { suitArt } from "./art/suits.js";
import { cardBack, cardPicture } from "./art/cards.js";
import { familyOf, strideOf } from "./families.js";

useStyles(import.meta.url, "./card.css");

/**
 * @typedef {import("../../core/words.js").Words} Words
 * @typedef {{key: string} & Partial<Omit<import("api").SanguoshaCard, "key">>} Face One card, or just a kind of card.
 */

/** @param {import("api").SanguoshaSuit} suit */
export function suitName(suit) {
  return {
    spade: t("Spades", "黑桃"),
    heart: t("Hearts", "红桃"),
    club: t("Clubs", "梅花"),
    diamond: t("Diamonds", "方块"),
  }[suit];
}

/** @param {Face} card @param {Words} words */
function corner({ suit, rank }, words) {
  return (
    suit &&
    h(
      "span",
      { class: `corner ${suit}` },
      suitArt(suit),
      h("span", { class: "unseen" }, suitName(suit)),
      words.say(`rank.${rank}`),
    )
  );
}

/** A name that may wrap is set as small as a word of this length, so that both lines fit. */
const LEAST_FOR_TWO_LINES = 9;

/** The longest run that cannot be broken, in Latin letters. A Chinese character is as wide as one and a half. @param {string} name */
export function breadth(name) {
  const widthOf = (/** @type {string} */ word) => word.length + 0.55 * (word.match(/\p{Script=Han}/gu)?.length ?? 0);
  const words = name.split(" ");
  return Math.max(words.length > 1 ? LEAST_FOR_TWO_LINES : 0, name.length / 1.6, ...words.map(widthOf));
}

/** @param {Face} card @param {Words} words */
export function cardFace(card, words) {
  const name = words.say(`name.${card.key}`);
  const stride = strideOf(card.key);
  return h(
    "span",
    { class: "sgs-card", "data-family": familyOf(card.key) },
    h("span", { class: "picture" }, cardPicture(card.key)),
    corner(card, words),
    stride && h("b", { class: "stride" }, stride),
    h("span", { class: "title", style: { "--letters": breadth(name) } }, name),
  );
}

export const faceDown = () => h("span", { class: "sgs-card back" }, cardBack());

/** @param {Face} card @param {Words} words @param {import("../../core/dom.js").Attributes} [attributes] */
export function cardChip(card, words, attributes) {
  return h(
    "span",
    { class: "sgs-chip", "data-family": familyOf(card.key), ...attributes },
    h("b", { class: "picture" }, strideOf(card.key) ?? cardPicture(card.key)),
    h("span", { class: "title" }, words.say(`name.${card.key}`)),
    corner(card, words),
  );
}

/** @param {Face} card @param {Words} words */
export const cardName = (card, words) => (card.suit ? words.say("card", card) : words.say(`name.${card.key}`));

/** What a card in action looks like: its own suit and rank, under the name that it counts as. @param {import("api").SanguoshaPlayed} played @returns {Face} */
export const faceOf = ({ key, cards }) => ({ ...(cards.length === 1 && cards[0]), key });
