// Where each of Sanguosha's cards is. A reshuffle and a blind pick depend on it.

import { Unsupported, demand, demandWellFormed } from "../findings.js";
import { isSame } from "../hashes.js";
import { Luck, range } from "../luck.js";
import { deckOf } from "./sanguosha-deck.js";

/** @typedef {{seat: number, zone: string}} Place The zone is "hand", "equipment", "pile", "face_down" or the key of a delayed trick. */

const MOST_PILES = 20_000;

/** @param {Iterable<number>} cards */
export const sorted = (cards) => [...cards].sort((one, other) => one - other);

/** @param {Iterable<number>} cards @param {number[]} others */
export const without = (cards, others) => [...cards].filter((card) => !others.includes(card));

/** Every way to choose `count` of them. @param {number[]} cards @param {number} count @returns {Generator<number[]>} */
function* choices(cards, count) {
  if (count === 0) return yield [];
  for (let first = 0; first + count <= cards.length; first++) {
    for (const rest of choices(cards.slice(first + 1), count - 1)) yield [cards[first], ...rest];
  }
}

/** A card that is in none of these places is in the discard pile. */
export class CardsLuck extends Luck {
  deck = deckOf(this.options);
  /** The draw pile, top first. There are several only while a reshuffle is in doubt. @type {number[][]} */
  piles = [];
  /** In an arranged opening, the cards that wait above the pile until the hands are dealt. @type {number[]} */
  top = [];
  /** @type {Map<number, Place>} */
  held = new Map();
  /** Those that may still be in play. @type {number[]} */
  table = [];
  /** Those of the draw pile that somebody has looked at. @type {number[]} */
  seen = [];
  /** The latest of those. @type {number[]} */
  peeked = [];
  /** Those of the latest shuffle, until one of them shows. @type {number[]} */
  untested = [];

  /** @param {number | undefined} seat @param {string[]} zones */
  heldBy(seat, ...zones) {
    return sorted(
      [...this.held].flatMap(([card, place]) => (place.seat === seat && zones.includes(place.zone) ? [card] : [])),
    );
  }

  hasUntestedShuffle() {
    return this.untested.length > 0;
  }

  /** For a fork's fresh chance, and for a signed game's new key. */
  shuffleUnseen() {
    const unseenIn = (/** @type {number[]} */ pile) => sorted(without([...this.top, ...pile], this.seen));
    const places = this.draw("fork").shuffle(range(unseenIn(this.piles[0]).length));
    this.isStale = false;
    this.untested = [...new Set(this.piles.flatMap(unseenIn))];
    this.piles = this.piles.map((pile) => {
      const cards = unseenIn(pile);
      let next = 0;
      const replace = (/** @type {number} */ card) => (this.seen.includes(card) ? card : cards[places[next++]]);
      this.top = this.top.map(replace);
      return pile.map(replace);
    });
  }

  prepareToTake() {
    this.uses++;
    if (this.isStale) this.shuffleUnseen();
  }

  /**
   * The discard pile goes under the draw pile.
   * @param {number} size @param {number[] | undefined} listed The cards in play, if the happening names them.
   * @param {import("../luck.js").Tally} tally
   */
  reshuffle(size, listed, tally) {
    this.prepareToTake();
    const loose = without(this.deck, [...this.held.keys(), ...this.top, ...this.piles[0]]);
    const inPlay = loose.length - size;
    demandWellFormed(Number.isInteger(size));
    demand(
      inPlay >= 0 && inPlay <= this.table.length,
      "The reshuffle has the wrong number of cards.",
      "重洗的牌数不对。",
    );
    const isInDoubt = inPlay > 0 && inPlay < this.table.length;
    if (listed) {
      demand(
        listed.length === inPlay && !without(listed, this.table).length,
        "The reshuffle lists the wrong cards as still in play.",
        "重洗时列出的仍在场上的牌不对。",
      );
      this.table = listed;
    }
    const places = this.draw("deck").shuffle(range(size));
    /** @type {number[][]} */
    const orders = [];
    for (const choice of choices(sorted(this.table), inPlay)) {
      const cards = without(loose, choice);
      orders.push(places.map((place) => cards[place]));
      if (orders.length * this.piles.length > MOST_PILES) {
        throw new Unsupported(
          "The cards were not checked: too many may have been in play at a reshuffle.",
          "未检查牌序：重洗时可能仍在场上的牌太多。",
        );
      }
    }
    this.piles = this.piles.flatMap((pile) => orders.map((order) => [...pile, ...order]));
    this.untested = orders.length === 1 ? loose : [];
    if (isInDoubt) {
      tally.skip(
        "which cards were still in play at a reshuffle, though the later cards fit one choice",
        "重洗时哪些牌仍在场上，不过之后的牌符合其中一种可能",
      );
    }
  }

  /** @param {number[]} cards They must be the top ones. @param {import("../luck.js").Tally} tally */
  show(cards, tally) {
    this.prepareToTake();
    this.piles = this.piles.filter((pile) => isSame(sorted(pile.slice(0, cards.length)), sorted(cards)));
    demand(
      this.piles.length,
      "The cards are not those that the shuffle put on top.",
      "这些牌不是洗牌后应在牌堆顶的牌。",
    );
    this.seen = [...without(this.seen, cards), ...cards];
    this.peeked = cards;
    if (cards.some((card) => this.untested.includes(card))) {
      this.untested = [];
      tally.count();
    }
  }

  /** With those that go on top, the others that were peeked at go to the bottom. @param {number[]} cards @param {boolean} onTop */
  arrange(cards, onTop) {
    const wereSeen = cards.every((card) => this.seen.includes(card) && this.piles[0].includes(card));
    demand(wereSeen, "A card is put back that was not looked at.", "放回牌堆的牌并不是看过的牌。");
    this.piles = this.piles.map((pile) => {
      const rest = without(pile, cards);
      const unpeeked = without(rest, this.peeked);
      return onTop ? [...cards, ...unpeeked, ...without(rest, unpeeked)] : [...rest, ...cards];
    });
  }

  /** @param {number[]} cards @param {Place} [place] By default, the discard pile. */
  put(cards, place) {
    const unseen = without(cards, this.seen);
    const isUndrawn = this.piles.length === 1 && unseen.some((card) => this.piles[0].includes(card));
    demand(!isUndrawn, "A card comes from the draw pile without being drawn.", "有一张牌没有经过摸牌就离开了牌堆。");
    const leaving = without(cards, unseen);
    if (leaving.length) this.piles = this.piles.map((pile) => without(pile, leaving));
    for (const card of cards) {
      if (place) this.held.set(card, place);
      else this.held.delete(card);
    }
    this.table = without(this.table, cards);
    this.seen = without(this.seen, cards);
  }

  /** @param {number[]} cards */
  putInPlay(cards) {
    this.put(cards);
    this.table.push(...new Set(cards));
  }
}
