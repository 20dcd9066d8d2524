// Sending a move: on the socket if there is one, and otherwise, or if that brings no answer, over HTTP.

import { json, reportTrouble, request } from "./api.js";
import { me } from "./session.js";
import { currentSocket } from "./tab-socket.js";

/**
 * Sends it until it is answered, which is safe because a prompt takes only one move. Throws a Refusal.
 * @param {string} game
 * @param {{prompt: number, move: import("api").OfferedMove, proof?: unknown}} body
 * @param {{patienceMs: number, minimal?: boolean}} options With `minimal`, the answer has only `seq` and `head`.
 * @returns {Promise<any>}
 */
export async function sendMove(game, body, { patienceMs, minimal }) {
  // A repeat is the same player's, whoever has signed in meanwhile.
  const token = me()?.token;
  const socket = currentSocket();
  if (socket) {
    const reply = await socket.ask({ type: "move", game, ...body, minimal }, patienceMs);
    if (reply) return reply.body;
    reportTrouble(body, true);
  }
  try {
    const prefer = minimal ? "return=minimal" : undefined;
    return await request("POST", `games/${game}/moves`, { body, patienceMs, token, prefer }, json);
  } finally {
    reportTrouble(body, false);
  }
}
