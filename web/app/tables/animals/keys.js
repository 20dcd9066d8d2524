// The keys of the original console game. They work wherever the focus is, unless they mean something there.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @type {Record<string, [right: number, down: number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} event */
function isForSomethingElse({ key, target, ctrlKey, altKey, metaKey, shiftKey, defaultPrevented }) {
  const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector) !== null;
  const isCapital = /^[a-z]$/i.test(key);
  if (defaultPrevented || ctrlKey || altKey || metaKey || (shiftKey && !isCapital)) return true;
  if (document.querySelector("dialog[open]") || within("input, textarea, select, [contenteditable]")) return true;
  // Space presses a button, a cell included, and the arrows scroll the log.
  return key === " " ? within("button, summary") : key in ARROWS && within("[role=log]");
}

/**
 * @param {KeyboardEvent} event @param {import("./grid.js").Grid} grid
 * @param {Record<string, (() => void) | undefined>} commands By key, in lower case.
 */
export function obey(event, grid, commands) {
  if (isForSomethingElse(event)) return;
  const arrow = ARROWS[event.key];
  const command = event.key === " " ? () => grid.choose(grid.cursor) : commands[event.key.toLowerCase()];
  if (!arrow && !command) return;
  event.preventDefault();
  grid.steer(...(arrow ?? [0, 0]));
  if (!event.repeat) command?.();
}

/** @param {[keys: string[], meaning: string][]} more A game's own keys. */
export function keyGuide(...more) {
  /** @type {typeof more} */
  const lines = [
    [["←", "↑", "↓", "→"], t("cursor", "移动光标")],
    [[t("Space", "空格")], t("lift, drop", "拿起、放下")],
    ...more,
    [["G"], t("give up", "认输")],
  ];
  return h(
    "ul",
    { class: "keys soft", "aria-label": t("Keys", "快捷键") },
    lines.map(([keys, meaning]) =>
      h(
        "li",
        {},
        keys.map((key) => h("kbd", {}, key)),
        " ",
        meaning,
      ),
    ),
  );
}
