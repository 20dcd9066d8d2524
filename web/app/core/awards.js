// An organiser's correction is in the tournament's log, and not in the game's.

import { get } from "./api.js";

/**
 * The points, by seat, that stand in place of a game's own result, if any do.
 * @param {{id: string, tournament: string | null}} game @param {AbortSignal} signal
 * @returns {Promise<number[] | null>}
 */
export async function awardIn({ id, tournament }, signal) {
  if (!tournament) return null;
  const [game] = (await get(`tournaments/${tournament}/games`, { game: id }, signal)).items;
  return game?.corrected ? game.points : null;
}
