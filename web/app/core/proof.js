// What this browser remembers of a game as it is played, to hold the finished replay to.

import { get, postInHaste, randomHex } from "./api.js";
import { restoreCovering } from "./restores.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Proof
 * @property {string} commitment As first seen.
 * @property {string} [entropy] What this browser added to the dice, once the server has taken it.
 * @property {import("api").Receipt} [receipt] The latest.
 * @property {number} [receiptAt] When that was given, by this browser's clock.
 * @typedef {{commitment: boolean, entropy?: boolean, receipt?: boolean}} Agreement Undefined where nothing was kept.
 */

/** Older games are forgotten, so that storage never fills. */
const GAMES_KEPT = 300;

/** @param {string} id @returns {Proof | undefined} */
export const proofOf = (id) => recall("proofs")?.[id];

/** @param {import("api").Game} game @param {Partial<Proof>} more */
function keep(game, more) {
  const proofs = { ...recall("proofs"), [game.id]: { commitment: game.commitment, ...proofOf(game.id), ...more } };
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
  const joined = await postInHaste(`games/${game.id}/join`, { invite: invite ?? undefined, entropy });
  keep(game, { entropy });
  return joined;
}

/**
 * Takes a seat. If the game has a clock, the lobby confirms it once everybody is there.
 * @param {import("api").Game} game @param {string | null} [invite] @returns {Promise<import("api").Game>}
 */
export function sit(game, invite) {
  if (!game.clock || !game.ready_check) return join(game, invite);
  return postInHaste(`games/${game.id}/join`, { invite: invite ?? undefined, ready: false });
}

/** @param {import("api").Game} game @param {AbortSignal} signal */
export async function keepReceipt(game, signal) {
  /** @type {import("api").Receipt} */
  const receipt = await get(`games/${game.id}/receipt`, {}, signal);
  if (receipt.seq > (proofOf(game.id)?.receipt?.seq ?? -1)) keep(game, { receipt, receiptAt: Date.now() });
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
