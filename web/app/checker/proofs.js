// The acts of a signed game: who had to sign each, and which links go into the luck. docs/replay-format.md has the
// rules, under "Signed games". Signatures are only gathered here, since the browser checks them by promise.

import { canonical, encode, toHex } from "../core/signing/formulas.js";
import { atEntry, demand, demandWellFormed } from "./findings.js";
import { bytesOf, bytesOfId, digest, isBelow } from "./hashes.js";
import { happeningOf } from "./record.js";

/**
 * @typedef {import("./record.js").Tagged} Action
 *
 * @typedef {object} Signer
 * @property {string} key
 * @property {string} link The last that was revealed, or else the tip.
 * @property {number} actedIn
 * @property {{entry: number, prompt: number}} answered The latest.
 * @property {boolean} [hasRevealed]
 * @property {Set<number>} [heardFrom] While its chain is new, the seats that have brought one link since.
 * @property {boolean} [countsAnyway] Its new chain is mixed, since no other counted.
 * @property {boolean} [hasOrder]
 * @property {number} orders
 * @property {number} newKeys
 */

const MOST_NEW_KEYS = 8;
const MOST_ORDERS = 50;
/** The fields that each act's statement takes from its action, and from its proof. */
const STATEMENTS = new Map([
  ["join", { ofAction: [], ofProof: ["key", "link"] }],
  ["reveal", { ofAction: [], ofProof: ["link"] }],
  ["move", { ofAction: ["prompt", "move"], ofProof: ["link"] }],
  ["resign", { ofAction: [], ofProof: [] }],
  ["draw_offer", { ofAction: ["agree"], ofProof: [] }],
  ["auto_pass", { ofAction: ["enabled"], ofProof: [] }],
  ["new_key", { ofAction: ["lost"], ofProof: ["key", "link"] }],
]);
const SERVERS_OWN = ["create", "remove", "timeout", "outage", "ruling", "look", "abort"];

/** @param {Action} action */
const spendsLink = ({ type }) => type === "reveal" || type === "move";

/** Whether its links go into the luck. @param {Signer} signer */
const counts = ({ heardFrom, countsAnyway }) => !heardFrom || countsAnyway;

/** @param {Action} action */
function statementOf(action) {
  const fields = STATEMENTS.get(action.type);
  demandWellFormed(fields && !action.unready);
  const allowed = ["seen", "signature", ...fields.ofProof, ...(spendsLink(action) ? ["unmixed"] : [])];
  demandWellFormed(Object.keys(action.proof).every((name) => allowed.includes(name)));
  return Object.fromEntries([
    ...["type", ...fields.ofAction].map((name) => [name, action[name]]),
    ...fields.ofProof.map((name) => [name, action.proof[name]]),
  ]);
}

export class Proofs {
  /** What must be signed, in order. @type {(import("./signatures.js").Claim & {entry: number})[]} */
  claims = [];
  /** The mixed ones, by seat. @type {(string | undefined)[]} */
  firstLinks = [];
  /** The mixed links of moves, by entry. @type {Map<number, import("./luck.js").PromptsLink>} */
  links = new Map();
  /** The entries that are right only if a pass was the seat's one legal move. @type {number[]} */
  passes = [];
  /** @type {Set<number>} */
  #protected = new Set();
  /** @type {Map<number, Signer>} */
  #signers = new Map();
  /** The entry in which each key left. @type {Map<string, number>} */
  #departed = new Map();
  /** @type {number | undefined} */
  #completedIn;
  /** @type {number | undefined} */
  #beganIn;
  /** The last entry that changed the position. */
  #changedIn = 0;
  #replay;
  #isPass;

  /** @param {import("./record.js").Replay} replay @param {(move: Action) => boolean} isPass */
  constructor(replay, isPass) {
    this.#replay = replay;
    this.#isPass = isPass;
    this.bots = new Set(replay.header.seats.flatMap(({ kind }, seat) => (kind === "bot" ? [seat] : [])));
  }

