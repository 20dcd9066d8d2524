// The button of a page that is shown on a wall.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { action } from "./dialogs.js";

/** A browser that is put in full screen by its own key tells only this. */
const FULL_SCREEN = matchMedia("(display-mode: fullscreen)");

export const isOnTheWall = () => Boolean(document.fullscreenElement) || FULL_SCREEN.matches;

/** @param {AbortSignal} signal */
export function fullScreenButton(signal) {
  if (!document.fullscreenEnabled) return undefined;
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const button = h("button", { class: "button small", onclick: action(toggle) });
  const label = () =>
    (button.textContent = document.fullscreenElement ? t("Leave full screen", "退出全屏") : t("Full screen", "全屏"));
  label();
  document.addEventListener("fullscreenchange", label, { signal });
  const here = location.hash;
  // The next page may have real names on it, and should not fill the wall. The same page, drawn afresh, may.
  signal.addEventListener("abort", () => {
    if (location.hash !== here && document.fullscreenElement) void document.exitFullscreen();
  });
  return button;
}
