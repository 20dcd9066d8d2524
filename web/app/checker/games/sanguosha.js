// Sanguosha: the set-up, the roles, and what each happening does to the cards.

import { demand, demandWellFormed } from "../findings.js";
import { isSame } from "../hashes.js";
import { range } from "../luck.js";
import { CardsLuck, sorted, without } from "./sanguosha-cards.js";
import { DECK, DELAYED_TRICKS, EQUIPMENT, isExtended, rolesToDeal } from "./sanguosha-deck.js";
import { followGenerals } from "./sanguosha-generals.js";

/**
 * @typedef {import("../record.js").Tagged} Happening
 * @typedef {import("../luck.js").Tally} Tally
 * @typedef {{id: number, key: string, suit: string, rank: number}} Face
 */

const FROM_THE_TOP = ["drew", "revealed", "judgement_turned", "peeked"];
const INTO_PLAY = ["used", "played", "revealed", "contested", "claim_shown"];
/** Only these can be used while another card is in play. */
const ANSWERS = ["slash", "fire_slash", "thunder_slash", "peach", "wine", "negate"];
const SEATS_ZONES = ["hand", "equipment", "judgement", "pile"];

/** @param {Happening} happening @returns {Face[]} */
function facesIn({ type, card, cards, opponent_card }) {
  if (type === "contested") return [card, opponent_card];
  return card?.id === undefined ? (card?.cards ?? cards ?? []) : [card];
}

/** The cards that a set-up names, in its order. @param {any} setup @param {any[]} seats */
function namedCards(setup, seats) {
  const zones = [
    ...seats.flatMap((holder, seat) => SEATS_ZONES.map((zone) => ({ holder, seat, zone }))),
    ...["draw_pile", "discard_pile"].map((zone) => ({ holder: setup, seat: -1, zone })),
  ];
  return zones.flatMap(({ holder, seat, zone }) => {
    /** @type {string[]} */
    const names = holder[zone] ?? [];
    return names.map((name) => ({ seat, zone, name: name.split(":"), id: -1 }));
  });
}

export class SanguoshaLuck extends CardsLuck {
  /** Those that no shuffle may give out again. @type {string[]} */
  generalsTaken = [];
  lord = -1;
  turn = -1;
  /** @type {Set<number>} */
  dead = new Set();
  /** In 1v1, who may look at a hand for the Dismantle that is in play. @type {number | undefined} */
  dismantler;
  /** Who has done so and has yet to choose, and whose hand it is. @type {number[]} */
  look = [];

  /** @param {import("../luck.js").Step} step @param {Tally} tally */
  follow({ move, happenings, isStart, isTimeout }, tally) {
    if (isStart) this.start(happenings, tally);
    if (!this.piles.length) return;
    followGenerals(this, happenings, tally);
    for (const happening of happenings) {
      if (happening.type === "reshuffled") this.reshuffle(happening.count, this.listedInPlay(happening), tally);
      else this.happen(happening, tally);
    }
    if (isTimeout && (move.type ?? "pass") !== "pass") {
      tally.skip("which move was played for a player who ran out of time", "替超时的玩家选了哪种着法");
    }
  }

