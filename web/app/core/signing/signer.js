// Signs one player's acts in one game. It keeps its own count of their links, since a server that could coax a link
// out early, or have one used twice, could foresee or choose the luck. All tabs share the count.

import { linkAt, newChain } from "./chain.js";
import { canonical, encode, fromHex } from "./formulas.js";
import { keyFor, storedKeyFor } from "./keys.js";
import { addressOf, discard, exclusively, load, save, touch } from "./vault.js";

/**
 * @typedef {import("api").Position} Position The player's own.
 * @typedef {import("api").Proof} Proof
 * @typedef {{seq: number, head: string}} Point A place in a game's history.
 * @typedef {{type: string, key?: string, link?: string} & Record<string, unknown>} Statement
 *
 * @typedef {object} Tally It is stored before anything that it counts is sent.
 * @property {string} [key] The public key that this browser has brought to the seat.
 * @property {string} [tip] Of the chain in use.
 * @property {string} [offered] The tip of a chain that the server has yet to acknowledge.
 * @property {number} signed The place of the furthest link that has left this browser.
 * @property {number} acknowledged The place of the furthest that the server has shown as accepted.
 * @property {Point} [asOf] Where it showed that.
 * @property {Proof} [reveal] The only one that may be sent: with a second, the server could pick between two deals.
 * @property {number} [movedAt] When the latest move was signed, until its link is acknowledged.
 * @property {boolean} [order] What the player last asked of automatic passing.
 *
 * @typedef {"ready" | "unjoined" | "outdated" | "no_key" | "foreign_key" | "broken_chain"} Standing How a position
 *   agrees with the tally. It is `outdated` if the tally knows of a later one.
 */

/** Nothing was signed, because the position does not agree with the tally. */
export class Unfit extends Error {
  /** @param {Standing} standing */
  constructor(standing) {
    super(standing);
    this.standing = standing;
  }
}

/** @param {Position} position */
export const mustReveal = ({ signing, viewer }) => Boolean(signing?.unrevealed.some((seat) => seat === viewer));

/** @param {Position} position */
const seatsKey = ({ signing, viewer }) => signing?.keys[Number(viewer)];

export class Signer {
  #game;
  #scope;
  #address;
  /** @type {import("./keys.js").Key | null} */
  #key = null;
  /** @type {{tip: string, links: Uint8Array | undefined} | undefined} */
  #chain;

  /** @param {{id: string, tournament: string | null}} game */
  constructor({ id, tournament }) {
    this.#game = id;
    this.#scope = tournament ?? id;
    this.#address = addressOf("seat", id);
  }

  /** @returns {Promise<Tally>} */
  async tally() {
    return (await load(this.#address)) ?? { signed: 0, acknowledged: 0 };
  }

  /** Takes in whatever `position` acknowledges. @param {Position} position */
  check(position) {
    return this.#amend(async (tally) => {
      const standing = await this.#reconcile(tally, position);
      if (position.outcome) await this.#discardChains(tally.tip, tally.offered);
      return { standing, tally };
    });
  }

  /** @param {Point} seen */
  proveJoin(seen) {
    return this.#amend(async (tally) => {
      const key = (this.#key = await keyFor(this.#scope));
      const hasUnusedChain = tally.signed === 0 && (await this.#linksOf(tally));
      const link = hasUnusedChain ? tally.tip : await this.#offerChain(tally);
      tally.key = key.publicKey;
      return this.#prove(seen, { type: "join", key: key.publicKey, link });
    });
  }

