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

/** @param {import("api").ClockRule} rule */
export function clockTerms({ per_prompt_seconds, bank_seconds, increment_seconds, on_timeout }) {
  const total = clockFace(bank_seconds ?? 0);
  const added = increment_seconds ? t(`, plus ${increment_seconds} s a move`, `，每步加 ${increment_seconds} 秒`) : "";
  const time = per_prompt_seconds
    ? t(`This game is timed: ${per_prompt_seconds} s a move.`, `本局计时：每步 ${per_prompt_seconds} 秒。`)
    : t(`This game is timed: ${total} each${added}.`, `本局计时：每人 ${total}${added}。`);
  return on_timeout === "default"
    ? time + t(" If your time runs out, a move is made for you.", "超时由系统代走一步。")
    : time + t(" If your time runs out, you lose.", "超时判负。");
}
