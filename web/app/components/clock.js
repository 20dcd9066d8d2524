// A seat's clock, counted down by the server's time.

import { t } from "../core/i18n.js";

const LOW_SECONDS = 10;

/** @param {number} seconds */
function clockFace(seconds) {
  const [days, time] = [Math.floor(seconds / 86_400), new Date(seconds * 1000).toISOString()];
  return days
    ? t(`${days} d ${time.slice(11, 13)} h`, `${days} 天 ${time.slice(11, 13)} 时`)
    : time.slice(seconds < 3600 ? 14 : 11, 19);
}

/**
 * @param {Element} face
 * @param {import("api").SeatClock} clock
 * @param {number} skew The server's time less ours.
 */
export function showClock(face, { deadline, remaining_ms }, skew) {
  const left = deadline ? Date.parse(deadline) - Date.now() - skew : remaining_ms;
  const seconds = Math.max(0, Math.ceil(left / 1000));
  face.textContent = clockFace(seconds);
  face.classList.toggle("low", Boolean(deadline) && seconds <= LOW_SECONDS);
}
