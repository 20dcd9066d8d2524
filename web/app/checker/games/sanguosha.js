// Sanguosha: the roles, the offers of generals, and what each happening does to the cards.

import { demand, demandWellFormed } from "../findings.js";
import { isSame } from "../hashes.js";
import { range } from "../luck.js";
import { CardsLuck, without } from "./sanguosha-cards.js";
import { DECK, DELAYED_TRICKS, EQUIPMENT, GENERALS, LORDS, rolesToDeal } from "./sanguosha-deck.js";

/**
 * @typedef {import("../record.js").Tagged} Happening
 * @typedef {import("../luck.js").Tally} Tally
 */

const FROM_THE_TOP = ["drew", "revealed", "judgement_turned", "peeked"];
/** Only these can be used while another card is in play. */
const ANSWERS = ["slash", "peach", "negate"];

/** The ids of its cards. @param {Happening} happening @returns {number[]} */
function cardsOf({ card, cards }) {
  /** @type {{id: number, key: string, suit: string, rank: number}[]} */
  const faces = card?.id === undefined ? (card?.cards ?? cards ?? []) : [card];
  const areReal = faces.every(({ id, key, suit, rank }) => isSame([key, suit, String(rank)], DECK[id]));
  demand(areReal, "A card is shown that the deck does not have.", "出现了牌堆里没有的牌。");
  return faces.map(({ id }) => id);
}

/** The cards that a set-up names, in its order. @param {any} setup @param {any[]} seats */
function namedCards(setup, seats) {
  const zones = [
    ...seats.flatMap((holder, seat) => ["hand", "equipment", "judgement"].map((zone) => ({ holder, seat, zone }))),
    ...["draw_pile", "discard_pile"].map((zone) => ({ holder: setup, seat: -1, zone })),
  ];
  return zones.flatMap(({ holder, seat, zone }) => {
    /** @type {string[]} */
    const names = holder[zone] ?? [];
    return names.map((name) => ({ seat, zone, name: name.split(":"), id: -1 }));
  });
}

export class SanguoshaLuck extends CardsLuck {
  /** @type {string[]} */
  generalsTaken = [];
  lord = -1;

  /** @param {import("../luck.js").Step} step @param {Tally} tally */
  follow({ move, happenings, isStart, isTimeout }, tally) {
    const ofType = (/** @type {string} */ type) => happenings.filter((it) => it.type === type);
    if (isStart) this.start(ofType("role_dealt"), tally);
    if (!this.piles.length) return;
    this.generalsTaken.push(...ofType("general_chosen").map(({ general }) => general));
    const offers = ofType("generals_offered");
    if (offers.length) {
      this.offerGenerals(offers);
      tally.count();
    }
    for (const happening of happenings) {
      if (happening.type === "reshuffled") this.reshuffle(happening.count, tally);
      else this.happen(happening, tally);
    }
    if (isTimeout && (move.type ?? "pass") !== "pass") {
      tally.skip("which move was played for a player who ran out of time", "替超时的玩家选了哪种着法");
    }
  }

  /** @param {Happening[]} rolesDealt @param {Tally} tally */
  start(rolesDealt, tally) {
    const setup = this.options.setup ?? {};
    const seats = range(this.seats).map((seat) => setup.seats?.[seat] ?? {});
    this.layOut(setup, seats);
    this.generalsTaken = seats.flatMap(({ general }) => general ?? []);
    if (this.options.mode !== "identity") return;
    const given = seats.map(({ role }) => role);
    const dealt = this.draw("roles").shuffle(rolesToDeal(this.seats, given));
    if (dealt.length > 1) tally.count();
    const roles = given.map((role) => role ?? dealt.shift());
    const shown = rolesDealt.map(({ seat, role }) => [seat, role]);
    demand(
      isSame(shown, [...roles.entries()]),
      "The roles are not those that the shuffle gave.",
      "身份与应有的随机结果不符。",
    );
    this.lord = roles.indexOf("lord");
  }

