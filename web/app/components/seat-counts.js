// How many play a game.

import { t } from "../core/i18n.js";

/** @typedef {{min_seats: number, max_seats: number}} SeatRange A ruleset is one. */

/** Two, or the nearest that the game allows. @param {SeatRange} range */
export const usualSeats = ({ min_seats, max_seats }) => Math.min(max_seats, Math.max(min_seats, 2));

/** Such as "2–4 players". @param {SeatRange} range */
export function playerCount({ min_seats, max_seats }) {
  const count = min_seats === max_seats ? String(min_seats) : `${min_seats}–${max_seats}`;
  return t(max_seats === 1 ? "1 player" : `${count} players`, `${count} 人`);
}
