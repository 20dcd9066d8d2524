// The race's drawings. All are decoration: whatever shows one also says it in words.

import { svg } from "../../core/dom.js";

/** @typedef {import("api").KnightRaceTile | "start" | "goal" | "gap"} Sign */

/** Each sign's outline and its solid part, on a square of 24. @type {Record<Sign, [string, string]>} */
const SIGNS = {
  wheel: [
    "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z",
    "M12 12V2.5a9.5 9.5 0 0 1 8.2 4.75zl8.2 4.75A9.5 9.5 0 0 1 12 21.5zl-8.2 4.75a9.5 9.5 0 0 1 0-9.5z",
  ],
  mine: ["M12 2v20M2 12h20M5 5l14 14M19 5 5 19", "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z"],
  pause: ["", "M5.5 4h5v16h-5zM13.5 4h5v16h-5z"],
  tunnel: ["M1.5 21.5h21M3.5 21V12a8.5 9.5 0 0 1 17 0v9", "M7.5 21v-8.5a4.5 5.5 0 0 1 9 0V21z"],
  start: ["M4 4v16", "M9 4l13 8-13 8z"],
  goal: ["M4 22V3h17v12H4", "M4 3h5.7v4H4zM15.3 3H21v4h-5.7zM9.7 7h5.6v4H9.7zM4 11h5.7v4H4zM15.3 11H21v4h-5.7z"],
  gap: ["M3 12h2M11 12h2M19 12h2", ""],
};

const HORSE = "M3 35v-3l2-2C2 18 5 8 13 5l1-4 4.5 4C23 6 26 10 31 16c1 2-2 5-4 4l-5-2c0 5 6 7 5 12l2 2v3z";

/** Each face's pips, as places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Sign} name */
export function sign(name) {
  const [outline, solid] = SIGNS[name];
  return svg(
    "svg",
    { class: "sign", viewBox: "0 0 24 24", "aria-hidden": "true" },
    outline && svg("path", { class: "outline", d: outline }),
    solid && svg("path", { d: solid }),
  );
}

/** @param {number} seat */
export function knight(seat) {
  return svg(
    "svg",
    { class: "knight", viewBox: "0 0 32 36", style: { "--seat": `var(--seat-${seat})` }, "aria-hidden": "true" },
    svg("path", { d: HORSE }),
    svg("circle", { cx: 20.5, cy: 10.5, r: 1.3 }),
    svg("text", { x: 14.5, y: 31 }, String.fromCharCode(65 + seat)),
  );
}

/** @param {number | undefined} value A die that has not been rolled shows a question mark. */
export function dieFace(value) {
  const pip = (/** @type {number} */ place) =>
    svg("circle", { cx: 7 + 5 * (place % 3), cy: 7 + 5 * Math.floor(place / 3), r: value === 1 ? 3.2 : 2 });
  return svg(
    "svg",
    { class: "face", viewBox: "0 0 24 24", "data-value": value, "aria-hidden": "true" },
    svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: 5 }),
    value ? PIPS[value - 1].map(pip) : svg("text", { x: 12, y: 17 }, "?"),
  );
}