  /** It throws at the first fault. `claims` then has those that came before. */
  follow() {
    const { header, entries } = this.#replay;
    demandWellFormed(!header.practice && !header.fork);
    entries.forEach((entry, seq) =>
      atEntry(seq, () => {
        if ("proof" in entry.action) this.#acceptSigned(seq, entry.action);
        else this.#acceptUnsigned(seq, entry.action);
        this.#noteProgress(seq, entry);
      }),
    );
    return this;
  }

  /** Whether the entry brought luck that the server could neither know nor choose. @param {number} seq */
  protects(seq) {
    return this.#protected.has(seq);
  }

  /** @param {number} seq @param {Action} action */
  #acceptSigned(seq, action) {
    const { type, seat, proof } = action;
    const { header, entries } = this.#replay;
    const statement = canonical(statementOf(action));
    if (type === "join") this.#join(seq, action);
    const signer = this.#signers.get(seat);
    demand(signer, "A seat acts before it has joined.", "有座位尚未入座就行动了。");
    demand(
      isBelow(proof.seen, seq),
      "The act is signed for a step that had not yet come.",
      "这一步的签名针对的是当时还不存在的记录。",
    );
    const message = encode("act", bytesOfId(header.id), proof.seen, bytesOf(entries[proof.seen].head, 32), statement);
    this.claims.push({ entry: seq, key: action.lost ? proof.key : signer.key, message, signature: proof.signature });
    demand(
      proof.seen >= this.#entryToHaveSeen(action, signer),
      "The act was signed at an earlier point of the game, or is used twice.",
      "这一步是在更早的时候签名的，或者被重复使用了。",
    );
    const isAnothers = [...this.#signers.values()].some((other) => other !== signer && other.key === proof.key);
    demand(!isAnothers, "Two seats have the same key.", "两个座位使用了同一个密钥。");
    signer.actedIn = seq;
    if (spendsLink(action)) this.#spendLink(seq, action, signer);
    if (type === "auto_pass") this.#setOrder(action, signer);
    if (type === "new_key") this.#changeKey(action, signer);
  }

