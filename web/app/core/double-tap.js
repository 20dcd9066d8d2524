// One gesture is one act. After a tap, an unseen shield covers the spot for as long as a double tap can last, so that
// its tail cannot reach whatever has come there, or press the same control with another meaning.

import { h } from "./dom.js";

/** The time that Windows and macOS allow between the clicks of a double click. */
const DOUBLE_TAP_MS = 500;
/** How far a finger strays between the two taps. */
const REACH_PX = 28;
const PAST_THE_EDGE_PX = 6;

const shield = h("div", { class: "tap-shield", onmousedown: (/** @type {Event} */ event) => event.preventDefault() });
let timer = 0;

/** @param {{left: number, top: number, right: number, bottom: number}} area */
function cover({ left, top, right, bottom }) {
  const box = { left, top, width: right - left, height: bottom - top };
  for (const [side, pixels] of Object.entries(box)) shield.style.setProperty(side, `${pixels}px`);
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    shield.remove();
  }, DOUBLE_TAP_MS);
  keepShieldOnTop();
}

/** Call it when a modal dialog opens or closes, since nothing outside one takes a tap. */
export function keepShieldOnTop() {
  if (timer) ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
}

/** For when the whole page has shifted under a finger that may be on its way. */
export const shieldThePage = () => cover({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });

/** A control that is meant to be pressed again and again is marked `data-repeatable`. @param {MouseEvent} event */
function afterTap(event) {
  const { target, detail, clientX: x, clientY: y } = event;
  const control = target instanceof Element && target.closest("button, a, [role=button]");
  const isByKeyboard = detail === 0;
  if (!control || control.closest("[data-repeatable]")) return;
  if (isByKeyboard) return afterKeyPress(event, control);
  const { left, top, right, bottom } = control.getBoundingClientRect();
  cover({
    left: Math.max(x - REACH_PX, left - PAST_THE_EDGE_PX),
    top: Math.max(y - REACH_PX, top - PAST_THE_EDGE_PX),
    right: Math.min(x + REACH_PX, right + PAST_THE_EDGE_PX),
    bottom: Math.min(y + REACH_PX, bottom + PAST_THE_EDGE_PX),
  });
}

/** @type {{control: Element, label: string | null, at: number} | undefined} */
let pressed;

/** A second press of a key cannot stray, but the control may have changed its meaning. @param {Event} event @param {Element} control */
function afterKeyPress(event, control) {
  const label = control.textContent;
  const isTail = pressed?.control === control && event.timeStamp - pressed.at < DOUBLE_TAP_MS;
  if (isTail && pressed?.label !== label) {
    event.preventDefault();
    event.stopPropagation();
  } else pressed = { control, label, at: event.timeStamp };
}

/** A key that is held down would press a button many times. @param {KeyboardEvent} event */
function ignoreHeldEnter(event) {
  const { key, repeat, target } = event;
  const isRepeatable = target instanceof Element && target.closest("textarea, [data-repeatable]");
  if (key === "Enter" && repeat && !isRepeatable) event.preventDefault();
}

export function guardAgainstDoubleTaps() {
  addEventListener("click", afterTap, { capture: true });
  addEventListener("keydown", ignoreHeldEnter, { capture: true });
}
