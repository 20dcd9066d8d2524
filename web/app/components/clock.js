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

/** Such as "30 s a move". @param {import("api").ClockRule} rule */
export function allowance({ per_prompt_seconds, bank_seconds, increment_seconds }) {
  if (per_prompt_seconds) return t(`${per_prompt_seconds} s a move`, `每步 ${per_prompt_seconds} 秒`);
  const total = clockFace(bank_seconds ?? 0);
  const added = increment_seconds ? t(`, plus ${increment_seconds} s a move`, `，每步加 ${increment_seconds} 秒`) : "";
  return t(`${total} each${added}`, `每人 ${total}${added}`);
}

/** @param {import("api").ClockRule} rule */
export function clockTerms(rule) {
  const time = t(`This game is timed: ${allowance(rule)}.`, `本局计时：${allowance(rule)}。`);
  return rule.on_timeout === "default"
    ? time + t(" If your time runs out, a move is made for you.", "超时由系统代走一步。")
    : time + t(" If your time runs out, you lose.", "超时判负。");
}