  /** @param {Position} position */
  proveReveal(position) {
    return this.#amend(async (tally) => {
      const links = await this.#requireReady(tally, position);
      tally.reveal ??= await this.#prove(position, { type: "reveal", link: linkAt(links, 1) });
      tally.signed = Math.max(tally.signed, 1);
      return tally.reveal;
    });
  }

  /** Undefined if the chain has run out. @param {Position} position @param {number} prompt @param {unknown} move */
  proveMove(position, prompt, move) {
    return this.#amend(async (tally) => {
      const links = await this.#requireReady(tally, position);
      const link = linkAt(links, tally.acknowledged + 1);
      if (!link) return undefined;
      tally.signed = tally.acknowledged + 1;
      tally.movedAt = Date.now();
      return this.#prove(position, { type: "move", prompt, move, link });
    });
  }

  /** For an act that brings no link. @param {Position} position @param {Statement} statement */
  proveAct(position, statement) {
    return this.#amend(async (tally) => {
      if (!(await this.#hasSeatsKey(position))) throw new Unfit(await this.#reconcile(tally, position));
      if (statement.type === "auto_pass") tally.order = Boolean(statement.enabled);
      return this.#prove(position, statement);
    });
  }

  /** The request for a new chain, which says that the seat's key is `lost` unless it is here. @param {Position} position */
  proveNewChain(position) {
    return this.#amend(async (tally) => {
      const key = (this.#key = await keyFor(this.#scope));
      const lost = seatsKey(position) === key.publicKey ? undefined : true;
      const link = await this.#offerChain(tally);
      return { lost, proof: await this.#prove(position, { type: "new_key", key: key.publicKey, link, lost }) };
    });
  }

  /**
   * Accepts `position` in place of whatever the tally knew, which only the player may decide.
   * @param {Position} position @returns {Promise<boolean>} Whether the seat needs a new chain to go on.
   */
  startAfresh(position) {
    return this.#amend(async (tally) => {
      const standing = await this.#reconcile(tally, position);
      const hasSpentReveal = Boolean(tally.reveal) && position.status === "waiting";
      tally.asOf = { seq: position.seq, head: position.head };
      if (hasSpentReveal) tally.reveal = undefined;
      return standing !== "unjoined" && (standing !== "ready" || hasSpentReveal);
    });
  }

  /** @template Result @param {(tally: Tally) => Promise<Result>} work @returns {Promise<Result>} */
  #amend(work) {
    return exclusively(this.#address, async () => {
      const tally = await this.tally();
      const before = JSON.stringify(tally);
      try {
        return await work(tally);
      } finally {
        if (JSON.stringify(tally) !== before) await save(this.#address, tally);
      }
    });
  }

  /** @param {Tally} tally @param {Position} position @returns {Promise<Standing>} */
  async #reconcile(tally, position) {
    if (!seatsKey(position) && !position.view) return "unjoined";
    const isOutdated = position.seq < (tally.asOf?.seq ?? 0);
    if (!(await this.#hasSeatsKey(position))) {
      if (isOutdated) return "outdated";
      return tally.key ? "foreign_key" : "no_key";
    }
    const accepted = position.signing?.link;
    const asOf = { seq: position.seq, head: position.head };
    if (accepted === tally.offered) {
      await this.#discardChains(tally.tip);
      const unused = { offered: undefined, signed: 0, acknowledged: 0, movedAt: undefined };
      Object.assign(tally, { key: seatsKey(position), tip: accepted, asOf, ...unused });
    }
    const links = await this.#linksOf(tally);
    if (links && tally.signed > tally.acknowledged && accepted === linkAt(links, tally.signed)) {
      Object.assign(tally, { acknowledged: tally.signed, asOf, movedAt: undefined });
    }
    if (!links || accepted !== linkAt(links, tally.acknowledged)) return isOutdated ? "outdated" : "broken_chain";
    const mayReveal = tally.reveal ? tally.reveal.link === linkAt(links, 1) : tally.signed === 0;
    return mustReveal(position) && !mayReveal ? "broken_chain" : "ready";
  }

  /** Gives the chain. @param {Tally} tally @param {Position} position */
  async #requireReady(tally, position) {
    const standing = await this.#reconcile(tally, position);
    const links = await this.#linksOf(tally);
    if (standing !== "ready" || !links) throw new Unfit(standing);
    return links;
  }

  /** @param {Position} position */
  async #hasSeatsKey(position) {
    this.#key ??= await storedKeyFor(this.#scope);
    return this.#key !== null && this.#key.publicKey === seatsKey(position);
  }

  /** @param {Tally} tally */
  async #linksOf({ tip }) {
    if (tip && this.#chain?.tip !== tip) {
      const address = addressOf("chain", tip);
      this.#chain = { tip, links: await load(address) };
      Promise.all([address, this.#address].map(touch)).catch(console.error);
    }
    return tip ? this.#chain?.links : undefined;
  }

  /** Gives its tip. A request that is made again offers the same chain. @param {Tally} tally */
  async #offerChain(tally) {
    if (tally.offered && (await load(addressOf("chain", tally.offered)))) return tally.offered;
    const links = await newChain();
    const tip = String(linkAt(links, 0));
    await save(addressOf("chain", tip), links);
    tally.offered = tip;
    return tip;
  }

  /** @param {(string | undefined)[]} tips */
  async #discardChains(...tips) {
    for (const tip of tips) if (tip) await discard(addressOf("chain", tip));
  }

  /** @param {Point} seen @param {Statement} statement @returns {Promise<Proof>} */
  async #prove({ seq, head }, statement) {
    if (!this.#key) throw new Unfit("no_key");
    const message = encode("act", fromHex(this.#game), seq, fromHex(head), canonical(statement));
    return { seen: seq, key: statement.key, link: statement.link, signature: await this.#key.sign(message) };
  }
}
