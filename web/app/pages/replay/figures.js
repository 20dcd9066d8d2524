// Chances, as people read them.

/** Below this, rounding to a whole point could hide a difference. */
const SMALL = 0.02;

/** @param {number} chance @param {number} difference The least that the reader should be able to see. */
export const percent = (chance, difference = 1) => `${(100 * chance).toFixed(difference < SMALL ? 1 : 0)}%`;

/** A change of chance, in percentage points with a sign. @param {number} change */
export function points(change) {
  const size = (100 * Math.abs(change)).toFixed(Math.abs(change) < SMALL ? 1 : 0);
  return Number(size) === 0 ? "0" : `${change < 0 ? "−" : "+"}${size}`;
}