  /** @param {Happening[]} happenings @param {Tally} tally */
  start(happenings, tally) {
    const setup = this.options.setup ?? {};
    const seats = range(this.seats).map((seat) => setup.seats?.[seat] ?? {});
    this.layOut(setup, seats);
    this.generalsTaken = seats.flatMap(({ general = [], reserve = [], forms = [] }) =>
      [general, reserve, forms].flat(),
    );
    if (this.options.mode !== "identity") return;
    const given = seats.map(({ role }) => role);
    const dealt = this.draw("roles").shuffle(rolesToDeal(this.seats, given));
    if (dealt.length > 1) tally.count();
    const roles = given.map((role) => role ?? dealt.shift());
    const shown = happenings.filter(({ type }) => type === "role_dealt").map(({ seat, role }) => [seat, role]);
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

  /** @param {Face[]} faces */
  idsOf(faces) {
    const isReal = (/** @type {Face} */ { id, key, suit, rank }) =>
      this.deck.includes(id) && isSame([key, suit, String(rank)], DECK[id].slice(0, 3));
    demand(faces.every(isReal), "A card is shown that the deck does not have.", "出现了牌堆里没有的牌。");
    return faces.map(({ id }) => id);
  }

  /** @param {Happening} reshuffled */
  listedInPlay({ in_play }) {
    demandWellFormed(isExtended(this.options) === (in_play !== undefined));
    if (in_play === undefined) return undefined;
    // The trick that the turn's player is about to judge has left its zone with no happening.
    return without(new Set(this.idsOf(in_play)), this.heldBy(this.turn, ...DELAYED_TRICKS));
  }

  /** @param {Happening} happening @param {Tally} tally */
  happen(happening, tally) {
    const { type, seat } = happening;
    const cards = this.idsOf(facesIn(happening));
    const isArrangedHand = type === "drew" && !without(cards, this.heldBy(seat, "hand")).length;
    if (isArrangedHand) return;
    if (FROM_THE_TOP.includes(type)) this.show(cards, tally);
    if (type === "took" || type === "discarded") this.checkPick(happening, cards, tally);
    this.noteProgress(happening);
    this.move(happening, cards);
    // At a death, a trick that was about to be judged is not `discarded`.
    const isBuried = this.dead.has(this.turn) && !this.heldBy(this.turn, "hand", "equipment").length;
    if (isBuried) this.putInPlay(this.heldBy(this.turn, ...DELAYED_TRICKS));
  }

  /**
   * Chance picks any card that another player takes from a hand, with two exceptions.
   * @param {Happening} happening @param {number[]} cards @param {Tally} tally
   */
  checkPick({ type, seat, from, by, source, whole_hand, by_choice }, cards, tally) {
    const owner = type === "took" ? from : by === null ? undefined : seat;
    const hand = this.heldBy(owner, "hand");
    const demandExempt = (/** @type {boolean} */ isExempt) =>
      demand(
        isExempt,
        "A card was taken from a hand without the random pick that was due.",
        "本应随机抽取的手牌没有经过随机抽取。",
      );
    if (whole_hand) {
      demandExempt(this.dead.has(owner) && isSame(sorted(cards), hand));
    } else if (by_choice) {
      demandExempt(isSame(this.look, [by, seat]) && cards.length === 1 && hand.includes(cards[0]));
      this.look = [];
    } else if (source === "hand" || cards.some((card) => hand.includes(card))) {
      const due = hand.length ? [hand[this.draw("blind").below(hand.length)]] : [];
      demand(
        isSame(cards, due),
        "The card picked unseen from a hand is not the one that was due.",
        "从手牌中随机抽到的牌与应有的不符。",
      );
      tally.count();
    } else if (type === "took") {
      demandExempt(cards.every((card) => this.held.get(card)?.zone !== "hand"));
    }
  }

  /** @param {Happening} happening */
  noteProgress({ type, seat, card, owner }) {
    const isNothingInPlay = ["turn_began", "recast"].includes(type) || (type === "used" && !ANSWERS.includes(card.key));
    if (isNothingInPlay) {
      const mayLook = type === "used" && card.key === "dismantle" && this.options.mode === "1v1";
      this.table = [];
      this.dismantler = mayLook ? seat : undefined;
      this.look = [];
    }
    if (type === "turn_began") {
      this.lowerTop();
      this.turn = seat;
    } else if (type === "hand_seen" && seat === this.dismantler) {
      this.dismantler = undefined;
      this.look = [seat, owner];
    } else if (type === "died") {
      this.dead.add(seat);
    } else if (type === "general_revealed") {
      this.dead.delete(seat);
    }
  }

  /** @param {Happening} happening @param {number[]} cards */
  move({ type, seat, to, card, targets, about, on_top }, cards) {
    const isDelayed = DELAYED_TRICKS.includes(card?.key);
    if (type === "arranged") this.arrange(cards, on_top);
    else if (type === "drew" || type === "took") this.put(cards, { seat, zone: "hand" });
    else if (type === "gave") this.put(cards, { seat: to, zone: "hand" });
    else if (type === "piled") this.put(cards, { seat, zone: "pile" });
    else if (type === "claimed") this.put(cards, { seat, zone: "face_down" });
    else if (["placed", "passed_on"].includes(type))
      this.put(cards, { seat: to, zone: isDelayed ? card.key : "equipment" });
    else if (type === "used" && EQUIPMENT.includes(card.key)) this.put(cards, { seat, zone: "equipment" });
    else if (type === "used" && isDelayed) this.put(cards, { seat: targets[0], zone: card.key });
    // A delayed trick leaves its zone to be judged.
    else if (type === "judgement_turned") this.putInPlay([...cards, ...this.heldBy(seat, about)]);
    else if (INTO_PLAY.includes(type) || (type === "negated" && isDelayed)) this.putInPlay(cards);
    else if (type === "discarded" || type === "recast") this.put(cards);
  }
}
