// Scores as a scoresheet writes them.

/** @type {Record<number, string | undefined>} */
const FRACTIONS = { 0.25: "¼", 0.5: "½", 0.75: "¾" };

/** Such as 2½. @param {number} value */
export function score(value) {
  const fraction = FRACTIONS[value % 1];
  return fraction ? `${Math.floor(value) || ""}${fraction}` : String(Number(value.toFixed(2)));
}
