// Playing without a pointer.

const STOPS = ".nameplate[data-lit], .piece[data-lit], .answers :enabled";

/** Steps through what can be chosen. @param {HTMLElement} table @param {number} step 1 or -1. */
export function stepFocus(table, step) {
  const stops = /** @type {HTMLElement[]} */ ([...table.querySelectorAll(STOPS)]);
  const here = stops.findIndex((it) => it === document.activeElement);
  stops.at(here < 0 ? Math.min(step, 0) : (here + step) % stops.length)?.focus();
}

/** After a choice, moves on to whatever is wanted next. @param {HTMLElement} table @param {import("./draft.js").Draft} draft */
export function advanceFocus(table, draft) {
  const isOnItem = document.activeElement?.hasAttribute("data-item");
  if (!draft.touched || (isOnItem && draft.hasRoom)) return;
  const wantsSeat = draft.wanted && draft.wanted.part !== "items";
  const unchosen = wantsSeat ? '.nameplate[aria-pressed="false"]' : ":is(.tray, .cards) [data-lit][aria-pressed=false]";
  const next = table.querySelector(".answers .primary:enabled") ?? table.querySelector(unchosen);
  if (next instanceof HTMLElement) next.focus();
}
