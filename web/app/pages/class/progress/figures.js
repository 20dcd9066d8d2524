// Chances in percentage points, to one place as in the exported sheet.

const NOTHING = "–";

/** @param {number | null} chance */
export const costFigure = (chance) => (chance === null ? NOTHING : (100 * chance).toFixed(1));

/** @param {number | null} chance */
export function luckFigure(chance) {
  if (chance === null) return NOTHING;
  const size = costFigure(Math.abs(chance));
  return Number(size) ? `${chance < 0 ? "−" : "+"}${size}` : size;
}
