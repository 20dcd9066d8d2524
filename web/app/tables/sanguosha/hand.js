// The near seat's hand, and the cards on offer from elsewhere.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { suitArt } from "./art/suits.js";
import { cardFace, faceDown, suitName } from "./card.js";
import { cardsBefore, cardsOnOffer } from "./context.js";
import { cardButton, choosable, fan } from "./pieces.js";

/**
 * @typedef {import("./context.js").Context} Context
 * @typedef {import("./context.js").Card} Card
 */

/** @param {Card} card @param {import("./context.js").Question} question @param {Context} context */
function reasonAgainst(card, question, { view, words, draft }) {
  const name = (/** @type {string} */ key) => words.say(`name.${key}`);
  const only = (/** @type {string[]} */ keys) => {
    const names = keys.map(name).join(t(" or ", "或"));
    return t(`You are asked for a ${names}, and this is not one.`, `现在需要的是${names}，这张牌不是。`);
  };
  if (draft?.skill) return t(`${name(draft.skill)} cannot use this card.`, `${name(draft.skill)}不能用这张牌。`);
  const why = view.unusable?.find((it) => it.card === card.id)?.why;
  if (why) return words.say(`unusable.${why}`);
  if (question.kind === "respond" && card.key !== question.wanted) return only([question.wanted]);
  if (question.kind === "rescue") return only(question.remedies ?? ["peach"]);
  if (question.kind === "negate") return only(["negate"]);
  if (question.kind === "play") return t("It cannot be used as itself now.", "现在不能直接使用。");
  return t("It is no answer to this question.", "这张牌不能用来回应当前的询问。");
}

/** Why a hand card is not lit. @param {Card} card @param {Context} context */
function whyNot(card, context) {
  const { question, draft, words, position, me } = context;
  if (me === undefined || position.outcome || draft?.items.includes(card.id)) return undefined;
  if (!question || !draft) return t("Nothing is being asked of you just now.", "现在没有轮到你出牌。");
  const skills = draft.skillsFor(card.id).map((skill) => words.say(`name.${skill}`));
  const through = skills.join(t(" or ", "或"));
  const otherWay = through && t(` ${through} can still use it.`, `${through}仍可以用这张牌。`);
  return reasonAgainst(card, question, context) + otherWay;
}

/** Where a card on offer lies. @param {Card} card @param {Context} context */
function whereabouts({ id }, { view, words, near }) {
  const isIt = (/** @type {Card} */ card) => card.id === id;
  const owner = view.seats.find((seat) => cardsBefore(seat).some(isIt));
  if (!owner) return undefined;
  if (owner.seat !== near) return words.seat(owner.seat);
  if (owner.pile?.cards.some(isIt)) return words.say(`name.${owner.pile.name}`);
  return owner.equipment.some(isIt) ? t("Equipped", "装备区") : t("To judge", "判定区");
}

/** @param {Context} context */
const offeredCards = (context) =>
  cardsOnOffer(context).map((card) => cardButton(card, context, { label: whereabouts(card, context) }));

/** Cards on offer lie on the felt, unless they would hide the targets or they go with hand cards. @param {Context} context */
function liesByTheHand({ draft, view, near }) {
  return !draft || draft.takesSeats || view.seats[near].hand.some(({ id }) => draft.items.includes(id));
}

/** @param {string} key @param {Context} context */
function nameButton(key, { draft, words, edit }) {
  const attributes = { "data-help": key, "data-lit": true, "aria-pressed": String(draft?.name === key) };
  return h(
    "button",
    { class: "piece card", key: `name-${key}`, ...attributes, onclick: edit((it) => it.toggleName(key)) },
    cardFace({ key }, words),
  );
}

/** @param {import("api").SanguoshaSuit} suit @param {Context} context */
function suitButton(suit, context) {
  return h(
    "button",
    { class: "piece card", key: suit, ...choosable(suit, context) },
    h("span", { class: `sgs-card suit ${suit}` }, suitArt(suit), h("span", { class: "title" }, suitName(suit))),
  );
}

/** @param {import("./context.js").Move} move @param {Context} context */
function blindButton(move, { question, send }) {
  const mayLook = question?.kind === "pick" && question.may_look;
  return h(
    "button",
    { class: "piece card", key: "blind", "data-lit": true, onclick: () => send(move) },
    faceDown(),
    h("span", { class: "label whole" }, mayLook ? t("Look at the hand", "观看手牌") : t("From the hand", "盲选手牌")),
  );
}

/** @param {import("./draft.js").Draft} draft @param {Context} context */
function spreadOut(draft, context) {
  if (draft.needsName) return draft.names.map((key) => nameButton(key, context));
  const suits = /** @type {import("api").SanguoshaSuit[]} */ (draft.itemField === "suit" ? draft.items : []);
  return [
    ...draft.outright.filter(({ type }) => type === "pick_from_hand").map((move) => blindButton(move, context)),
    ...suits.map((suit) => suitButton(suit, context)),
    ...(liesByTheHand(context) ? [] : offeredCards(context)),
  ];
}

/** What is on offer on the felt. @param {Context} context */
export function tray(context) {
  const pieces = context.draft ? spreadOut(context.draft, context) : [];
  const attributes = { class: "tray", key: "tray", role: "group", "aria-label": t("On offer", "可选的牌") };
  return pieces.length > 0 && h("div", { ...attributes, style: { "--count": pieces.length } }, pieces);
}

/** @param {Context} context */
export function hand(context) {
  const { view, near, draft } = context;
  const { hand, hand_size } = view.seats[near];
  const picked = view.contest?.picks.map(({ id }) => id) ?? [];
  const held = (/** @type {Card} */ card) =>
    cardButton(card, context, {
      note: whyNot(card, context),
      label: picked.includes(card.id) ? t("Picked", "已选") : "",
    });
  const cards = [
    ...(draft?.name ? [nameButton(draft.name, context)] : []),
    ...(liesByTheHand(context) ? offeredCards(context) : []),
    ...hand.map(held),
    ...Array.from({ length: hand_size - hand.length }, () => h("span", { class: "card" }, faceDown())),
  ];
  return fan(
    "hand",
    t("Hand", "手牌"),
    cards.length ? cards : [h("p", { class: "soft small" }, t("No cards in hand", "没有手牌"))],
  );
}
