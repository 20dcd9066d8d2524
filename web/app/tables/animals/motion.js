// How pieces move. Each effect holds its last frame, for the next drawing replaces the piece.

/** @type {(piece: Element | null, frames: Keyframe[] | PropertyIndexedKeyframes, duration: number) => Promise<unknown>} */
const animate = async (piece, frames, duration) =>
  piece?.animate(frames, { duration, easing: "ease-in-out", fill: "forwards" }).finished;

/** Slides a piece to the next cell, or leaps to a farther one. @param {Element | null} piece @param {Element} cell */
export function travel(piece, cell) {
  if (!piece?.parentElement) return undefined;
  const [from, to] = [piece.parentElement.getBoundingClientRect(), cell.getBoundingClientRect()];
  const [x, y] = [from.x - to.x, from.y - to.y];
  const leaps = Math.hypot(x, y) > to.width * 1.5;
  piece.classList.add("moving");
  cell.append(piece);
  return animate(piece, { translate: [`${x}px ${y}px`, "0 0"], scale: [1, leaps ? 1.5 : 1.08, 1] }, leaps ? 520 : 260);
}

/** Drops something onto a cell from above. @param {Element} piece @param {Element} cell */
export function land(piece, cell) {
  piece.classList.add("moving");
  cell.append(piece);
  return animate(piece, { scale: [1.9, 0.95, 1], opacity: [0, 1, 1] }, 320);
}

/** @param {Element | null} attacker @param {Element | null} defender */
export function clash(attacker, defender) {
  /** @type {(piece: Element | null, way: number) => Promise<unknown>} */
  const butt = (piece, way) =>
    animate(
      piece,
      [0, 34, 12, 34, 18].map((gap) => ({ translate: `${gap * way}% 0`, rotate: `${(gap * way) / 3}deg` })),
      480,
    );
  return Promise.all([butt(attacker, -1), butt(defender, 1)]);
}

/** @param {Element | null} piece */
export const fall = (piece) => animate(piece, { scale: 0.2, rotate: "120deg", opacity: 0 }, 320);

/** @param {Element | null} piece */
export const prevail = (piece) => animate(piece, { translate: "0 0", rotate: "0deg" }, 320);