  /** @param {number} seq @param {Action} action */
  #join(seq, { seat, proof: { key, link } }) {
    this.#demandFree(seat);
    this.#signers.set(seat, { key, link, actedIn: seq, answered: { entry: 0, prompt: 0 }, orders: 0, newKeys: 0 });
  }

  /** @param {number} seat */
  #demandFree(seat) {
    demand(!this.bots.has(seat) && !this.#signers.has(seat), "A seat is taken twice.", "同一个座位被占了两次。");
  }

  /** @param {Action} action @param {Signer} signer */
  #entryToHaveSeen({ type }, signer) {
    if (type === "join") return this.#departed.get(signer.key) ?? 0;
    // Its prompt was opened no sooner than this.
    if (type === "move") return Math.max(this.#beganIn ?? 0, signer.answered.entry);
    if (type !== "reveal") return Math.max(signer.actedIn, type === "draw_offer" ? this.#changedIn : 0);
    const completedIn = signer.hasRevealed ? undefined : this.#completedIn;
    demand(
      completedIn !== undefined,
      "A first link is revealed when none is due.",
      "在不该公开的时候公开了第一个链节。",
    );
    return completedIn;
  }

  /** @param {number} seq @param {Action} action @param {Signer} signer */
  #spendLink(seq, action, signer) {
    const { link, unmixed } = action.proof;
    demand(
      toHex(digest("chain", bytesOf(link, 32))) === signer.link,
      "The link is not the next of those that the player fixed on joining.",
      "这个链节不是玩家入座时定下的下一个。",
    );
    signer.link = link;
    signer.hasRevealed = true;
    if (!counts(signer)) {
      demand(unmixed, "A link of a new hash chain goes into the luck too soon.", "新哈希链的链节过早地参与了随机数。");
    } else if (unmixed) {
      demand(
        this.#isCoveredByOrder(action),
        "A link is kept out of the luck for no reason.",
        "有链节无故没有参与随机数。",
      );
      this.passes.push(seq);
    } else {
      if (action.type === "reveal") this.firstLinks[action.seat] = link;
      else this.links.set(seq, { prompt: action.prompt, link });
      if (action.type === "move" && !signer.heardFrom) this.#protected.add(seq);
      this.#noteLinkFrom(action.seat);
    }
  }

  /** A new chain counts once some other seat has brought two links. @param {number} seat */
  #noteLinkFrom(seat) {
    for (const [other, signer] of this.#signers) {
      if (other !== seat) signer.heardFrom = signer.heardFrom?.has(seat) ? undefined : signer.heardFrom?.add(seat);
    }
  }

  /** @param {Action} action @param {Signer} signer */
  #setOrder({ enabled }, signer) {
    signer.hasOrder = enabled === true;
    if (signer.hasOrder) signer.orders++;
    demand(signer.orders <= MOST_ORDERS, "Automatic passing is turned on too often.", "开启自动跳过的次数过多。");
  }

  /** @param {Action} action @param {Signer} signer */
  #changeKey({ proof }, signer) {
    const others = [...this.#signers.values()].filter((other) => other !== signer);
    signer.key = proof.key;
    signer.link = proof.link;
    signer.heardFrom = others.length ? new Set() : undefined;
    signer.countsAnyway = !others.some(counts);
    signer.newKeys++;
    demand(signer.newKeys <= MOST_NEW_KEYS, "A seat has too many new keys.", "有座位更换密钥的次数过多。");
  }

  /** @param {Action} action */
  #isCoveredByOrder({ type, seat, move }) {
    return type === "move" && this.#signers.get(seat)?.hasOrder && this.#isPass(move);
  }

  /** @param {number} seq @param {Action} action */
  #acceptUnsigned(seq, action) {
    const { type, seat } = action;
    if (type === "leave" || type === "seat_bot" || (type === "join" && action.unready)) {
      this.#changeTable(seq, action);
    } else if (this.#isCoveredByOrder(action)) {
      this.passes.push(seq);
    } else {
      const isServers = SERVERS_OWN.includes(type) || (type === "move" && this.bots.has(seat));
      demand(isServers, "A player's act has no signature.", "玩家的这一步没有签名。");
      demand(
        type !== "timeout" || this.#replay.header.clock,
        "A game with no clock has a timeout.",
        "不计时的对局出现了超时。",
      );
    }
  }

  /** @param {number} seq @param {Action} action */
  #changeTable(seq, { type, seat }) {
    demand(this.#completedIn === undefined, "The table changes after all have joined.", "全部入座之后座位又有变动。");
    const leaver = type === "leave" && this.#signers.get(seat);
    if (leaver) {
      this.#departed.set(leaver.key, seq);
      this.#signers.delete(seat);
    }
    this.#demandFree(seat);
    if (type === "seat_bot") this.bots.add(seat);
  }

  /** @param {number} seq @param {import("./record.js").Entry} entry */
  #noteProgress(seq, entry) {
    const { type, seat, prompt } = entry.action;
    if (["move", "timeout", "resign", "remove"].includes(type)) {
      demand(this.#beganIn !== undefined, "Somebody plays before the game has begun.", "对局开始之前就有人行动。");
      this.#changedIn = seq;
    }
    const answerer = (type === "move" || type === "timeout") && this.#signers.get(seat);
    if (answerer) {
      demand(prompt > answerer.answered.prompt, "A seat's moves are out of order.", "有座位的着法顺序不对。");
      answerer.answered = { entry: seq, prompt };
    }
    if (this.bots.size + this.#signers.size === this.#replay.header.seats.length) this.#completedIn ??= seq;
    const haveRevealed = [...this.#signers.values()].every(({ hasRevealed }) => hasRevealed);
    const isDue = this.#completedIn !== undefined && this.#beganIn === undefined && haveRevealed;
    demand(
      isDue === Boolean(happeningOf(entry, "started")),
      "Play must begin just when everybody has revealed a first link.",
      "对局必须恰好在所有人公开第一个链节之后开始。",
    );
    if (!isDue) return;
    this.#beganIn = this.#changedIn = seq;
    const signers = [...this.#signers.values()];
    if (signers.length && signers.every(({ newKeys }) => !newKeys)) this.#protected.add(seq);
  }
}
