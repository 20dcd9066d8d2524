// Arrows from seat to seat, measured from wherever the layout has put them.

import { svg } from "../../core/dom.js";
import { valuesOf } from "./context.js";

/** @typedef {{from: number, to: unknown, kind?: string}} Arrow `kind` is a class, such as `planned` or `fire`. */

/** How far an arrow reaches into a seat. */
const OVERLAP_PX = 14;
const HEAD_PX = 16;
const MOST_AT_REST = 3;

/** An element's centre and half its size, within `table`. @param {Element} table @param {string} selector */
export function locate(table, selector) {
  const [frame, box] = [table, table.querySelector(selector) ?? table].map((it) => it.getBoundingClientRect());
  const [halfWidth, halfHeight] = [box.width / 2, box.height / 2];
  return { x: box.left - frame.left + halfWidth, y: box.top - frame.top + halfHeight, halfWidth, halfHeight };
}

/** @param {unknown} seat */
export const seatAt = (seat) => `[data-seat="${seat}"]`;

/** The near seat is met at the middle of the felt's near edge, to keep arrows off the other seats. @param {Element} table @param {unknown} seat */
function anchor(table, seat) {
  if (!table.querySelector(`.near ${seatAt(seat)}`)) return locate(table, seatAt(seat));
  const felt = locate(table, ".felt");
  return { x: felt.x, y: felt.y + felt.halfHeight + OVERLAP_PX / 2, halfWidth: 1, halfHeight: 1 };
}

/** @param {number} from @param {unknown[]} targets @param {unknown} [victim] @param {string} [kind] @returns {Arrow[]} */
export function aimOf(from, targets, victim, kind) {
  const onward = typeof victim === "number" ? [{ from: Number(targets[0]), to: victim, kind }] : [];
  return [...targets.map((to) => ({ from, to, kind })), ...onward];
}

/** @param {import("./context.js").Context} context */
function underWay({ view: { claim, contest, resolving }, position: { waiting_for, outcome } }) {
  if (outcome) return [];
  if (claim) return aimOf(claim.seat, claim.targets, claim.victim);
  if (contest) return aimOf(contest.challenger, [contest.opponent]);
  const aim = resolving.findLast(({ card, targets }) => card.user !== null && targets.length);
  if (!aim) return [];
  // A volley that stayed would hide the table, so only the arrow to whoever must answer it does.
  const isAnswering = (/** @type {number} */ seat) => waiting_for.length === 1 && waiting_for[0] === seat;
  return aimOf(
    Number(aim.card.user),
    aim.targets.length > MOST_AT_REST ? aim.targets.filter(isAnswering) : aim.targets,
  );
}

/** @param {import("./context.js").Context} context */
function planned({ position, me, near, draft, suggestion }) {
  if (draft?.touched || !suggestion)
    return aimOf(near, draft?.chosen.targets ?? [], draft?.chosen.victim[0], "planned");
  return aimOf(me ?? position.waiting_for[0] ?? near, valuesOf(suggestion, "targets"), suggestion.victim, "planned");
}

/** The innermost aim that has a source, and the one being planned or suggested. @param {import("./context.js").Context} context */
export const arrowsOf = (context) => [...underWay(context), ...planned(context)];

/** @param {Element} table @param {Arrow} arrow */
function drawArrow(table, { from, to, kind = "" }) {
  const [start, end] = [anchor(table, from), anchor(table, to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const distance = Math.hypot(dx, dy);
  // A table that is hidden has no size, and a card on oneself needs no arrow.
  if (!distance || !start.halfWidth || !end.halfWidth) return undefined;
  /** How far along the line it is from a seat's centre to just inside its edge. @param {typeof start} box */
  const inside = (box) =>
    Math.max(0, distance * Math.min(box.halfWidth / Math.abs(dx), box.halfHeight / Math.abs(dy), 1) - OVERLAP_PX);
  const [tail, tip] = [inside(start), distance - inside(end)];
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return svg(
    "g",
    { class: `arrow ${kind}`, transform: `translate(${start.x} ${start.y}) rotate(${degrees}) translate(${tail} 0)` },
    svg(
      "g",
      {},
      svg("path", { class: "shaft", d: `M0 0H${tip - tail - HEAD_PX + 4}` }),
      svg("path", { class: "head", d: `M${tip - tail} 0l-${HEAD_PX} -8l4 8l-4 8z` }),
    ),
  );
}

/** @param {Element} table @param {Arrow[]} arrows */
export function drawArrows(table, arrows) {
  const drawn = arrows.map((arrow) => drawArrow(table, arrow));
  return svg("svg", { class: "arrows", "aria-hidden": "true" }, drawn);
}
