// Happenings, acted out on the track. Every step waits on an animation, so cancelling those stops the act.

import { h, redraw } from "../../core/dom.js";
import { dieFace } from "./art.js";

/** @typedef {import("./track.js").Track} Track */

const HOP_MS = 105;
const RUSH_MS = 55;
/** What a tumbling die shows, a quarter turn each. */
const TUMBLE = [5, 2, 6, 3];

/** @type {(element: Element | null | undefined, frames: Keyframe[] | PropertyIndexedKeyframes, duration: number) => Promise<unknown> | undefined} */
const animate = (element, frames, duration) => element?.animate(frames, { duration, easing: "ease-in-out" }).finished;

/** @param {import("api").Happening} happening @param {Track} track @param {HTMLElement} die */
export async function act(happening, track, die) {
  const it = /** @type {import("api").KnightRaceHappening} */ (happening);
  switch (it.type) {
    case "rolled":
      return tumble(die, it.seat, it.value);
    case "moved":
      if (it.tile === "tunnel") return teleport(track, it.seat, it.to);
      if (it.tile === "mine") await burst(track, it.seat);
      return walk(track, it, it.tile ? RUSH_MS : HOP_MS);
    case "swapped":
      return Promise.all([leap(track, it.seat, it.from, it.to, 550), leap(track, it.with, it.to, it.from, 550)]);
    case "reached_wheel":
      return burst(track, it.seat);
    case "paused":
      track.tokens[it.seat].classList.add("owing");
      return burst(track, it.seat);
    case "missed_roll":
      return animate(track.tokens[it.seat].firstElementChild, { rotate: ["0deg", "-16deg", "16deg", "0deg"] }, 350);
  }
}

/** @param {HTMLElement} die @param {number} seat @param {number} value */
async function tumble(die, seat, value) {
  die.style.setProperty("--seat", `var(--seat-${seat})`);
  for (const face of TUMBLE) {
    redraw(die, dieFace(face));
    await animate(die, { rotate: ["0deg", "90deg"], translate: ["0 0", "0 -14%", "0 0"] }, 75);
  }
  redraw(die, dieFace(value));
  await animate(die, { scale: [1.2, 1] }, 160);
}

/** @param {Track} track @param {{seat: number, from: number, to: number}} move @param {number} pace */
async function walk(track, { seat, from, to }, pace) {
  const step = Math.sign(to - from);
  for (let cell = from; cell !== to; cell += step) await leap(track, seat, cell, cell + step, pace);
}

/** @param {Track} track @param {number} seat @param {number} from @param {number} to @param {number} duration */
function leap(track, seat, from, to, duration) {
  track.put(seat, to);
  const aloft = { translate: "-50% -80%", zIndex: 3 };
  return animate(track.tokens[seat], [track.centreOf(from), aloft, track.centreOf(to)], duration);
}

/** @param {Track} track @param {number} seat @param {number} to */
async function teleport(track, seat, to) {
  const figure = track.tokens[seat].firstElementChild;
  await animate(figure, { scale: [1, 0], rotate: ["0turn", "1turn"] }, 300);
  track.put(seat, to);
  await Promise.all([animate(figure, { scale: [0, 1], rotate: ["0turn", "1turn"] }, 300), burst(track, seat)]);
}

/** The tile under a knight goes off, in its own colour. @param {Track} track @param {number} seat */
async function burst(track, seat) {
  const cell = track.cellUnder(seat);
  const wave = h("div", { class: "wave" }, cell?.querySelector(".sign")?.cloneNode(true));
  cell?.append(wave);
  try {
    await animate(wave, { scale: [0.6, 2.4, 2.8], opacity: [1, 0.9, 0] }, 340);
  } finally {
    wave.remove();
  }
}
