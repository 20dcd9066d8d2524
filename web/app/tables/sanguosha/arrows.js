// Arrows from seat to seat, measured from wherever the layout has put them.

import { svg } from "../../core/dom.js";
import { valuesOf } from "./context.js";

/** @typedef {{from: number, to: unknown, planned?: boolean}} Arrow */

/** How far an arrow reaches into a seat. */
const OVERLAP_PX = 10;

/** An element's centre and half its size, within `table`. @param {Element} table @param {string} selector */
export function locate(table, selector) {
  const [frame, box] = [table, table.querySelector(selector) ?? table].map((it) => it.getBoundingClientRect());
  const [halfWidth, halfHeight] = [box.width / 2, box.height / 2];
  return { x: box.left - frame.left + halfWidth, y: box.top - frame.top + halfHeight, halfWidth, halfHeight };
}

/** @param {unknown} seat */
export const seatAt = (seat) => `[data-seat="${seat}"]`;

/** The near seat is met at its top edge, to keep arrows on the felt. @param {Element} table @param {unknown} seat */
function anchor(table, seat) {
  const box = locate(table, seatAt(seat));
  const isNear = table.querySelector(`.near ${seatAt(seat)}`);
  return isNear ? { ...box, y: box.y - box.halfHeight, halfWidth: OVERLAP_PX, halfHeight: OVERLAP_PX } : box;
}

/** @param {number} from @param {unknown[]} targets @param {unknown[]} victim @returns {Arrow[]} */
export function aimOf(from, targets, victim = []) {
  return [...targets.map((to) => ({ from, to })), ...victim.map((to) => ({ from: Number(targets[0]), to }))];
}

/** The innermost aim that has a source, and the one being planned or suggested. @param {import("./context.js").Context} context */
export function arrowsOf({ view, position, near, draft, suggestion }) {
  const aim = view.resolving.findLast(({ card, targets }) => card.user !== null && targets.length);
  const plan = draft
    ? aimOf(near, draft.chosen.targets, draft.chosen.victim)
    : aimOf(
        typeof position.viewer === "number" ? near : (position.waiting_for[0] ?? near),
        valuesOf(suggestion, "targets"),
        valuesOf(suggestion, "victim"),
      );
  return [...(aim ? aimOf(aim.card.user ?? near, aim.targets) : []), ...plan.map((it) => ({ ...it, planned: true }))];
}

/** @param {Element} table @param {Arrow[]} arrows */
export function drawArrows(table, arrows) {
  const drawn = arrows
    .filter(({ from, to }) => from !== to)
    .map(({ from, to, planned }) => {
      const [start, end] = [anchor(table, from), anchor(table, to)];
      const [dx, dy] = [end.x - start.x, end.y - start.y];
      const distance = Math.hypot(dx, dy) || 1;
      /** How far along the line it is from a seat's centre to just inside its edge. @param {typeof start} box */
      const inside = (box) =>
        distance * Math.min(box.halfWidth / Math.abs(dx), box.halfHeight / Math.abs(dy), 1) - OVERLAP_PX;
      const [tail, tip] = [inside(start), distance - inside(end)];
      return svg(
        "g",
        {
          class: planned ? "arrow planned" : "arrow",
          transform: `translate(${start.x} ${start.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
        },
        svg("path", { class: "shaft", d: `M${tail} 0H${tip - 12}` }),
        svg("path", { class: "head", d: `M${tip} 0l-18 -9l4 9l-4 9z` }),
      );
    });
  return svg("svg", { class: "arrows", "aria-hidden": "true" }, drawn);
}
