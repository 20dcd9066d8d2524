// Which cells of a track are drawn, and where.

/**
 * @typedef {{first: number, last: number}} Slot One cell, or a run of cells that is left out.
 * @typedef {{name: "classic" | "serpentine", across: number, down: number}} Shape `down` cells join one row to the next.
 */

const MOST_SLOTS = 100;
/** The road ahead matters more, so it gets this many cells for each one behind. */
const AHEAD_PER_BEHIND = 3;

/** @type {Shape} */
const CLASSIC = { name: "classic", across: 30, down: 5 };

/** @param {number} width In rem. @param {number} length @returns {Shape} */
export function shapeFor(width, length) {
  const reachesThirdRow = length > 2 * (CLASSIC.across + CLASSIC.down);
  if (width >= 54 && reachesThirdRow) return CLASSIC;
  return { name: "serpentine", across: width >= 40 && length > 40 ? 20 : 10, down: 0 };
}

/** The column and row of a slot. @param {number} index @param {Shape} shape */
export function placeOf(index, { across, down }) {
  const [lap, along] = [Math.floor(index / (across + down)), index % (across + down)];
  const column = Math.min(along, across - 1);
  return { x: lap % 2 ? across - 1 - column : column, y: lap * (down + 1) + along - column };
}

/**
 * The whole track if it fits, and otherwise its two ends and as much as fits round each anchor.
 * @param {number} length @param {number[]} anchors @returns {Slot[]}
 */
export function slotsAround(length, anchors) {
  if (length <= MOST_SLOTS) return Array.from({ length }, (_, cell) => ({ first: cell, last: cell }));
  const shown = new Set([0, length - 1, ...anchors]);
  let slots = withGaps(shown);
  for (let reach = 1; slots.length < MOST_SLOTS; reach++) {
    const behind = Math.floor(reach / AHEAD_PER_BEHIND);
    for (const cell of (anchors.length ? anchors : [0]).flatMap((anchor) => [anchor + reach, anchor - behind])) {
      if (cell >= 0 && cell < length && slots.length < MOST_SLOTS) slots = withGaps(shown.add(cell));
    }
  }
  return slots;
}

/** @param {Set<number>} shown @returns {Slot[]} */
function withGaps(shown) {
  const cells = [...shown].sort((a, b) => a - b);
  return cells.flatMap((cell, index) => {
    const gap = { first: cell + 1, last: (cells[index + 1] ?? 0) - 1 };
    return [{ first: cell, last: cell }, ...(gap.first <= gap.last ? [gap] : [])];
  });
}
