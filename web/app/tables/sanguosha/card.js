// A card, drawn whole or as a chip. What it does when pressed is up to the caller.

import { h, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { cardArt, suitArt } from "./art.js";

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

/** In Latin letters. A Chinese character is as wide as two. @param {string} text */
const breadth = (text) => text.replace(/\p{Script=Han}/gu, "xx").length;

/** @param {Face} card @param {Words} words */
export function cardFace(card, words) {
  const { family, character, picture } = cardArt(card.key);
  const name = words.say(`name.${card.key}`);
  return h(
    "span",
    { class: "sgs-card", "data-family": family },
    corner(card, words),
    h("span", { class: "character", "aria-hidden": "true" }, character),
    h("span", { class: "medallion" }, picture),
    h("span", { class: "title", style: { "--letters": breadth(name) } }, name),
  );
}

export const cardBack = () => h("span", { class: "sgs-card back" });

/** @param {Face} card @param {Words} words */
export function cardChip(card, words) {
  const { family, character, picture } = cardArt(card.key);
  return h(
    "span",
    { class: "sgs-chip", "data-family": family },
    family === "horse" ? h("b", {}, character) : picture,
    h("span", { class: "title" }, words.say(`name.${card.key}`)),
    corner(card, words),
  );
}

/** @param {Face} card @param {Words} words */
export const cardName = (card, words) => (card.suit ? words.say("card", card) : words.say(`name.${card.key}`));

/** What a card in action looks like: its own suit and rank, under the name that it counts as. @param {import("api").SanguoshaPlayed} played @returns {Face} */
export const faceOf = ({ key, cards }) => ({ ...(cards.length === 1 && cards[0]), key });
