// Holds the server to what it has said of a signed game: its receipts must be genuine, and no head may change.

import { get } from "../api.js";
import { coalesce } from "../coalesce.js";
import { Refusal, isRefusal } from "../errors.js";
import { latestReceipt, noteReceipt, proofOf, setReceiptAside } from "../proof.js";
import { me } from "../session.js";
import { recall, remember } from "../storage.js";
import { canonical, fromHex } from "./formulas.js";

/** @typedef {import("./signer.js").Point} Point @typedef {import("api").Receipt} Receipt */

/** A stream and a receipt are never this far apart. */
const HEADS_KEPT = 1000;

/** @param {Receipt} receipt */
async function isSigned({ signature, ...statement }) {
  try {
    const key = await crypto.subtle.importKey("raw", fromHex(signature.public_key), "Ed25519", false, ["verify"]);
    const message = new TextEncoder().encode(canonical(statement));
    return await crypto.subtle.verify("Ed25519", key, fromHex(signature.value), message);
  } catch {
    return false;
  }
}

/** With the player, since a new database at the same address has a new key. @param {string} key */
const pinServerKey = (key) => remember("server-key", { player: me()?.id, key });

/** The first that this browser was told of. @param {AbortSignal} signal @returns {Promise<string>} */
async function pinnedServerKey(signal) {
  if (recall("server-key")?.player !== me()?.id) pinServerKey((await get("keys", {}, signal)).items[0].public_key);
  return recall("server-key").key;
}

export class Witness {
  /** The server has contradicted itself. Until the player accepts that, the receipt from before is kept. */
  hasHistoryChanged = false;
  /** The latest receipt was refused, or was not signed as it should be. */
  hasBadReceipt = false;
  /** The key that now signs the receipts, if it is not the pinned one. @type {string | undefined} */
  strangeKey;

  /** @type {Map<number, string>} */
  #heads = new Map();
  /** @type {Point | undefined} */
  #furthest;
  /** Those that the server is yet to be asked about. @type {Map<number, string>} */
  #toConfirm = new Map();
  #game;
  #signal;
  #onChange;
  #check = coalesce(() => this.#examine());

  /** @param {import("api").Game} game @param {AbortSignal} signal @param {() => void} onChange */
  constructor(game, signal, onChange) {
    this.#game = game;
    this.#signal = signal;
    this.#onChange = onChange;
  }

  /** Takes note of anything that the server says of the history. @param {Point} point */
  see({ seq, head }) {
    if ((this.#heads.get(seq) ?? head) !== head) return this.#noteChange();
    this.#heads.set(seq, head);
    if (this.#heads.size > HEADS_KEPT) this.#heads.delete(Math.min(...this.#heads.keys()));
    if (seq >= (this.#furthest?.seq ?? 0)) this.#furthest = { seq, head };
  }

  /** Fetches a receipt, unless the one that is kept covers all that has been seen. */
  check() {
    this.#check()
      .catch((error) => {
        if (this.#signal.aborted || isRefusal(error, "rate_limited", "unauthenticated")) return;
        if (!(error instanceof Refusal)) console.error(error);
        this.hasBadReceipt = true;
      })
      .finally(this.#onChange);
  }

  /**
   * Asks whether `point` still stands. Heads are keyed by the secret seed, so a later one cannot show that.
   * @param {Point | undefined} point By default, the furthest that has been seen.
   */
  confirm(point = this.#furthest) {
    if (!point) return;
    this.see(point);
    this.#toConfirm.set(point.seq, point.head);
    this.check();
  }

  /** The player goes on with the history as it now is. */
  startAfresh() {
    if (this.hasHistoryChanged) setReceiptAside(this.#game);
    this.hasHistoryChanged = false;
    this.#heads.clear();
    this.#toConfirm.clear();
    this.#furthest = undefined;
  }

  acceptKey() {
    if (this.strangeKey) pinServerKey(this.strangeKey);
    this.strangeKey = undefined;
    this.confirm();
  }

  #noteChange() {
    this.hasHistoryChanged = true;
    this.#onChange();
  }

  async #examine() {
    const { id } = this.#game;
    const kept = latestReceipt(id);
    if (kept) this.see(kept);
    // Read before asking, so that the answer cannot be older than these.
    const least = this.#furthest?.seq ?? 0;
    const doubted = [...this.#toConfirm];
    if (this.hasHistoryChanged || (kept?.seq === least && !doubted.length)) return;

    /** @type {[Receipt, string]} */
    const [receipt, pinned] = await Promise.all([
      get(`games/${id}/receipt`, {}, this.#signal),
      pinnedServerKey(this.#signal),
    ]);
    this.hasBadReceipt = receipt.format !== "fupan-receipt" || receipt.game !== id || !(await isSigned(receipt));
    if (this.hasBadReceipt) return;
    this.strangeKey = receipt.signature.public_key === pinned ? undefined : receipt.signature.public_key;
    const { commitment } = proofOf(id) ?? this.#game;
    if (receipt.seq < least || receipt.commitment !== commitment) return this.#noteChange();
    this.see(receipt);
    for (const [seq] of doubted) {
      if (seq < receipt.seq) this.see(await get(`games/${id}`, { at: seq }, this.#signal));
      this.#toConfirm.delete(seq);
    }
    if (!this.hasHistoryChanged && !this.strangeKey) noteReceipt(this.#game, receipt);
  }
}