  /** @param {any} setup @param {any[]} seats */
  layOut(setup, seats) {
    const named = namedCards(setup, seats);
    let free = this.deck;
    // Those with a suit and a rank choose first.
    for (const card of [...named].sort((one, other) => other.name.length - one.name.length)) {
      const id = free.find((it) => isSame(DECK[it].slice(0, card.name.length), card.name));
      demandWellFormed(id !== undefined);
      card.id = id;
      free = without(free, [id]);
      if (card.seat >= 0)
        this.held.set(id, { seat: card.seat, zone: card.zone === "judgement" ? card.name[0] : card.zone });
    }
    this.top = named.filter(({ zone }) => zone === "draw_pile").map(({ id }) => id);
    this.piles = [this.draw("deck").shuffle(free)];
    this.untested = free;
    if ("turn" in setup || "phase" in setup) this.lowerTop();
  }

  lowerTop() {
    this.piles = this.piles.map((pile) => [...this.top, ...pile]);
    this.top = [];
  }

  /** @param {Happening[]} offers */
  offerGenerals(offers) {
    const isForTheLord = offers[0].seat === this.lord;
    const free = GENERALS.filter((general) => !this.generalsTaken.includes(general));
    const certain = free.filter((general) => isForTheLord && LORDS.includes(general));
    const pool = this.draw("generals").shuffle(free.filter((general) => !certain.includes(general)));
    const each = isForTheLord || this.seats === 10 ? 2 : 3;
    for (const { generals } of [...offers].sort((one, other) => one.seat - other.seat)) {
      const due = [...certain, ...pool.splice(0, each)];
      demand(
        isSame([...generals].sort(), due.sort()),
        "The generals offered are not those that the shuffle gave.",
        "候选武将与应有的随机结果不符。",
      );
    }
  }

  /** @param {Happening} happening @param {Tally} tally */
  happen(happening, tally) {
    const { type, seat, card } = happening;
    const cards = cardsOf(happening);
    const isArrangedHand = type === "drew" && !without(cards, this.heldBy(seat, "hand")).length;
    if (isArrangedHand) return;
    if (FROM_THE_TOP.includes(type)) this.show(cards, tally);
    this.checkBlindPick(happening, cards, tally);
    if (type === "turn_began" || (type === "used" && !ANSWERS.includes(card.key))) this.table = [];
    if (type === "turn_began") this.lowerTop();
    this.move(happening, cards);
  }

  /** @param {Happening} happening @param {number[]} cards @param {Tally} tally */
  checkBlindPick({ type, seat, from, by, source }, cards, tally) {
    const isPickedByAnother = type === "took" || (type === "discarded" && by !== null);
    const hand = isPickedByAnother ? this.heldBy(type === "took" ? from : seat, "hand") : [];
    if (source !== "hand" && !cards.some((card) => hand.includes(card))) return;
    const due = hand.length ? [hand[this.draw("blind").below(hand.length)]] : [];
    demand(
      isSame(cards, due),
      "The card picked unseen from a hand is not the one that was due.",
      "从手牌中随机抽到的牌与应有的不符。",
    );
    tally.count();
  }

  /** @param {Happening} happening @param {number[]} cards */
  move({ type, seat, to, card, targets, about, on_top }, cards) {
    const isDelayed = DELAYED_TRICKS.includes(card?.key);
    if (type === "arranged") this.arrange(cards, on_top);
    else if (type === "drew" || type === "took") this.put(cards, { seat, zone: "hand" });
    else if (type === "gave") this.put(cards, { seat: to, zone: "hand" });
    else if (type === "used" && EQUIPMENT.includes(card.key)) this.put(cards, { seat, zone: "equipment" });
    else if (type === "used" && isDelayed) this.put(cards, { seat: targets[0], zone: card.key });
    else if (type === "passed_on") this.put(cards, { seat: to, zone: card.key });
    // A delayed trick leaves its zone to be judged.
    else if (type === "judgement_turned") this.putInPlay([...cards, ...this.heldBy(seat, about)]);
    else if (["used", "played", "revealed"].includes(type) || (type === "negated" && isDelayed)) this.putInPlay(cards);
    else if (type === "discarded") this.put(cards);
  }
}
