// What this browser remembers of a game as it is played, to hold the finished replay to.

import { get, postInHaste, randomHex } from "./api.js";
import { restoreAround, restoreCovering } from "./restores.js";
import { requireSigning } from "./signing/keys.js";
import { Signer } from "./signing/signer.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Proof
 * @property {string} commitment As first seen.
 * @property {string} [entropy] What this browser added to the dice, once the server has taken it.
 * @property {import("api").Receipt} [receipt] The latest.
 * @property {number} [receiptAt] When that was given, by this browser's clock.
 * @property {Pick<Proof, "receipt" | "receiptAt">} [disputed] The first that a signed game's history contradicted.
 * @typedef {{commitment: boolean, entropy?: boolean, receipt?: boolean}} Agreement Undefined where nothing was kept.
 */

/** Older games are forgotten, so that storage never fills. */
const GAMES_KEPT = 300;

/** @param {string} id @returns {Proof | undefined} */
const stored = (id) => recall("proofs")?.[id];

/** A disputed receipt is the better evidence, so it stands in for the latest. @param {string} id @returns {Proof | undefined} */
export function proofOf(id) {
  const proof = stored(id);
  return proof && { ...proof, ...proof.disputed };
}

/** @param {string} id */
export const latestReceipt = (id) => stored(id)?.receipt;

/** @param {import("api").Game} game @param {Partial<Proof>} more */
function keep(game, more) {
  const proofs = { ...recall("proofs"), [game.id]: { commitment: game.commitment, ...stored(game.id), ...more } };
  remember("proofs", Object.fromEntries(Object.entries(proofs).slice(-GAMES_KEPT)));
}

/**
 * Takes or confirms a seat. The entropy is chosen only now, after the commitment has been seen.
 * @param {import("api").Game} game @param {string | null} [invite] @returns {Promise<import("api").Game>}
 */
export async function join(game, invite) {
  const sharesItsDeal = game.tournament && game.embargoed;
  const entropy = game.practice || sharesItsDeal ? undefined : randomHex(32);
  keep(game, {});
  const proof = game.signed ? await requireSigning().then(() => new Signer(game).proveJoin(game)) : undefined;
  const joined = await postInHaste(`games/${game.id}/join`, { invite: invite ?? undefined, entropy, proof });
  keep(game, { entropy });
  return joined;
}

/**
 * Takes a seat. If the game has a clock, the lobby confirms it once everybody is there.
 * @param {import("api").Game} game @param {string | null} [invite] @returns {Promise<import("api").Game>}
 */
export async function sit(game, invite) {
  if (game.signed) await requireSigning();
  if (!game.clock || !game.ready_check) return join(game, invite);
  return postInHaste(`games/${game.id}/join`, { invite: invite ?? undefined, ready: false });
}

/** @param {import("api").Game} game @param {AbortSignal} signal */
export async function keepReceipt(game, signal) {
  noteReceipt(game, await get(`games/${game.id}/receipt`, {}, signal));
}

/** Keeps it if it is the latest. @param {import("api").Game} game @param {import("api").Receipt} receipt */
export function noteReceipt(game, receipt) {
  if (receipt.seq > (latestReceipt(game.id)?.seq ?? -1)) keep(game, { receipt, receiptAt: Date.now() });
}

/** Makes room for the receipts of a changed history. @param {import("api").Game} game */
export function setReceiptAside(game) {
  const { receipt, receiptAt } = proofOf(game.id) ?? {};
  if (receipt) keep(game, { disputed: { receipt, receiptAt }, receipt: undefined, receiptAt: undefined });
}

/** A restore that may have lost the step of a running game's latest receipt. @param {string} id */
export async function restoreSinceReceipt(id) {
  const givenAt = stored(id)?.receiptAt;
  return givenAt ? restoreAround(givenAt) : undefined;
}

/**
 * Whether a replay agrees with what was kept. That its chain and dice hold is for the verifier to say.
 * @param {import("api").Replay} replay @returns {Agreement | undefined}
 */
export function compareWithProof({ header, entries }) {
  const proof = proofOf(header.id);
  if (!proof) return undefined;
  const { commitment, entropy, receipt } = proof;
  const joins = entries.flatMap(({ action }) => (action.type === "join" ? [action] : []));
  return {
    commitment: header.commitment === commitment,
    entropy: entropy ? joins.some((it) => it.entropy === entropy) : undefined,
    receipt: receipt && entries[receipt.seq]?.head === receipt.head && receipt.commitment === commitment,
  };
}

/** If the receipt is all that was kept and that the replay contradicts. @param {import("api").Replay} replay */
export async function restoreCoveringProof(replay) {
  const proof = proofOf(replay.header.id);
  const agreement = compareWithProof(replay);
  if (!proof?.receipt || agreement?.receipt !== false || agreement.entropy === false) return undefined;
  return restoreCovering(replay, proof.receipt, proof.receiptAt);
}
