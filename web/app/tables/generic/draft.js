// A move that is being put together from a prompt's offers.

import { groupBy } from "../../core/group-by.js";
import { UNCHOSEN } from "../../core/words.js";

/**
 * @typedef {import("api").Offer} Offer
 * @typedef {import("api").Pick} Pick
 * @typedef {import("api").PickValue} Value
 */

/** @param {Pick} pick */
export const isList = (pick) => pick.max !== undefined;

/**
 * Offers that differ only in single values are one choice to a player: "bid four fives or sixes" and "bid five of
 * anything" are both "bid a count and a face". So they share a draft.
 * @param {Offer[]} offers
 */
export function draftsFor(offers) {
  const families = groupBy(offers.map(withValuesAsPicks), familyOf);
  return [...families.values()].map((family) => new Draft(family));
}

/** The same moves, with each single value in the offer's `move` turned into a pick of one. @param {Offer} offer */
function withValuesAsPicks(offer) {
  if (offer.picks.some(isList)) return offer;
  const { type, ...fields } = offer.move;
  /** @type {Offer} */
  const spread = { move: /** @type {Offer["move"]} */ ({ type }), picks: [] };
  for (const [field, value] of Object.entries(fields)) {
    if (offer.picks.some((pick) => pick.field === field)) continue;
    if (typeof value === "string" || typeof value === "number") spread.picks.push({ field, from: [value] });
    else spread.move[field] = value;
  }
  spread.picks.push(...offer.picks);
  return spread;
}

/** An offer with a list to pick stands alone. @param {Offer} offer */
function familyOf(offer) {
  if (offer.picks.some(isList)) return offer;
  return JSON.stringify([offer.move, offer.picks.map(({ field }) => field)]);
}

export class Draft {
  #offers;
  /** For each pick, the values chosen, in the order of choosing. @type {Value[][]} */
  #chosen;

  /** @param {Offer[]} offers They have the same `move`, and picks of the same fields in the same order. */
  constructor(offers) {
    this.#offers = offers;
    /** Each has every value that any of the offers allows. */
    this.picks = offers[0].picks.map((pick, place) => ({ ...pick, from: valuesAt(offers, place) }));
    this.#chosen = this.picks.map(() => []);
    this.#settle();
  }

  /** The places of the picks that leave the player a choice. */
  get questions() {
    return [...this.picks.keys()].filter((place) => !isForced(this.picks[place]));
  }

  /** The move so far, for its sentence. */
  get sketch() {
    const fields = this.picks.map((pick, place) => {
      const chosen = this.#chosen[place];
      if (!chosen.length && !this.#isAnswered(place)) return [pick.field, UNCHOSEN];
      return [pick.field, isList(pick) ? chosen : chosen[0]];
    });
    return /** @type {Offer["move"]} */ ({ ...this.#offers[0].move, ...Object.fromEntries(fields) });
  }

  /** Undefined until it is complete, and then legal. */
  get move() {
    return this.picks.every((_, place) => this.#isAnswered(place)) ? this.sketch : undefined;
  }

  /** @param {number} place */
  chosen(place) {
    return this.#chosen[place];
  }

  /** A pick is narrowed by the picks before it, never by those after, so there is no dead end. @param {number} place */
  available(place) {
    const pick = this.picks[place];
    const isFull = isList(pick) && this.#chosen[place].length === pick.max;
    if (isFull) return this.#chosen[place];
    const earlier = this.#chosen.slice(0, place);
    /** @param {Offer} offer */
    const agrees = ({ picks }) => earlier.every((chosen, at) => chosen.every((it) => picks[at].from.includes(it)));
    return valuesAt(this.#offers.filter(agrees), place);
  }

  /** Chooses a value, or takes it back. @param {number} place @param {Value} value */
  toggle(place, value) {
    const chosen = this.#chosen[place];
    if (chosen.includes(value)) this.#chosen[place] = chosen.filter((it) => it !== value);
    else this.#chosen[place] = isList(this.picks[place]) ? [...chosen, value] : [value];
    this.#settle();
  }

  /** Makes the choices that are forced, and drops those that an earlier one has ruled out. */
  #settle() {
    for (const [place, pick] of this.picks.entries()) {
      const available = this.available(place);
      this.#chosen[place] = isForced(pick) ? pick.from : this.#chosen[place].filter((it) => available.includes(it));
    }
  }

  /** @param {number} place */
  #isAnswered(place) {
    return this.#chosen[place].length >= (this.picks[place].min ?? 1);
  }
}

/** Whether there is only one way to answer. @param {Pick} pick */
function isForced({ from, min = 1, ordered }) {
  return from.length === min && (!ordered || min <= 1);
}

/** Numbers are in order, and anything else is as it was offered. @param {Offer[]} offers @param {number} place */
function valuesAt(offers, place) {
  const values = [...new Set(offers.flatMap(({ picks }) => picks[place].from))];
  return values.every((value) => typeof value === "number") ? values.sort((one, other) => one - other) : values;
}
