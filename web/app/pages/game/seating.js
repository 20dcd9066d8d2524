// What I am to a game that has not started.

import { me } from "../../core/session.js";

/** @typedef {import("api").Game} Game */

/** @param {import("api").GameSeat} seat @param {number[] | undefined} present */
export const isAway = ({ seat, kind }, present) =>
  Boolean(present) && kind !== "bot" && !(kind === "player" && present?.includes(seat));

/** @param {Game} game */
export const isSeated = ({ seats }) => seats.some((seat) => seat.mine);

/** @param {Game} game */
export const isInCharge = ({ creator, referees }) => [creator, ...referees].includes(me()?.id ?? "");

/** @param {Game} game */
export const isMember = (game) => isSeated(game) || isInCharge(game);

/** @param {Game} game */
export const isKeptForMe = ({ seats }) => seats.some((seat) => seat.kind === "invited" && seat.player === me()?.id);

/** @param {Game} game @param {string | null} invite */
export function maySit(game, invite) {
  if (game.status !== "waiting" || isSeated(game)) return false;
  const isWelcome = Boolean(invite) || game.visibility === "public";
  return isKeptForMe(game) || (isWelcome && game.seats.some((seat) => seat.kind === "open"));
}
